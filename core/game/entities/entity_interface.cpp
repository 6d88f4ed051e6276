#include "core/game/entities/entity_interface.h"

#include "core/game/families/cart.h"

namespace tickscope {
namespace {

/// Its chunk's x and z, and its layer, which may lie outside the world.
BlockPos sectionOf(const Entity& entity) {
    return (entity.pos / 16).cell();
}

std::uint32_t nextFiling(Game& game) {
    game.world.editRegisters([](Registers& registers) { ++registers.entitiesFiled; });
    return game.world.registers().entitiesFiled;
}

int layerOf(const Game& game, const Entity& entity) {
    return std::clamp(sectionOf(entity).y, 0, game.rules.height / 16 - 1);
}

EntityId takeNumber(Game& game, EntityType type, const Vec3& pos) {
    const std::uint32_t number = game.world.registers().entitiesNumbered + 1;
    game.recorder.effect({StepKind::Spawn, pos.cell(), number, static_cast<std::uint16_t>(type)});
    game.world.editRegisters([&](Registers& registers) { registers.entitiesNumbered = number; });
    return EntityId{number};
}

void joinWorld(Game& game, Entity entity, ChunkPos chunk) {
    if (game.world.entities().size() >= maxEntitiesInWorld) {
        throw LimitReached{RunLimit::Entities};
    }
    entity.id = takeNumber(game, entity.type(), entity.pos);
    entity.listed = true;
    entity.shelf = {chunk, layerOf(game, entity), nextFiling(game)};
    game.tell(game.world.addEntity(entity), EntityEvent::Spawned);
}

} // namespace

Entity loadEntity(SavedEntity saved) {
    constexpr double fastestLoaded = 10;
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        saved.motion[axis] = std::abs(saved.motion[axis]) > fastestLoaded ? 0 : saved.motion[axis];
    }
    saved.yaw = std::fmod(saved.yaw, 360.0F);
    saved.pitch = std::fmod(saved.pitch, 360.0F);
    if (auto* item = std::get_if<ItemData>(&saved.data)) {
        item->health &= 255;
    }
    return entityFrom(saved);
}

void addEntity(Game& game, const Entity& entity) {
    if (const BlockPos section = sectionOf(entity); game.world.isLoaded({section.x, section.z})) {
        joinWorld(game, entity, {section.x, section.z});
    }
}

void addProjectile(Game& game, EntityType type, const Vec3& pos) {
    if (game.world.isLoaded(ChunkPos::containing(pos.cell()))) {
        takeNumber(game, type, pos);
    }
}

void refileEntity(Game& game, const EntityEdit& entity) {
    const BlockPos section = sectionOf(*entity);
    const ChunkPos chunk{section.x, section.z};
    // Above or below the world the layers never agree, so it goes to the end of its shelf in every tick.
    if (entity->shelf.order == 0 || entity->shelf.chunk != chunk || entity->shelf.layer != section.y) {
        entity.file(game.world.isLoaded(chunk) ? EntityShelf{chunk, layerOf(game, *entity), nextFiling(game)}
                                               : EntityShelf{},
                    true);
    }
}

void removeEntity(Game& game, EntityRef entity) {
    game.recorder.effect(stepAbout(StepKind::RemoveEntity, game.world[entity]));
    EntityEdit(game.world, entity).file({}, false);
    game.tell(entity, EntityEvent::Removed);
}

std::vector<SavedEntity> unloadEntities(Game& game, ChunkPos chunk) {
    std::vector<SavedEntity> saved;
    for (int layer = 0; layer < Chunk::sectionCount; ++layer) {
        const std::span<const EntityRef> shelf = game.world.entities().shelf(chunk, layer);
        for (const EntityRef ref : std::vector(shelf.begin(), shelf.end())) {
            const EntityEdit entity(game.world, ref);
            if (!entity->dead) {
                saved.push_back(savedFormOf(*entity));
            }
            entity->leaving = nextFiling(game);
            entity.file({}, true);
            game.tell(ref, EntityEvent::Unloaded);
        }
    }
    return saved;
}

void loadEntities(Game& game, ChunkPos chunk, std::span<const SavedEntity> saved) {
    std::vector<Entity> entities;
    for (const SavedEntity& entity : saved) {
        entities.push_back(loadEntity(entity));
    }
    std::ranges::stable_sort(entities, {}, [&](const Entity& entity) { return layerOf(game, entity); });
    for (const Entity& entity : entities) {
        joinWorld(game, entity, chunk);
    }
}

std::vector<EntityRef> entitiesIn(const Game& game, const Aabb& box) {
    std::vector<EntityRef> found;
    forEachEntityIn(game, box, [&](EntityRef entity) { found.push_back(entity); });
    return found;
}

void hurtEntity(Game& game, const EntityEdit& entity, int damage) {
    auto* item = std::get_if<ItemData>(&entity->data);
    if (item == nullptr && (entity->type() != EntityType::Cart || entity->dead)) {
        return;
    }
    game.recorder.effect(stepAbout(StepKind::HurtEntity, *entity, damage));
    game.tell(entity.ref(), EntityEvent::Hurt);
    if (item == nullptr) {
        families::cart::hurt(game, entity, damage);
        return;
    }
    item->health -= damage;
    if (item->health <= 0) {
        killEntity(game, entity);
    }
}

void killEntity(Game& game, const EntityEdit& entity) {
    if (!entity->dead) {
        game.recorder.effect(stepAbout(StepKind::KillEntity, *entity));
        entity->dead = true;
        game.tell(entity.ref(), EntityEvent::Died);
    }
}

void shoveEntity(Game& game, const EntityEdit& entity, const Vec3& motion) {
    game.recorder.effect(stepAbout(StepKind::ShoveEntity, *entity));
    entity->motion = motion;
    game.tell(entity.ref(), EntityEvent::Shoved);
}

} // namespace tickscope
