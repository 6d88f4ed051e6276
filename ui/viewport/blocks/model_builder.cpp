#include "ui/viewport/blocks/model_builder.h"

#include <algorithm>
#include <cmath>

namespace tickscope::ui {
namespace {

/// The directions in which a tile's x and y run on each face.
std::pair<QVector3D, QVector3D> tileAxes(Facing side) {
    if (axisOf(side) == Axis::Y) {
        return {{1, 0, 0}, {0, 0, side == Facing::Up ? 1.0F : -1.0F}};
    }
    return {toVector(offsetOf(opposite(rotated(side, Axis::Y)))), {0, -1, 0}};
}

void classify(Quad& quad) {
    quad.normal = QVector3D::normal(quad.corners[0] * 16, quad.corners[1] * 16, quad.corners[2] * 16);
    for (const Facing facing : allFacings) {
        const QVector3D outward = toVector(offsetOf(facing));
        if (QVector3D::dotProduct(quad.normal, outward) > 0.9999F) {
            quad.facing = facing;
            quad.onBoundary = std::ranges::all_of(quad.corners, [&](QVector3D corner) {
                const QVector3D fromWall = corner - QVector3D(0.5, 0.5, 0.5) - outward / 2;
                return std::abs(QVector3D::dotProduct(fromWall, outward)) < 1e-4F &&
                       std::max({std::abs(fromWall.x()), std::abs(fromWall.y()), std::abs(fromWall.z())}) < 0.5001F;
            });
        }
    }
}

} // namespace

float Quad::shade() const {
    const QVector3D share = normal * normal;
    const float lit = share.x() * 0.7F + share.y() * (normal.y() > 0 ? 1 : 0.55F) + share.z() * 0.86F;
    // What glows keeps enough shading to show its shape.
    return paint.glows ? (1 + lit) / 2 : lit;
}

void ModelBuilder::face(Facing facing) {
    static constexpr std::array<float, 6> degrees{90, -90, 180, 0, -90, 90};
    turn(axisOf(facing) == Axis::Y ? Axis::X : Axis::Y, degrees[static_cast<std::size_t>(facing)]);
}

void ModelBuilder::point(Facing facing) {
    face(facing);
    turn(Axis::X, 90);
}

void ModelBuilder::turn(Axis axis, float degrees, QVector3D pivot) {
    QVector3D direction;
    direction[static_cast<int>(axis)] = 1;
    m_transform.translate(pivot);
    m_transform.rotate(degrees, direction);
    m_transform.translate(-pivot);
}

void ModelBuilder::stretch(QVector3D factors) {
    m_transform.translate(8, 8, 8);
    m_transform.scale(factors);
    m_transform.translate(-8, -8, -8);
}

void ModelBuilder::shift(QVector3D offset) {
    m_transform.translate(offset);
}

void ModelBuilder::box(QVector3D min, QVector3D max, const BoxPaints& paints) {
    for (const Facing side : allFacings) {
        boxFace(min, max, side, paints[static_cast<std::size_t>(side)]);
    }
}

void ModelBuilder::box(QVector3D min, QVector3D max, const Paint& paint) {
    box(min, max, BoxPaints{paint, paint, paint, paint, paint, paint});
}

void ModelBuilder::boxFace(QVector3D min, QVector3D max, Facing side, const Paint& paint) {
    const auto [right, down] = tileAxes(side);
    const QVector3D outward = toVector(offsetOf(side));
    std::array corners{-right - down, down - right, right + down, right - down};
    for (QVector3D& corner : corners) {
        corner = (min + max + (max - min) * (outward + corner)) / 2;
    }
    polygon(corners, side, paint);
}

void ModelBuilder::polygon(const std::array<QVector3D, 4>& corners, Facing side, const Paint& paint) {
    const auto [right, down] = tileAxes(side);
    Quad quad{.paint = paint};
    for (std::size_t i = 0; i < 4; ++i) {
        const QVector3D fromCentre = corners[i] / 16 - QVector3D(0.5, 0.5, 0.5);
        quad.corners[i] = m_transform.map(corners[i]) / 16;
        quad.texels[i] = {std::clamp(QVector3D::dotProduct(fromCentre, right) + 0.5F, 0.0F, 1.0F),
                          std::clamp(QVector3D::dotProduct(fromCentre, down) + 0.5F, 0.0F, 1.0F)};
    }
    classify(quad);
    m_quads.push_back(quad);
}

void ModelBuilder::add(const BlockModel& other) {
    for (const Quad& given : other) {
        Quad quad{given.corners, given.texels, given.paint};
        for (QVector3D& corner : quad.corners) {
            corner = m_transform.map(corner * 16) / 16;
        }
        classify(quad);
        m_quads.push_back(quad);
    }
}

void ModelBuilder::sheet(QVector3D min, QVector3D max, Facing side, const Paint& paint) {
    boxFace(min, max, side, paint);
    Quad back{m_quads.back().corners, m_quads.back().texels, paint};
    std::ranges::reverse(back.corners);
    std::ranges::reverse(back.texels);
    classify(back);
    m_quads.push_back(back);
}

} // namespace tickscope::ui
