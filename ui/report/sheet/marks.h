#pragma once

#include "ui/report/sheet/band.h"

#include <span>

namespace tickscope::ui {

/// A point that moves with a part of a sheet, when the text above that grows.
struct Spot {
    QString part;
    QPoint offset;
};

/// Drawn by hand over a sheet.
struct Mark {
    enum class Shape : std::uint8_t { Arrow, Box };

    Shape shape = Shape::Arrow;
    Spot from;
    Spot to;
};

/// By the nearest part. The band must have one.
Spot spotAt(const Band& band, QPoint point);

void paintMark(QPainter& painter, Mark::Shape shape, QPoint from, QPoint to);

/// With those of the marks whose parts it has.
Band withMarks(Band band, std::span<const Mark> marks);

} // namespace tickscope::ui
