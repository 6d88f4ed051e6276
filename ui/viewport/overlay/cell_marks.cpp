#include "ui/viewport/overlay/cell_marks.h"

#include "ui/theme/theme.h"
#include "ui/viewport/blocks/model_painter.h"

#include <QPainter>

namespace tickscope::ui {

void paintOutline(QPainter& painter, const Camera& camera, const BlockBox& box, const QPen& pen) {
    paintOutline(painter, camera, spaceOf(box), pen);
}

void paintOutline(QPainter& painter, const Camera& camera, const Aabb& box, const QPen& pen) {
    const std::array ends{camera.placeOf(box.min), camera.placeOf(box.max)};
    const auto facesEye = [&](int axis, std::size_t end) {
        return (camera.eye()[axis] > ends[end][axis]) == (end == 1);
    };
    QList<QLineF> front;
    QList<QLineF> back;
    for (int along = 0; along < 3; ++along) {
        const int first = (along + 1) % 3;
        const int second = (along + 2) % 3;
        for (std::size_t edge = 0; edge < 4; ++edge) {
            QVector3D from = ends[0];
            from[first] = ends[edge % 2][first];
            from[second] = ends[edge / 2][second];
            QVector3D to = from;
            to[along] = ends[1][along];
            if (const std::optional<QLineF> line = camera.project(from, to)) {
                (facesEye(first, edge % 2) || facesEye(second, edge / 2) ? front : back).append(*line);
            }
        }
    }
    painter.setPen(QPen(withAlpha(pen.color(), pen.color().alphaF() * 0.35F), 1, pen.style()));
    painter.drawLines(back);
    painter.setPen(pen);
    painter.drawLines(front);
}

void paintFace(QPainter& painter, const Camera& camera, BlockPos pos, Facing face, const QColor& colour) {
    ModelBuilder cell;
    cell.boxFace({}, {16, 16, 16}, face, {});
    std::array<QVector3D, 4> corners = cell.model().front().corners;
    for (QVector3D& corner : corners) {
        corner += camera.cornerOf(pos);
    }
    painter.setPen(QPen(withAlpha(colour, 0.85F), 1.2));
    painter.setBrush(withAlpha(colour, 0.2F));
    painter.drawPolygon(camera.project(corners));
}

void paintGhost(QPainter& painter, const Camera& camera, BlockPos pos, const BlockModel& model) {
    const QVector3D centre = camera.centreOf(pos);
    const std::optional<QPointF> middle = camera.project(centre);
    if (!middle || camera.depthOf(centre) < 2 || !camera.maySee(centre, 1)) {
        return;
    }
    const qreal reach = camera.scaleAt(camera.depthOf(centre) - 1) * 1.2;
    const QRectF area = QRectF(*middle - QPointF(reach, reach), QSizeF(reach, reach) * 2) & camera.view();
    if (area.isEmpty()) {
        return;
    }
    const qreal scale = std::min(2.0, 360 / std::max(area.width(), area.height()));
    const QImage image = drawModel(model, (area.size() * scale).toSize(), [&](QVector3D point) {
        point += camera.cornerOf(pos);
        const QVector2D pixel((camera.project(point).value_or(*middle) - area.topLeft()) * scale);
        return QVector3D(pixel, camera.depthOf(point));
    });
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.68);
    painter.drawImage(area, image);
    painter.restore();
}

} // namespace tickscope::ui
