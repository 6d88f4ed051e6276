#include "ui/viewport/blocks/model_painter.h"

#include <QPolygonF>
#include <QTransform>

#include <algorithm>
#include <limits>

namespace tickscope::ui {
namespace {

QRgb shadedTexel(QRgb texel, QRgb tint, float shade) {
    const auto scaled = [&](int a, int b) { return static_cast<int>(static_cast<float>(a * b) * shade / 255); };
    return qRgba(scaled(qRed(texel), qRed(tint)), scaled(qGreen(texel), qGreen(tint)),
                 scaled(qBlue(texel), qBlue(tint)), qAlpha(tint));
}

/// QPainter has no depth buffer, and the parts of a block run through each other, so sorting faces is not enough.
void drawQuad(QImage& image, std::vector<float>& depths, const Quad& quad, const std::array<QVector3D, 4>& corners) {
    const QPolygonF outline(
        {corners[0].toPointF(), corners[3].toPointF(), corners[2].toPointF(), corners[1].toPointF()});
    QTransform toSquare;
    const bool facesEye = QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]).z() < 0;
    if (!facesEye || !QTransform::quadToSquare(outline, toSquare)) {
        return;
    }
    const QImage tile = TileAtlas::instance().tile(quad.paint.tile);
    const float shade = quad.shade();
    const QRect area = outline.boundingRect().toAlignedRect() & image.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QVector2D at(toSquare.map(QPointF(x + 0.5, y + 0.5)));
            if (std::min(at.x(), at.y()) < 0 || std::max(at.x(), at.y()) > 1) {
                continue;
            }
            const auto across = [&](const auto& v) { return v[0] + (v[3] - v[0]) * at.x() + (v[1] - v[0]) * at.y(); };
            const QVector2D texel = across(quad.texels) * (TileAtlas::tileSize - 0.01F);
            const QRgb colour = tile.pixel(static_cast<int>(texel.x()), static_cast<int>(texel.y()));
            float& depth = depths[static_cast<std::size_t>(qsizetype{y} * image.width() + x)];
            if (qAlpha(colour) != 0 && across(corners).z() < depth) {
                depth = across(corners).z();
                image.setPixel(x, y, shadedTexel(colour, quad.paint.tint, shade));
            }
        }
    }
}

} // namespace

QImage drawModel(const BlockModel& model, QSize size, const std::function<QVector3D(QVector3D)>& project) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0);
    std::vector depths(static_cast<std::size_t>(qsizetype{image.width()} * image.height()),
                       std::numeric_limits<float>::max());
    for (const Quad& quad : model) {
        std::array<QVector3D, 4> corners;
        std::ranges::transform(quad.corners, corners.begin(), project);
        drawQuad(image, depths, quad, corners);
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace tickscope::ui
