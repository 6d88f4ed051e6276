#include "ui/viewport/overlay/difference_marks.h"

#include "ui/viewport/overlay/cell_marks.h"

#include <QPainter>

namespace tickscope::ui {

void paintDifferenceSign(QPainter& painter, QPointF centre, qreal radius) {
    const auto at = [&](qreal x, qreal y) { return centre + QPointF(x, y) * radius; };
    painter.setPen(QPen(Qt::white, radius / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(differenceColour);
    painter.drawPolygon(QPolygonF({at(0, -1), at(1, 0), at(0, 1), at(-1, 0)}));
    painter.drawLines(QList{QLineF(at(-0.38, -0.16), at(0.38, -0.16)), QLineF(at(-0.38, 0.16), at(0.38, 0.16)),
                            QLineF(at(0.18, -0.44), at(-0.18, 0.44))});
}

void paintDifferences(QPainter& painter, const Camera& camera, std::span<const BlockPos> cells) {
    constexpr std::size_t mostMarked = 400;
    constexpr qreal smallestOutlined = 10;
    std::vector<std::pair<float, BlockPos>> byDepth;
    for (const BlockPos pos : cells) {
        if (camera.maySee(camera.centreOf(pos), 1)) {
            byDepth.emplace_back(camera.depthOf(camera.centreOf(pos)), pos);
        }
    }
    const auto end = byDepth.begin() + static_cast<std::ptrdiff_t>(std::min(byDepth.size(), mostMarked));
    std::ranges::partial_sort(byDepth, end);
    byDepth.erase(end, byDepth.end());
    std::ranges::reverse(byDepth);
    for (const auto& [depth, pos] : byDepth) {
        const qreal scale = camera.scaleAt(std::max(depth, 1.0F));
        if (scale >= smallestOutlined) {
            paintOutline(painter, camera, BlockBox{pos, pos}, QPen(differenceColour, 1.6, Qt::DashLine));
        }
        if (const std::optional<QPointF> centre = camera.project(camera.centreOf(pos))) {
            paintDifferenceSign(painter, *centre, std::clamp(scale / 3.2, 5.0, 11.0));
        }
    }
}

} // namespace tickscope::ui
