#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/cell_pick.h"
#include "ui/viewport/render/shown_blocks.h"

namespace tickscope::ui {

/// The first block whose shape the ray through `point` meets, else the ground plane if there is one.
std::optional<CellPick> pickCell(const Camera& camera, QPointF point, ShownBlocks& blocks,
                                 std::optional<int> groundLevel);

/// The nearest of these that the ray meets, unless a block hides it. Water and glass hide nothing.
EntityId pickEntity(const Camera& camera, QPointF point, std::span<const SceneEntity> entities, ShownBlocks& blocks);

} // namespace tickscope::ui
