#pragma once

#include "core/blocks/geometry.h"
#include "ui/viewport/blocks/block_look.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <QVector3D>

#include <array>
#include <optional>
#include <vector>

namespace tickscope::ui {

struct Quad {
    /// In blocks from the cell's lowest corner, anticlockwise as seen from the front.
    std::array<QVector3D, 4> corners;
    /// From 0 to 1 across the tile.
    std::array<QVector2D, 4> texels;
    Paint paint;
    QVector3D normal;
    /// Set if the quad looks straight along an axis.
    std::optional<Facing> facing;
    /// It lies in the cell's wall, so a neighbour can hide it.
    bool onBoundary = false;

    /// How bright its direction makes it, up to 1.
    float shade() const;
};

using BlockModel = std::vector<Quad>;

inline QVector3D toVector(BlockPos pos) {
    return {static_cast<float>(pos.x), static_cast<float>(pos.y), static_cast<float>(pos.z)};
}

inline QVector3D toVector(const Vec3& offset) {
    return {static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)};
}

/// Indexed by Facing.
using BoxPaints = std::array<Paint, 6>;

/// Builds a model in sixteenths of a block. Shapes are described facing south and then turned.
/// Each turn or shift applies to the parts added after it, before the turns made earlier.
class ModelBuilder {
public:
    /// Turns south into `facing`.
    void face(Facing facing);
    /// Turns up into `facing`.
    void point(Facing facing);
    /// Anticlockwise, seen from the axis's positive end.
    void turn(Axis axis, float degrees, QVector3D pivot = {8, 8, 8});
    void shift(QVector3D offset);
    /// About the middle of the cell.
    void stretch(QVector3D factors);

    /// Keeps the turns and shifts made by `build` from affecting later parts.
    template <typename Build>
    void part(const Build& build) {
        const QMatrix4x4 saved = m_transform;
        build();
        m_transform = saved;
    }

    /// Each face shows the part of its tile that it would cover on a full cube.
    void box(QVector3D min, QVector3D max, const BoxPaints& paints);
    void box(QVector3D min, QVector3D max, const Paint& paint);
    void boxFace(QVector3D min, QVector3D max, Facing side, const Paint& paint);
    /// One face of the box, visible from both sides.
    void sheet(QVector3D min, QVector3D max, Facing side, const Paint& paint);

    /// Any four corners, anticlockwise. It shows the part of its tile that lies behind it, seen from `side`.
    void polygon(const std::array<QVector3D, 4>& corners, Facing side, const Paint& paint);
    /// A finished model, as if its parts were added here.
    void add(const BlockModel& other);

    const BlockModel& model() const { return m_quads; }

private:
    QMatrix4x4 m_transform;
    BlockModel m_quads;
};

} // namespace tickscope::ui
