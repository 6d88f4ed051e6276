#pragma once

#include "ui/viewport/camera.h"
#include "ui/viewport/scene_content.h"

#include <QColor>

class QPainter;

namespace tickscope::ui {

inline constexpr QColor pathColour{0x00, 0x8f, 0x9c};
inline constexpr QColor waitingColour{0xf5, 0xb8, 0x1c};

/// Numbered stops on a line, which is dashed where the block has yet to go.
void paintPath(QPainter& painter, const Camera& camera, const SceneContent& content);
/// An hourglass on each of them that is near enough to make out.
void paintWaiting(QPainter& painter, const Camera& camera, std::span<const BlockPos> cells);

} // namespace tickscope::ui
