#include "ui/viewport/overlay/life_marks.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

/// A block moves by one cell, or falls. After a dupe that is not always from the stop before.
std::ptrdiff_t sourceOf(const std::vector<ScenePathPoint>& path, std::ptrdiff_t index, std::ptrdiff_t first) {
    for (std::ptrdiff_t earlier = index - 1; earlier >= first; --earlier) {
        const BlockPos way = path[static_cast<std::size_t>(index)].pos - path[static_cast<std::size_t>(earlier)].pos;
        if (const int across = std::abs(way.x) + std::abs(way.z); across == 0 || (across == 1 && way.y == 0)) {
            return earlier;
        }
    }
    return index - 1;
}

} // namespace

void paintPath(QPainter& painter, const Camera& camera, const SceneContent& content) {
    constexpr std::ptrdiff_t mostEitherWay = 12;
    constexpr qreal radius = 9;
    const std::vector<ScenePathPoint>& path = content.path;
    const std::ptrdiff_t passed =
        std::ranges::upper_bound(path, content.now, {}, &ScenePathPoint::reached) - path.begin();
    const auto pointOf = [&](std::ptrdiff_t index) {
        return camera.project(camera.centreOf(path[static_cast<std::size_t>(index)].pos));
    };
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(passed - mostEitherWay, 0);
    const std::ptrdiff_t end = std::min(passed + mostEitherWay, std::ssize(path));
    for (std::ptrdiff_t index = first + 1; index < end; ++index) {
        const std::optional<QPointF> from = pointOf(sourceOf(path, index, first));
        if (const std::optional<QPointF> to = pointOf(index); from && to) {
            painter.setPen(QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(*from, *to);
            painter.setPen(QPen(pathColour, 2.6, index < passed ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
            painter.drawLine(*from, *to);
        }
    }
    painter.setFont(uiFont(11, QFont::DemiBold));
    // The stop that it is at comes last, and so lies on top of others in the same cell.
    for (std::ptrdiff_t offset = 0; offset < end - first; ++offset) {
        const std::ptrdiff_t index = offset < end - passed ? end - 1 - offset : first + offset - (end - passed);
        if (const std::optional<QPointF> centre = pointOf(index)) {
            const QColor ink = index < passed ? QColor(Qt::white) : pathColour;
            painter.setPen(QPen(ink, 1.5));
            painter.setBrush(index < passed ? pathColour : QColor(Qt::white));
            painter.drawEllipse(*centre, radius, radius);
            painter.drawText(QRectF(*centre, *centre).adjusted(-20, -radius, 20, radius), Qt::AlignCenter,
                             QString::number(index + 1));
        }
    }
}

void paintWaiting(QPainter& painter, const Camera& camera, std::span<const BlockPos> cells) {
    constexpr std::size_t mostMarked = 200;
    constexpr qreal smallestMarked = 14;
    for (const BlockPos pos : cells.first(std::min(cells.size(), mostMarked))) {
        const QVector3D middle = camera.centreOf(pos);
        if (const std::optional<QPointF> centre = camera.project(middle);
            centre && camera.scaleAt(std::max(camera.depthOf(middle), 1.0F)) >= smallestMarked) {
            painter.setPen(QPen(Qt::white, 1.3));
            painter.setBrush(waitingColour);
            painter.drawEllipse(*centre, 9, 9);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Theme::light().text);
            painter.drawPolygon(QPolygonF({{-4, -5.5}, {4, -5.5}, {-4, 5.5}, {4, 5.5}}).translated(*centre));
        }
    }
}

} // namespace tickscope::ui
