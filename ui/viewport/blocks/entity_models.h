#pragma once

#include "ui/viewport/blocks/block_models.h"

namespace tickscope::ui {

/// What is drawn of an entity, in blocks from its feet.
BlockModel modelOf(const SceneEntity& entity, BlockModels& blocks);

} // namespace tickscope::ui
