#include "core/game/entities/movement.h"

#include <numbers>

namespace tickscope {
namespace {

/// How far a box can move along an axis before it meets one of the obstacles.
template <Axis Along, Axis Second, Axis Third>
double clipped(const Aabb& box, double distance, std::span<const Aabb> obstacles) {
    for (const Aabb& obstacle : obstacles) {
        if (!obstacle.overlapsAlong(Second, box) || !obstacle.overlapsAlong(Third, box)) {
            continue;
        }
        if (distance > 0 && box.max[Along] <= obstacle.min[Along]) {
            distance = std::min(distance, obstacle.min[Along] - box.max[Along]);
        } else if (distance < 0 && box.min[Along] >= obstacle.max[Along]) {
            distance = std::max(distance, obstacle.max[Along] - box.min[Along]);
        }
    }
    return distance;
}

/// Returns whether a block on the way may act on it.
bool slide(Game& game, const EntityEdit& entity, const Vec3& wanted) {
    using enum Axis;
    Obstacles obstacles(game, entity->box.swept(wanted));
    const bool mayAct = obstacles.addBlocks();
    if (entity->type() == EntityType::Cart) {
        // Any entity is in a cart's way, but a cart is in no other's.
        forEachEntityIn(game, obstacles.way().grown(Vec3::all(0.25)), [&](EntityRef other) {
            if (other != entity.ref()) {
                obstacles.add(game.world[other].box);
            }
        });
    }
    game.recorder.effect(stepAbout(StepKind::MoveEntity, *entity));
    Aabb box = entity->box;
    Vec3 moved;
    moved.y = clipped<Y, X, Z>(box, wanted.y, obstacles.boxes());
    box = box.moved({0, moved.y, 0});
    moved.x = clipped<X, Y, Z>(box, wanted.x, obstacles.boxes());
    box = box.moved({moved.x, 0, 0});
    moved.z = clipped<Z, X, Y>(box, wanted.z, obstacles.boxes());
    box = box.moved({0, 0, moved.z});

    entity->box = box;
    entity->pos = {(box.min.x + box.max.x) / 2, box.min.y + entity->size.lift, (box.min.z + box.max.z) / 2};
    entity->onGround = moved.y != wanted.y && wanted.y < 0;
    const Vec3& motion = entity->motion;
    entity->motion = {moved.x != wanted.x ? 0 : motion.x, moved.y != wanted.y ? 0 : motion.y,
                      moved.z != wanted.z ? 0 : motion.z};
    return mayAct;
}

void touchBlocks(Game& game, const EntityEdit& entity, const Aabb& inner) {
    const BlockBox cells{inner.min.cell(), inner.max.cell()};
    if (!game.isAreaLoaded(cells)) {
        return;
    }
    cells.forEach([&](BlockPos cell) {
        const Site pos = game.siteOf(cell);
        const BlockId block = pos.id();
        if (const auto hook = game.blocks[block].onTouch) [[unlikely]] {
            const Call call(game.recorder,
                            {StepKind::Touch, cell, numberOf(entity->id), static_cast<std::uint16_t>(block)});
            hook(game, pos, block, entity);
        }
    });
}

bool isInFire(Game& game, const Aabb& inner) {
    const BlockBox cells = cellsAround(inner);
    const auto burns = [&](BlockPos cell) { return burnsEntities(game.siteOf(cell).id()); };
    return game.isAreaLoaded({cells.min, cells.max + BlockPos{1, 1, 1}}) && cells.anyOf(burns);
}

void feelFire(Game& game, const EntityEdit& entity, bool isInFire) {
    if (isInFire) {
        game.because(standingInFire);
        hurtEntity(game, entity, 1);
        if (!entity->inWater && ++entity->fire == 0) {
            setOnFire(game, *entity, 300, 160);
        }
    } else if (entity->fire <= 0) {
        entity->fire = -1;
    }
    if (entity->inWater && entity->fire > 0) {
        entity->fire = -1;
    }
}

float sineAt(float index) {
    constexpr int entries = 65536;
    return static_cast<float>(std::sin((truncated(index) & (entries - 1)) * std::numbers::pi * 2 / entries));
}

constexpr float entriesPerRadian = 10430.378F;

} // namespace

void moveEntity(Game& game, const EntityEdit& entity, Vec3 wanted) {
    if (std::exchange(entity->inWeb, false)) {
        wanted = wanted * Vec3{0.25, 0.05F, 0.25};
        entity->motion = {};
    }
    if (std::abs(wanted.x) > maxEntitySpeed || std::abs(wanted.z) > maxEntitySpeed) {
        throw LimitReached{RunLimit::Speed};
    }
    game.because(moving);
    const std::uint64_t writesBefore = game.cellWrites;
    const bool mayBeActedOn = slide(game, entity, wanted);
    game.because(touchingBlocks);
    if (game.takesShortcuts && !mayBeActedOn && game.cellWrites == writesBefore) {
        feelFire(game, entity, false);
        return;
    }
    const Aabb inner = entity->box.grown(Vec3::all(-0.001));
    touchBlocks(game, entity, inner);
    feelFire(game, entity, isInFire(game, inner));
}

void fallAndSlow(Game& game, const EntityEdit& entity) {
    entity->motion.y -= gravity;
    moveEntity(game, entity, entity->motion);
    entity->motion = entity->motion * airDrag;
}

void bounce(Entity& entity) {
    entity.motion = entity.motion * Vec3{0.7F, -0.5, 0.7F};
}

void setOnFire(const Game& game, Entity& entity, int older, int newer) {
    entity.fire = game.rules.burnTimeOnlyRises ? std::max(entity.fire, newer) : older;
}

float tableSine(float angle) {
    return sineAt(angle * entriesPerRadian);
}

float tableCosine(float angle) {
    return sineAt(angle * entriesPerRadian + 16384);
}

} // namespace tickscope
