// The entity phase, and the words for what any entity does.
#include "core/game/entities/entity_phase.h"

#include "core/game/entities/movement.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

#include <fmt/core.h>

namespace tickscope {
namespace entity_phase {
namespace {

constexpr Reason leavingWithChunk{"remove the entities of unloaded chunks",
                                  "{entity} leaves the world's list, because its chunk was unloaded.",
                                  StepKind::RemoveEntity};
constexpr Reason tooNearTheEdge{"  if a chunk within 32 is away: no tick",
                                "{entity} gets no tick, because a chunk within 32 blocks of it is not loaded.",
                                StepKind::SkipEntity};
constexpr Reason inNoChunk{"  else if no chunk holds it: no tick",
                           "{entity} gets no tick, because it left the loaded chunks, and no chunk holds it yet.",
                           StepKind::SkipEntity};

void removeUnloaded(Game& game) {
    std::vector<EntityRef> leaving;
    std::ranges::copy_if(game.world.entities().entries(), std::back_inserter(leaving), [&](EntityRef entity) {
        return game.world[entity].leaving != 0 && game.world[entity].listed;
    });
    std::ranges::sort(leaving, {}, [&](EntityRef entity) { return game.world[entity].leaving; });
    game.because(leavingWithChunk);
    for (const EntityRef entity : leaving) {
        removeEntity(game, entity);
    }
    game.because(noReason);
}

void skip(Game& game, const Entity& entity, const Reason& reason) {
    game.because(reason);
    game.recorder.effect(stepAbout(StepKind::SkipEntity, entity));
    game.because(noReason);
}

void visit(Game& game, EntityRef ref) {
    const EntityEdit entity(game.world, ref);
    const Vec3 before = entity->pos;
    if (!game.isAreaLoaded({floored(before.x), 0, floored(before.z)}, entityMargin)) {
        skip(game, *entity, tooNearTheEdge);
        return;
    }
    if (entity->shelf.order == 0) {
        skip(game, *entity, inNoChunk);
    } else {
        const Call call(game.recorder, stepAbout(StepKind::TickEntity, *entity, static_cast<int>(entity->type())));
        entity->lastX = before.x;
        game.blocks.tickOf(entity->type())(game, entity);
    }
    if (!std::isfinite(entity->pos.lengthSquared())) [[unlikely]] {
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            entity->pos[axis] = std::isfinite(entity->pos[axis]) ? entity->pos[axis] : before[axis];
        }
    }
    refileEntity(game, entity);
}

bool isItem(const StepScene& scene) {
    return scene.step.detailAs<EntityType>() == EntityType::Item;
}

bool isProjectile(const StepScene& scene) {
    return scene.step.detail >= runningEntityTypeCount;
}

bool isCart(const StepScene& scene) {
    return scene.entity().type() == EntityType::Cart;
}

bool staysWhereItIs(const StepScene& scene) {
    return scene.entity().pos == scene.entityBefore().pos;
}

bool lands(const StepScene& scene) {
    return scene.entity().onGround && !scene.entityBefore().onGround;
}

std::string pointText(const Vec3& point) {
    return fmt::format("{:.2f}, {:.2f}, {:.2f}", point.x + 0.0, point.y + 0.0, point.z + 0.0);
}

std::string entityName(const StepScene& scene) {
    const Entity& entity = scene.entity();
    const std::string label = labelOf(entity);
    return entity.type() == EntityType::Item ? fmt::format("the item @{} ({})", scene.step.subject, label)
                                             : fmt::format("the {} @{}", label, scene.step.subject);
}

using enum StepKind;

const Rules rules{
    {{Phase::Entities},
     "entities",
     {leavingWithChunk,
      {"for each living entity, by number:"},
      tooNearTheEdge,
      inNoChunk,
      {"  else: tick it", {TickEntity}},
      {"if it is dead now: remove it", {RemoveEntity}}}},
    {{PushEntity},
     "push-entity",
     {moving, touchingBlocks, standingInFire},
     "{^te} moves into {entity}, and pushes it along. This happens inside the TE phase, not in the entity's own tick."},
};

const Phrases phrases{
    {{Spawn, isProjectile},
     "The {projectile} @{number} flies off. It gets a number, but Tickscope does not follow what a dispenser shoots."},
    {{Spawn, Within(ActionKind::LoadChunk)},
     "{entity} is read from the chunk's save: a new entity, with a new number."},
    {{Spawn, Within(ActionKind::Spawn)}, "{entity} joins the end of the world's list of entities, at {point}."},
    {{Spawn, isItem}, "{entity} joins the end of the world's list of entities, with a little hop."},
    {{RemoveEntity}, "{entity} is dead, so it leaves the world's list of entities."},
    {{MoveEntity, staysWhereItIs}, "{entity} tries to move, and stays at {point}."},
    {{MoveEntity, lands}, "{entity} moves to {point}, where it lands."},
    {{MoveEntity}, "{entity} moves to {point}."},
    {{HurtEntity, isCart}, "{entity} takes {amount} damage, which counts tenfold for a cart. It breaks above 40."},
    {{HurtEntity}, "{entity} takes {amount} damage."},
    {{KillEntity}, "{entity} is destroyed. It stays in the list, dead, until the entity phase removes it."},
    {{Touch}, "{entity} ends its move inside the {block} at {pos}."},
};

const Blanks blanks{
    {"entity", entityName},
    {"entities", [](const StepScene& s) { return groupedDigits(static_cast<long long>(s.world.entities().size())); }},
    {"number", [](const StepScene& s) { return std::to_string(s.step.subject); }},
    {"projectile", [](const StepScene& s) { return std::string(labelOf(s.step.detailAs<EntityType>())); }},
    {"point", [](const StepScene& s) { return pointText(s.entity().pos); }},
    {"motion", [](const StepScene& s) { return pointText(s.entity().motion); }},
    {"centre", [](const StepScene& s) { return pointText(s.journal.blastOf(s.step).centre); }},
    {"amount", [](const StepScene& s) { return std::to_string(s.step.detail); }},
};

} // namespace
} // namespace entity_phase

void tickEntities(Game& game) {
    game.recorder.editPoint();
    entity_phase::removeUnloaded(game);
    // The list grows under the loop, which goes on to the new entities.
    for (std::size_t index = 0; index < game.world.entities().entries().size();
         ++index) { // NOLINT(modernize-loop-convert)
        const EntityRef entity = game.world.entities().entries()[index];
        if (game.world[entity].listed && !game.world[entity].dead) {
            entity_phase::visit(game, entity);
        }
        if (game.world[entity].listed && game.world[entity].dead) {
            removeEntity(game, entity);
        }
        game.recorder.editPoint();
    }
}

Words entityWords() {
    return {entity_phase::rules, entity_phase::phrases, entity_phase::blanks};
}

} // namespace tickscope
