#include "ui/models/scene_entities.h"

#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/scenario_limits.h"
#include "ui/models/current_step.h"
#include "ui/theme/badge.h"
#include "ui/viewport/blocks/shapes.h"
#include "ui/viewport/chosen_area.h"

#include <QtMath>

namespace tickscope::ui {
namespace {

/// A beta's cart falls for ever, and an explosion can make a position that is not a number.
bool isWithinSight(const Vec3& pos) {
    constexpr double furthestY = 4096;
    return std::abs(pos.x) <= maxCoordinate && std::abs(pos.z) <= maxCoordinate && std::abs(pos.y) <= furthestY;
}

/// The game lets a cart hover over its rail, and turns it only as it moves.
void standOnRail(SceneEntity& cart, const Entity& entity, const World& world) {
    for (const BlockPos pos : {entity.pos.cell() + Facing::Down, entity.pos.cell()}) {
        if (const std::optional<RailCourse> course = railCourseOf(world.cell(pos))) {
            const Vec3 fromMiddle = entity.pos - Vec3::cornerOf(pos) - Vec3::all(0.5);
            const double yaw = qDegreesToRadians(course->yaw);
            const double rise = course->climbs ? 0.5 + fromMiddle.x * std::sin(yaw) + fromMiddle.z * std::cos(yaw) : 0;
            if (const double top = pos.y + rise + railHeight; std::abs(cart.feet.y - top) < 0.6) {
                cart.feet.y = top;
                cart.yaw = course->yaw;
                cart.pitch = course->climbs ? 45 : 0;
            }
        }
    }
}

SceneEntity sceneEntityOf(const Entity& entity, const World& world) {
    SceneEntity shown{entity.id, entity.data, {entity.pos.x, entity.box.min.y, entity.pos.z}};
    shown.burning = entity.fire > 0;
    if (entity.type() == EntityType::Cart) {
        // The game counts a cart's yaw from the x axis, towards z.
        shown.yaw = std::isfinite(entity.yaw) ? 90 - entity.yaw : 0;
        standOnRail(shown, entity, world);
    }
    return shown;
}

SceneMarker markerOf(const SceneEntity& shown, const Entity& entity, bool active) {
    const BlockPos cell = entity.pos.cell();
    const Vec3 foot = Vec3{shown.feet.x, shown.shape().max.y, shown.feet.z} - Vec3::cornerOf(cell);
    const auto* tnt = std::get_if<TntData>(&entity.data);
    return {.id = entity.id,
            .pos = cell,
            .standing = Badge::of(entity).standing,
            .active = active,
            .foot = toVector(foot),
            .caption = tnt != nullptr && !entity.dead ? QObject::tr("fuse %1").arg(std::max(tnt->fuse, 0)) : QString()};
}

} // namespace

void addEntities(SceneContent& scene, const Debugger& debugger) {
    const World& world = debugger.world();
    const BadgeId active = currentBadge(debugger);
    for (const EntityRef ref : world.entities().entries()) {
        const Entity& entity = world[ref];
        if (!isWithinSight(entity.pos) || !isWithinSight(entity.box.min) || !isInArea(scene.area, entity.pos.cell()) ||
            (!entity.listed && entity.id != active)) {
            continue;
        }
        const SceneEntity shown = sceneEntityOf(entity, world);
        scene.markers.push_back(markerOf(shown, entity, entity.id == active));
        // A dead one has only its badge: the sand has become a block, or the TNT has gone off.
        if (entity.listed && !entity.dead) {
            scene.entities.push_back(shown);
        }
    }
    for (const auto& [ref, before] : debugger.changes().entities) {
        if (const Entity& now = world[ref];
            before.id == now.id && before.pos != now.pos && isWithinSight(now.pos) && isWithinSight(before.pos)) {
            scene.moves.push_back({now.id, now.pos - before.pos});
        }
    }
    scene.activeCellIsIncidental = active.isEntity() && !infoOf(debugger.step().kind).has(StepField::Pos);
    if (const std::optional<OpenExplosion> explosion = explosionAt(debugger);
        explosion && isWithinSight(explosion->blast->centre)) {
        scene.blast = *explosion->blast;
    }
}

} // namespace tickscope::ui
