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

/// The 3D view widens when the call stack is left out, and its blocks stay in its middle.
QPoint originOf(std::string_view part, const QRect& rect) {
    return {part == nameOf(ReportPanel::Scene) ? rect.center().x() : rect.left(), rect.top()};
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
    const std::string part = name.section(' ', 0, -2).toStdString();
    const QPoint offset = point - originOf(part, rect);
    return {part, name.section(' ', -1).toInt(), offset.x(), offset.y()};
}

QRect rectOf(const Band& band, const Spot& spot) {
    return band.parts.at(partOf(spot));
}

Mark onOtherSide(Mark mark) {
    for (Spot* spot : {&mark.from, &mark.to}) {
        spot->column = spot->column == 0 ? 0 : 3 - spot->column;
    }
    return mark;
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
            return rect.topLeft() + originOf(spot.part, rectOf(band, spot)) + QPoint(spot.x, spot.y);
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
