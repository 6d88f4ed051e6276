// Sand, gravel and the dragon egg, and the entity that they become as they fall.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/entities/movement.h"
#include "core/game/families/families.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::falling {
namespace {

constexpr Reason waiting{"schedule a tick in 3",
                         "The {block} at {pos} schedules a block tick {delay} from now. Only then does it look down.",
                         StepKind::Schedule};
constexpr Reason alreadyWaiting{"if a tick is queued already: stop",
                                "The {block} at {pos} {is called}, but has a tick scheduled already."};
constexpr Reason resting{"if it has a block below it: stop",
                         "The {block} at {pos} {is called}. It has a block below it, so it stays."};
constexpr Reason startingToFall{"  add a falling block; stay for now",
                                "{entity} joins the world. The block is still at {pos}: the entity removes it in its "
                                "own first tick.",
                                StepKind::Spawn};
constexpr Reason fallingAtOnce{"else: fall all the way at once",
                               "A chunk within 32 blocks is away, so the block falls at once, with no entity: {pos} "
                               "changes from {old block} to {block}."};
constexpr Reason beingNothing{"if it carries no block: die", "{entity} carries no block, so it dies.",
                              StepKind::KillEntity};
constexpr Reason clearingCell{"if its block is in its cell: remove that",
                              "{^entity} finds {old block} in its own cell, {pos}, and removes it."};
constexpr Reason missingBlock{"  else: die",
                              "{entity} does not find its block at {pos} on its first tick, so in {version} it dies. "
                              "It still finishes this tick.",
                              StepKind::KillEntity};
constexpr Reason landing{"  die", "{entity} is on the ground, so it dies, and tries to become a block again.",
                         StepKind::KillEntity};
constexpr Reason becomingBlock{"  if there is room: set its block",
                               "{^entity} has landed, and sets its block at {pos}."};
constexpr Reason breaking{"  else: drop as an item", "{^entity} cannot become a block at {pos}, so it drops {stack}.",
                          StepKind::Drop};
constexpr Reason givingUp{"else if it is too old: drop, and die",
                          "{^entity} has fallen for too long, so it drops {stack}.", StepKind::Drop};
constexpr Reason stayingHome{"look for an empty cell nearby, at random",
                             "A player clicks the dragon egg at {pos}. It looks for a place to go, but as every draw "
                             "gives the same, it finds only its own cell."};

bool givesWay(const Game& game, Site pos) {
    const Material material = game.materialAt(pos);
    return pos.cell().isAir() || pos.id() == BlockId::Fire || material == Material::Water || material == Material::Lava;
}

void scheduleFall(Game& game, Site pos, BlockId self) {
    game.because(waiting);
    if (!scheduleBlockTick(game, pos, self, 3) && game.world.tickQueue().contains(pos, self)) {
        game.decide(alreadyWaiting);
    }
}

void blockTicked(Game& game, Site pos, BlockId self) {
    if (!givesWay(game, pos + Facing::Down)) {
        game.decide(resting);
    } else if (game.isAreaLoaded(pos, entityMargin)) {
        Entity entity = entityFrom({.data = FallingData{self}});
        entity.size = {0.98F, 0.98F, 0.49F};
        placeEntity(entity, floatPointIn(pos, 0.5F));
        game.because(startingToFall);
        const Dropping dropping(game, {MatterEvent::Kind::DropBlock, pos, pos.cell()});
        addEntity(game, entity);
    } else {
        game.because(fallingAtOnce);
        game.tell({MatterEvent::Kind::Lift, pos, pos.cell()});
        setBlockId(game, pos, BlockId::Air);
        while (pos.y() > 0 && givesWay(game, pos + Facing::Down)) {
            pos = pos + Facing::Down;
        }
        if (pos.y() > 0) {
            game.tell({MatterEvent::Kind::Land, pos, Cell{self}});
            setBlockId(game, pos, self);
        }
    }
}

bool mayLandIn(Game& game, Site pos, BlockId tile) {
    // The game asks for the box, and then ignores it.
    collisionBoxOf(game, pos, tile);
    const auto canStay = game.blocks[tile].canStay;
    return game.physicsAt(pos).replaceable && (canStay == nullptr || canStay(game, pos, tile)) &&
           !givesWay(game, pos + Facing::Down);
}

void dropAsItem(Game& game, const EntityEdit& entity, BlockId tile) {
    const Dropping dropping(game, {.kind = MatterEvent::Kind::DropEntity, .entity = entity->id});
    dropItemAt(game, entity->pos, stackOf(numberOf(tile)));
}

void land(Game& game, const EntityEdit& entity, Site pos, BlockId tile) {
    game.because(landing);
    killEntity(game, entity);
    game.because(becomingBlock);
    const bool hasRoom = mayLandIn(game, pos, tile);
    if (hasRoom) {
        game.tell({.kind = MatterEvent::Kind::Land, .pos = pos, .cell = Cell{tile}, .entity = entity->id});
    }
    if (!hasRoom || !setBlockId(game, pos, tile)) {
        game.because(breaking);
        dropAsItem(game, entity, tile);
    }
}

void tick(Game& game, const EntityEdit& entity) {
    auto& [tile, age] = *std::get_if<FallingData>(&entity->data);
    if (tile == BlockId::Air) {
        game.because(beingNothing);
        killEntity(game, entity);
        return;
    }
    ++age;
    fallAndSlow(game, entity);
    const Site pos = game.siteOf(entity->pos.cell());
    const bool checksCell = age == 1 || !game.rules.fallingBlocksCheckOnce;
    if (checksCell && pos.id() == tile) {
        game.because(clearingCell);
        game.tell({.kind = MatterEvent::Kind::Clear, .pos = pos, .entity = entity->id});
        setBlockId(game, pos, BlockId::Air);
    } else if (checksCell && game.rules.fallingBlocksCheckOnce) {
        game.because(missingBlock);
        killEntity(game, entity);
    }
    const bool hasLonger = game.rules.blocksFallLonger && pos.y() >= 1 && pos.y() <= game.rules.height;
    if (entity->onGround) {
        bounce(*entity);
        if (pos.id() != BlockId::MovingBlock || !game.rules.fallingBlocksWaitInMovingBlocks) {
            land(game, entity, pos, tile);
        }
    } else if (age > (hasLonger ? 600 : 100)) {
        game.because(givingUp);
        dropAsItem(game, entity, tile);
        killEntity(game, entity);
    }
}

void dropGravel(Game& game, Site pos, Cell self, DropCause cause) {
    constexpr int flint = 318;
    if (survives(game, pos, cause)) {
        const bool isFlint =
            happens(game, pos, 1, 10, "the gravel at {pos} gives flint", "the gravel at {pos} gives gravel");
        dropItem(game, pos, stackOf(isFlint ? flint : numberOf(self.id())));
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.defineTick(EntityType::FallingBlock, tick);
    table.define({BlockId::Sand, BlockId::Gravel, BlockId::DragonEgg}, [](BlockBehaviour& block) {
        block.onAdded = scheduleFall;
        block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { scheduleFall(game, pos, self.id()); };
        block.onTick = blockTicked;
    });
    table.define({BlockId::Gravel}, [](BlockBehaviour& block) { block.onDrop = dropGravel; });
    table.define({BlockId::DragonEgg}, [](BlockBehaviour& block) {
        block.onUse = [](Game& game, Site, BlockId) { game.decide(stayingHome); };
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag checksOnce = &VersionRules::fallingBlocksCheckOnce;
constexpr VersionFlag waits = &VersionRules::fallingBlocksWaitInMovingBlocks;

const Rules rules{
    {{OnAdded, BlockUpdate, Sand, Gravel, DragonEgg}, "{hook}: {block}", {alreadyWaiting, waiting}},
    {{BlockTick, Sand, Gravel, DragonEgg},
     "block-tick: {block}",
     {resting, {"if all within 32 blocks is loaded:"}, startingToFall, fallingAtOnce},
     "The {block} at {pos} {is called}. It has nothing to lie on, so it falls."},
    {{ActionKind::Use, DragonEgg}, "use: dragon egg", {stayingHome}},
    {{EntityType::FallingBlock},
     "tick: falling block",
     {beingNothing,
      moving,
      touchingBlocks,
      {clearingCell, {Without{checksOnce}}},
      {"else: fall on all the same", {}, {Without{checksOnce}}},
      {"on its first tick only:", {}, {checksOnce}},
      {"  if its block is there: remove that", {clearingCell}, {checksOnce}},
      {missingBlock, {checksOnce}},
      {"if it is on the ground:", {}, {Without{waits}}},
      {"if on the ground, in no moving block:", {}, {waits}},
      landing,
      becomingBlock,
      breaking,
      givingUp},
     "{entity} ticks. Gravity adds to its motion, which is now {motion}."},
};

bool missesItsBlock(const StepScene& scene) {
    const auto& [tile, age] = std::get<FallingData>(scene.entity().data);
    return age == 1 && scene.world.cell(scene.entity().pos.cell()).id() != tile;
}

const Phrases phrases{
    {{MoveEntity, Within(EntityType::FallingBlock), Without{checksOnce}, missesItsBlock},
     "{entity} moves to {point}. Its block is not there for it to remove, but in {version} it falls on all the same, "
     "to become one more."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::falling
