#pragma once

#include "ui/viewport/scene_content.h"

#include <optional>

namespace tickscope::ui {

/// The smallest box that holds both.
BlockBox grownTo(const std::optional<BlockBox>& box, BlockPos pos);

/// The TEs, findings and redstone with what is built around them, without plain floors and far strays.
/// Where there are none of those, the blocks. Nothing if the content is empty.
std::optional<BlockBox> boxOfInterest(const SceneContent& content);

/// The selected TE, else the selected cells, else the active cell.
std::optional<BlockBox> boxOfSelection(const SceneContent& content);

} // namespace tickscope::ui
