#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/cell_pick.h"
#include "ui/viewport/render/shown_blocks.h"

namespace tickscope::ui {

/// The first block whose shape the ray through `point` meets, else the ground plane if there is one.
std::optional<CellPick> pickCell(const Camera& camera, QPointF point, ShownBlocks& blocks,
                                 std::optional<int> groundLevel);

} // namespace tickscope::ui
