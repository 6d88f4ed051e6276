#include "ui/report/sheet/marks.h"

#include "ui/display_text.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace tickscope::ui {
namespace {

QPainterPath arrowPath(QPointF from, QPointF to) {
    constexpr qreal barbLength = 14;
    constexpr qreal barbAngle = 27;
    QPainterPath path(from);
    path.lineTo(to);
    for (const qreal turn : {-barbAngle, barbAngle}) {
        path.moveTo(to + QLineF::fromPolar(barbLength, QLineF(to, from).angle() + turn).p2());
        path.lineTo(to);
    }
    return path;
}

QString partOf(const Spot& spot) {
    return partName(spot.part, static_cast<std::size_t>(spot.column));
}

} // namespace

QString partName(std::string_view part, std::size_t column) {
    return qText(part) + ' ' + QString::number(column);
}

Spot spotAt(const Band& band, QPoint point) {
    const auto distance = [point](const auto& part) {
        const QRect& rect = part.second;
        return std::max(
            {0, rect.left() - point.x(), point.x() - rect.right(), rect.top() - point.y(), point.y() - rect.bottom()});
    };
    const auto nearest = std::ranges::min_element(band.parts, {}, distance);
    const auto& [name, rect] = *nearest;
    return {name.section(' ', 0, -2).toStdString(), name.section(' ', -1).toInt(), point.x() - rect.left(),
            point.y() - rect.top()};
}

QRect rectOf(const Band& band, const Spot& spot) {
    return band.parts.at(partOf(spot));
}

void paintMark(QPainter& painter, Mark::Shape shape, QPoint from, QPoint to) {
    QPainterPath path;
    if (shape == Mark::Shape::Arrow) {
        path = arrowPath(from, to);
    } else {
        path.addRoundedRect(QRectF(from, to).normalized(), 5, 5);
    }
    painter.strokePath(path, QPen(Qt::white, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(markColour, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

Band withMarks(Band band, std::span<const Mark> marks) {
    Band whole{.size = band.size, .parts = band.parts};
    whole.paint = [band = std::move(band), marks = std::vector(marks.begin(), marks.end())](QPainter& painter,
                                                                                            const QRect& rect) {
        band.paintAt(painter, rect);
        const auto pointOf = [&](const Spot& spot) {
            return rect.topLeft() + rectOf(band, spot).topLeft() + QPoint(spot.x, spot.y);
        };
        for (const Mark& mark : marks) {
            if (band.parts.contains(partOf(mark.from)) && band.parts.contains(partOf(mark.to))) {
                paintMark(painter, mark.shape, pointOf(mark.from), pointOf(mark.to));
            }
        }
    };
    return whole;
}

} // namespace tickscope::ui
