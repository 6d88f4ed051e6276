#pragma once

#include "core/game/game.h"

// The world's dealings with its entities.
namespace tickscope {

/// An entity's cell, worked out only if a step is written down.
struct CellOfEntity {
    const Entity* entity = nullptr;
    operator BlockPos() const { return entity->pos.cell(); }
};

inline StepAt<CellOfEntity> stepAbout(StepKind kind, const Entity& entity, int detail = 0) {
    return {kind, {&entity}, numberOf(entity.id), static_cast<std::uint16_t>(detail)};
}

/// Reads it as the game does, which forgets a very fast motion.
Entity loadEntity(SavedEntity saved);

/// Gives it a number and puts it in the world's list, unless its chunk is away.
void addEntity(Game& game, const Entity& entity);
/// A projectile gets a number, and is followed no further.
void addProjectile(Game& game, EntityType type, const Vec3& pos);
/// Files it under the chunk and layer that it is in now, if that is another.
void refileEntity(Game& game, const EntityEdit& entity);
/// Takes it off the world's list.
void removeEntity(Game& game, EntityRef entity);

/// Marks a chunk's entities to leave the world, and returns those that are saved.
std::vector<SavedEntity> unloadEntities(Game& game, ChunkPos chunk);
void loadEntities(Game& game, ChunkPos chunk, std::span<const SavedEntity> saved);

/// Visits those whose box overlaps this one, dead ones too, in the game's order. `visit` must add and move none.
template <typename Visit>
void forEachEntityIn(const Game& game, const Aabb& box, const Visit& visit) {
    const EntityTable& entities = game.world.entities();
    if (entities.empty()) {
        return;
    }
    // An entity may reach 2 blocks beyond the shelf that holds it.
    const BlockPos first = ((box.min - Vec3::all(2)) / 16).cell();
    const BlockPos last = ((box.max + Vec3::all(2)) / 16).cell();
    for (int x = first.x; x <= last.x; ++x) {
        for (int z = first.z; z <= last.z; ++z) {
            for (int layer = std::max(first.y, 0); layer <= std::min(last.y, game.rules.height / 16 - 1); ++layer) {
                for (const EntityRef entity : entities.shelf({x, z}, layer)) {
                    if (entities[entity].box.overlaps(box)) {
                        visit(entity);
                    }
                }
            }
        }
    }
}

std::vector<EntityRef> entitiesIn(const Game& game, const Aabb& box);

/// Only items and carts feel it.
void hurtEntity(Game& game, const EntityEdit& entity, int damage);
/// It stays in the list until the entity phase next reaches it, and finishes a tick that is running.
void killEntity(Game& game, const EntityEdit& entity);
/// Gives it another motion from outside.
void shoveEntity(Game& game, const EntityEdit& entity, const Vec3& motion);

} // namespace tickscope
