#pragma once

#include "core/game/block_behaviour.h"

namespace tickscope {

/// A block with no hooks, whose shape and physics follow from its traits.
BlockBehaviour plainBlockWith(const BlockTraits& traits);

} // namespace tickscope
