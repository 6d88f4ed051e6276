#pragma once

#include "core/scenario/report/report_setup.h"
#include "ui/report/sheet/band.h"

#include <span>

namespace tickscope::ui {

/// The key in Band::parts. `column` is 0 for a lone moment, and 1 and 2 for those of a pair.
QString partName(std::string_view part, std::size_t column);

/// By the nearest part. The band must have one.
Spot spotAt(const Band& band, QPoint point);

/// Of the spot's part, which the band must have.
QRect rectOf(const Band& band, const Spot& spot);

/// For when the two columns of a pair change places.
Mark onOtherSide(Mark mark);

void paintMark(QPainter& painter, Mark::Shape shape, QPoint from, QPoint to);

/// With those of the marks whose parts it has.
Band withMarks(Band band, std::span<const Mark> marks);

} // namespace tickscope::ui
