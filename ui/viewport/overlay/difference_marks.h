#pragma once

#include "ui/viewport/camera.h"

#include <QColor>

class QPainter;

namespace tickscope::ui {

/// Blocks look the same in both themes, and no other mark has this hue.
inline constexpr QColor differenceColour(0xd9, 0x1a, 0xe0);

/// A diamond with a ≠ in it.
void paintDifferenceSign(QPainter& painter, QPointF centre, qreal radius);

/// That sign and a dashed outline on each cell. Of very many, only the nearest get them.
void paintDifferences(QPainter& painter, const Camera& camera, std::span<const BlockPos> cells);

} // namespace tickscope::ui
