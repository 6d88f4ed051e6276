#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/render/shown_blocks.h"

class QPainter;

namespace tickscope::ui {

/// The cells that lie on a floor near the camera's target.
std::vector<BlockPos> floorCellsAround(const CameraPose& pose, ShownBlocks& blocks);

/// On each floor near the camera's target, the sky light and the block light of the cell above it.
/// Returns false if the blocks are too small to write on.
bool paintLightNumbers(QPainter& painter, const Camera& camera, ShownBlocks& blocks, const LightMap& light);

} // namespace tickscope::ui
