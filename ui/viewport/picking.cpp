#include "ui/viewport/picking.h"

#include <QtMath>

#include <limits>

namespace tickscope::ui {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Where a ray runs through a box.
struct Passage {
    float enters = -infinity;
    float leaves = infinity;
    Facing entry = Facing::Up;
    Facing exit = Facing::Down;

    bool hits() const { return enters <= leaves && leaves >= 0; }
};

Passage passageThrough(QVector3D from, QVector3D direction, QVector3D min, QVector3D max) {
    static constexpr std::array upperSides{Facing::East, Facing::Up, Facing::South};
    Passage passage;
    for (int axis = 0; axis < 3; ++axis) {
        const float pace = direction[axis] != 0 ? direction[axis] : 1e-20F;
        const Facing upper = upperSides[static_cast<std::size_t>(axis)];
        const Facing ahead = pace > 0 ? upper : opposite(upper);
        const float enters = ((pace > 0 ? min : max)[axis] - from[axis]) / pace;
        const float leaves = ((pace > 0 ? max : min)[axis] - from[axis]) / pace;
        if (enters > passage.enters) {
            passage.enters = enters;
            passage.entry = opposite(ahead);
        }
        if (leaves < passage.leaves) {
            passage.leaves = leaves;
            passage.exit = ahead;
        }
    }
    return passage;
}

/// The box around the model, made large enough to hit with ease.
std::pair<QVector3D, QVector3D> targetOf(const BlockModel& model) {
    QVector3D min(1, 1, 1);
    QVector3D max;
    for (const Quad& quad : model) {
        for (const QVector3D corner : quad.corners) {
            for (int axis = 0; axis < 3; ++axis) {
                min[axis] = std::min(min[axis], corner[axis] - 0.06F);
                max[axis] = std::max(max[axis], corner[axis] + 0.06F);
            }
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        min[axis] = std::max(min[axis], 0.0F);
        max[axis] = std::min(max[axis], 1.0F);
    }
    return {min, max};
}

BlockPos cellAround(const Camera& camera, QVector3D point) {
    const CameraPose& pose = camera.pose();
    return {qFloor(pose.x + point.x()), qFloor(pose.y + point.y()), qFloor(pose.z + point.z())};
}

/// The first block that is nearer than `reach`.
std::optional<CellPick> pickBlock(const Camera& camera, QVector3D direction, ShownBlocks& blocks, float reach,
                                  bool opaqueOnly) {
    const std::optional<BlockBox>& bounds = blocks.bounds();
    if (!bounds) {
        return std::nullopt;
    }
    const QVector3D eye = camera.eye();
    const QVector3D unit(1, 1, 1);
    const Passage world =
        passageThrough(eye, direction, camera.cornerOf(bounds->min), camera.cornerOf(bounds->max) + unit);
    const float end = std::min({world.leaves, reach, static_cast<float>(camera.pose().distance) + 2000});
    if (!world.hits() || world.enters > end) {
        return std::nullopt;
    }
    BlockPos pos = cellAround(camera, eye + direction * std::max(world.enters - 1, 0.0F));
    for (float travelled = 0; travelled <= end;) {
        const QVector3D corner = camera.cornerOf(pos);
        if (const Cell cell = blocks.cellAt(pos); !cell.isAir() && (!opaqueOnly || blocks.isOpaque(pos))) {
            const auto [min, max] = targetOf(blocks.modelAt(pos, cell));
            const Passage shape = passageThrough(eye, direction, corner + min, corner + max);
            if (shape.hits() && shape.enters > 0) {
                return CellPick{pos, shape.entry};
            }
        }
        const Passage cell = passageThrough(eye, direction, corner, corner + unit);
        travelled = cell.leaves;
        pos = pos + cell.exit;
    }
    return std::nullopt;
}

} // namespace

std::optional<CellPick> pickCell(const Camera& camera, QPointF point, ShownBlocks& blocks,
                                 std::optional<int> groundLevel) {
    const QVector3D direction = camera.rayThrough(point);
    const std::optional<CellPick> block = pickBlock(camera, direction, blocks, infinity, false);
    if (block || !groundLevel) {
        return block;
    }
    const float distance = (camera.cornerOf({0, *groundLevel, 0}).y() - camera.eye().y()) / direction.y();
    // Near the horizon, one pixel covers too many cells to mean any of them.
    if (distance > 0 && distance < camera.pose().distance * 8) {
        const BlockPos pos = cellAround(camera, camera.eye() + direction * distance);
        return CellPick{{pos.x, *groundLevel - 1, pos.z}, Facing::Up, true};
    }
    return std::nullopt;
}

EntityId pickEntity(const Camera& camera, QPointF point, std::span<const SceneEntity> entities, ShownBlocks& blocks) {
    const QVector3D direction = camera.rayThrough(point);
    EntityId nearest = EntityId::None;
    float distance = infinity;
    for (const SceneEntity& entity : entities) {
        const Aabb shape = entity.shape();
        const Passage passage =
            passageThrough(camera.eye(), direction, camera.placeOf(shape.min), camera.placeOf(shape.max));
        if (passage.hits() && passage.enters > 0 && passage.enters < distance &&
            !blocks.leavesOut(entity.feet.cell())) {
            nearest = entity.id;
            distance = passage.enters;
        }
    }
    return nearest == EntityId::None || pickBlock(camera, direction, blocks, distance, true) ? EntityId::None : nearest;
}

} // namespace tickscope::ui
