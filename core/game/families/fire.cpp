// Fire. Its metadata is its age.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/families/portal.h"
#include "core/game/families/tnt.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::fire {
namespace {

constexpr Reason lightingPortal{
    "in an obsidian frame: fill it, and stop",
    "The fire is in an obsidian frame, so {pos} becomes portal. No block is updated meanwhile."};
constexpr Reason starving{"with no floor or fuel: become air",
                          "The fire at {pos} has no floor and nothing to burn, so it goes out."};
constexpr Reason ageing{"perhaps grow older", "The fire's age at {pos} goes from {old meta} to {meta}.",
                        StepKind::SetMeta};
constexpr Reason waiting{"schedule its next tick", "The fire at {pos} schedules its next tick, {delay} from now.",
                         StepKind::Schedule};
constexpr Reason burningOut{"if old, not on netherrack: go out, stop",
                            "The fire at {pos} is old or has nothing to burn, so it goes out."};
constexpr Reason consuming{"for each neighbour: perhaps burn it",
                           "The fire burns the {old block} at {pos}, which becomes {block}."};
constexpr Reason settingOffTnt{"  if that was TNT: prime it", "The burnt TNT becomes {entity}, with a fuse of {fuse}.",
                               StepKind::Spawn};
constexpr Reason spreading{"for air by fuel nearby: perhaps light it",
                           "The fire spreads to {pos}, which is next to something that can burn."};

constexpr int oldest = 15;

/// How well fire appears in that cell, by the best fuel around it.
int fuelAround(const Game& game, Site pos) {
    int best = 0;
    for (const Facing side : allFacings) {
        best = std::max<int>(best, game.physicsAt(pos + side).fireSpread);
    }
    return best;
}

bool canBurnAt(Game& game, Site pos) {
    return game.conducts(pos + Facing::Down) || fuelAround(game, pos) != 0;
}

/// Returns whether it had to.
bool goOutIfStarved(Game& game, Site pos) {
    const bool isStarved = !canBurnAt(game, pos);
    if (isStarved) {
        game.because(starving);
        setBlockId(game, pos, BlockId::Air);
    }
    return isStarved;
}

void scheduleNext(Game& game, Site pos) {
    game.because(waiting);
    const VersionRules& rules = game.rules;
    const int delay = rules.fireDelaySpread == 0 ? rules.fireDelay
                                                 : pick(game, pos, rules.fireDelay, rules.fireDelaySpread,
                                                        "the fire at {pos} waits {drawn} ticks");
    scheduleBlockTick(game, pos, BlockId::Fire, delay);
}

void added(Game& game, Site pos, BlockId /*self*/) {
    game.because(lightingPortal);
    const bool isPortal = (pos + Facing::Down).id() == BlockId::Obsidian && portal::tryToLight(game, pos);
    if (!isPortal && !goOutIfStarved(game, pos)) {
        scheduleNext(game, pos);
    }
}

void lightAt(Game& game, Site pos, int age) {
    const bool isAsOld = age == oldest || happens(game, pos, 4, 5, "the new fire is as old as the first",
                                                  "the new fire is a little older");
    setBlock(game, pos, Cell{BlockId::Fire, isAsOld ? age : age + 1});
}

void tryToConsume(Game& game, Site pos, int odds, int age) {
    game.because(consuming);
    if (!happens(game, pos, game.physicsAt(pos).fireBurn, odds, "the {block} at {pos} burns",
                 "the {block} at {pos} does not burn yet")) {
        return;
    }
    const bool wasTnt = pos.id() == BlockId::Tnt;
    if (happens(game, pos, 5, age + 10, "fire takes its place", "it leaves only air")) {
        lightAt(game, pos, age);
    } else {
        setBlockId(game, pos, BlockId::Air);
    }
    if (wasTnt) {
        game.because(settingOffTnt);
        tnt::prime(game, pos);
    }
}

void tryToSpread(Game& game, Site pos, int rise, int age) {
    const int fuel = pos.cell().isAir() ? fuelAround(game, pos) : 0;
    const int strength = fuel == 0 ? 0 : (fuel + 40) / (age + 30);
    if (strength > 0 && happens(game, pos, strength + 1, 100 * std::max(rise, 1), "fire appears at {pos}",
                                "no fire appears at {pos}")) {
        lightAt(game, pos, age);
    }
}

bool burnsOut(Game& game, Site pos, int age) {
    const Site below = pos + Facing::Down;
    return age == oldest && game.physicsAt(below).fireSpread == 0 &&
           happens(game, pos, 1, 4, "the old fire at {pos} burns out", "the old fire at {pos} burns on");
}

void ticked(Game& game, Site pos, BlockId /*self*/) {
    const bool isEternal = (pos + Facing::Down).id() == BlockId::Netherrack;
    // Even if it goes out here, it finishes its tick.
    goOutIfStarved(game, pos);
    const int age = pos.meta();
    if (age < oldest) {
        game.because(ageing);
        const bool keepsAge =
            happens(game, pos, 2, 3, "the fire at {pos} keeps its age", "the fire at {pos} grows older");
        setMetaRaw(game, pos, keepsAge ? age : age + 1);
    }
    scheduleNext(game, pos);
    game.because(burningOut);
    if (const bool hasFuel = fuelAround(game, pos) > 0; !isEternal && (!hasFuel || burnsOut(game, pos, age))) {
        if (hasFuel || !game.conducts(pos + Facing::Down) || age > 3) {
            setBlockId(game, pos, BlockId::Air);
        }
        return;
    }
    for (const Facing side : {Facing::East, Facing::West, Facing::Down, Facing::Up, Facing::North, Facing::South}) {
        tryToConsume(game, pos + side, axisOf(side) == Axis::Y ? 250 : 300, age);
    }
    game.because(spreading);
    // Here y is the innermost loop.
    BlockBox{{-1, -1, -1}, {1, 1, 4}}.forEach([&](BlockPos step) {
        if (step != BlockPos{}) {
            tryToSpread(game, pos + BlockPos{step.x, step.z, step.y}, step.z, age);
        }
    });
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Fire}, [](BlockBehaviour& block) {
        block.onAdded = added;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) { return canBurnAt(game, pos); };
        block.onUpdate = [](Game& game, Site pos, Cell, BlockId) { goOutIfStarved(game, pos); };
        block.onTick = ticked;
        block.drop = dropsNothing;
        block.collisionBox = noCollision;
        block.stopsRays = false;
    });
}

using enum StepKind;

const Rules rules{
    {{OnAdded, BlockId::Fire}, "on-added: fire", {lightingPortal, starving, waiting}},
    {{BlockUpdate, BlockId::Fire},
     "block-update: fire",
     {starving},
     "The fire at {pos} gets {update}, and checks for a floor or fuel."},
    {{BlockTick, RandomTick, BlockId::Fire},
     "{hook}: fire",
     {starving, ageing, waiting, burningOut, consuming, settingOffTnt, spreading},
     "The fire at {pos} {is called}. It may grow older, go out, burn its neighbours and spread."},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::fire
