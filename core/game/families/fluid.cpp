// Water and lava. Each is two blocks: a flowing one that takes ticks, and a still one that waits for an update.
#include "core/game/families/fluid.h"

#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::fluid {
namespace {

constexpr Reason hardening{"if lava has water beside or above: harden",
                           "The lava at {pos} has water beside or above it, so it hardens into {block}."};
constexpr Reason waking{"become the flowing block, without updates",
                        "The update wakes the still {old block} at {pos}: it becomes the flowing block, with no "
                        "updates of its own."};
constexpr Reason waiting{"schedule a tick: 5 for water, 30 for lava",
                         "The {block} at {pos} schedules a block tick {delay} from now. Only then does it flow.",
                         StepKind::Schedule};
constexpr Reason hesitating{"lava that should sink waits 3 times in 4"};
constexpr Reason dryingUp{"if nothing feeds it: become air",
                          "Nothing feeds the {old block} at {pos} any more, so it dries up."};
constexpr Reason changingLevel{"else if it changes: store it, and wait",
                               "The fluid around {pos} has changed, so its level goes from {old meta} to {meta}. A "
                               "source has 0, and falling fluid 8 or more.",
                               StepKind::SetMeta};
constexpr Reason settling{
    "else: become the still block",
    "The level at {pos} is right, so the fluid becomes the still block, and waits for an update."};
constexpr Reason makingStone{"  lava turns water there into stone",
                             "Lava flows down into the water at {pos}, and makes stone."};
constexpr Reason pouring{"  flow down", "The fluid can flow down, so {pos} changes from {old block} to {block}."};
constexpr Reason spreading{
    "  flow to the sides nearest a hole",
    "The fluid spreads to {pos}, which will get level {meta}: no other side is nearer to a way down."};
constexpr Reason kindling{"if it meets air by wood: light a fire",
                          "The lava's spark reaches {pos}, next to something that can burn, and lights a fire."};

/// From this level on it is falling.
constexpr int fallingLevel = 8;
constexpr int noFluid = -1;

constexpr BlockId flowingKindOf(BlockId fluid) {
    return static_cast<BlockId>(numberOf(fluid) & ~1);
}

constexpr BlockId stillKindOf(BlockId fluid) {
    return static_cast<BlockId>(numberOf(fluid) | 1);
}

constexpr bool isLava(BlockId block) {
    return flowingKindOf(block) == BlockId::FlowingLava;
}

constexpr bool isWater(BlockId block) {
    return flowingKindOf(block) == BlockId::FlowingWater;
}

int levelAt(Site pos, BlockId fluid) {
    return flowingKindOf(pos.id()) == flowingKindOf(fluid) ? pos.meta() : noFluid;
}

/// Falling fluid feeds its neighbours as a source does.
int depthAt(Site pos, BlockId fluid) {
    const int level = levelAt(pos, fluid);
    return level >= fallingLevel ? 0 : level;
}

void scheduleFlow(Game& game, Site pos, BlockId fluid) {
    scheduleBlockTick(game, pos, flowingKindOf(fluid), isLava(fluid) ? 30 : 5);
}

void hardenIfWet(Game& game, Site pos, BlockId self) {
    const auto isWet = [&](Facing side) { return side != Facing::Down && isWater((pos + side).id()); };
    if (isLava(self) && pos.id() == self && pos.meta() <= 4 && std::ranges::any_of(allFacings, isWet)) {
        game.because(hardening);
        setBlockId(game, pos, pos.meta() == 0 ? BlockId::Obsidian : BlockId::Cobblestone);
    }
}

void flowingAdded(Game& game, Site pos, BlockId self) {
    hardenIfWet(game, pos, self);
    if (pos.id() == self) {
        game.because(waiting);
        scheduleFlow(game, pos, self);
    }
}

void stillUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    hardenIfWet(game, pos, self.id());
    if (pos.id() == self.id()) {
        game.because(waking);
        suppressUpdates(game, true);
        setBlockRaw(game, pos, Cell{flowingKindOf(self.id()), pos.meta()});
        game.because(waiting);
        scheduleFlow(game, pos, self.id());
        suppressUpdates(game, false);
    }
}

bool dams(const Game& game, Site pos) {
    return game.physicsAt(pos).dams;
}

bool canFlowInto(const Game& game, Site pos, BlockId fluid) {
    return levelAt(pos, fluid) == noFluid && !isLava(pos.id()) && !dams(game, pos);
}

/// How many more cells it has to flow, going on from this side, to reach a way down. It looks five cells far.
template <int Distance = 0>
int distanceToHole(const Game& game, Site from, Facing side, BlockId fluid) {
    constexpr int none = 1000;
    const Site pos = from + side;
    if (dams(game, pos) || levelAt(pos, fluid) == 0) {
        return none;
    }
    if (!dams(game, pos + Facing::Down)) {
        return Distance;
    }
    int nearest = none;
    if constexpr (Distance < 4) {
#pragma GCC unroll 4
        for (const Facing next : sideOrder) {
            if (next != opposite(side)) {
                nearest = std::min(nearest, distanceToHole<Distance + 1>(game, pos, next, fluid));
            }
        }
    }
    return nearest;
}

int levelDueAt(const Game& game, Site pos, BlockId self, int loss) {
    int sources = 0;
    int deepest = fallingLevel;
    for (const Facing side : sideOrder) {
        if (const Site beside = pos + side; levelAt(beside, self) != noFluid) {
            sources += int{beside.meta() == 0};
            deepest = std::min(deepest, depthAt(beside, self));
        }
    }
    if (sources >= 2 && isWater(self) && game.traitsAt(pos + Facing::Down).solid) {
        return 0;
    }
    if (const int above = levelAt(pos + Facing::Up, self); above != noFluid) {
        return above | fallingLevel;
    }
    return deepest + loss < fallingLevel ? deepest + loss : noFluid;
}

/// Returns the level that it goes on with.
int followNeighbours(Game& game, Site pos, BlockId self, int loss) {
    const int level = pos.meta();
    const int due = level == 0 ? 0 : levelDueAt(game, pos, self, loss);
    game.because(hesitating);
    if (isLava(self) && due > level && due < fallingLevel &&
        !happens(game, pos, 1, 4, "the lava at {pos} gets thinner", "the lava at {pos} keeps its level for now")) {
        return level;
    }
    if (due == level) {
        game.because(settling);
        setBlockRaw(game, pos, Cell{stillKindOf(self), level});
        markDirty(game, pos);
    } else if (due == noFluid) {
        game.because(dryingUp);
        setBlockId(game, pos, BlockId::Air);
    } else {
        game.because(changingLevel);
        setMeta(game, pos, due);
        scheduleFlow(game, pos, self);
        updateNeighbours(game, pos, self);
    }
    return due;
}

void spreadSideways(Game& game, Site pos, Cell flow) {
    const auto isOpen = [&](Facing side) { return canFlowInto(game, pos + side, flow.id()); };
    if (std::ranges::none_of(sideOrder, isOpen)) {
        return;
    }
    std::array<int, sideOrder.size()> distances{};
    std::ranges::transform(sideOrder, distances.begin(),
                           [&](Facing side) { return distanceToHole(game, pos, side, flow.id()); });
    const int nearest = std::ranges::min(distances);
    game.because(spreading);
    for (std::size_t side = 0; side < sideOrder.size(); ++side) {
        if (distances[side] == nearest && isOpen(sideOrder[side])) {
            const Site beside = pos + sideOrder[side];
            if (!beside.cell().isAir() && isWater(flow.id())) {
                dropBlock(game, beside, beside.cell());
            }
            setBlock(game, beside, flow);
        }
    }
}

void flowingTicked(Game& game, Site pos, BlockId self) {
    const int loss = isLava(self) ? 2 : 1;
    const int level = followNeighbours(game, pos, self, loss);
    const Site below = pos + Facing::Down;
    if (!canFlowInto(game, below, self)) {
        const int next = level >= fallingLevel ? 1 : level + loss;
        if (level != noFluid && next < fallingLevel && (level == 0 || dams(game, below))) {
            spreadSideways(game, pos, Cell{self, next});
        }
    } else if (game.rules.lavaTurnsWaterToStone && isLava(self) && isWater(below.id())) {
        game.because(makingStone);
        setBlockId(game, below, BlockId::Stone);
    } else {
        // Fluid that has just dried up still flows down, with level 7.
        game.because(pouring);
        setBlock(game, below, Cell{self, level >= fallingLevel ? level : level + fallingLevel});
    }
}

BlockPos sparkOffset(Game& game, Site pos, int rise) {
    const int x = pick(game, pos, -1, 3, "the spark goes {drawn} along x");
    return {x, rise, pick(game, pos, -1, 3, "the spark goes {drawn} along z")};
}

void stillLavaTicked(Game& game, Site pos, BlockId /*self*/) {
    game.because(kindling);
    const int steps = pick(game, pos, 0, 3, "a spark from the lava at {pos} rises by {drawn}");
    Site spark = pos;
    for (int step = 0; step < steps; ++step) {
        spark = spark + sparkOffset(game, pos, 1);
        const auto burns = [&](Facing side) { return game.physicsAt(spark + side).burnable; };
        if (spark.cell().isAir() && std::ranges::any_of(allFacings, burns)) {
            setBlockId(game, spark, BlockId::Fire);
            return;
        }
        if (game.physicsAt(spark).obstructs) {
            return;
        }
    }
    for (int tries = steps == 0 && game.rules.lavaLightsItsLevel ? 3 : 0; tries > 0; --tries) {
        const Site fuel = pos + sparkOffset(game, pos, 0);
        if ((fuel + Facing::Up).cell().isAir() && game.physicsAt(fuel).burnable) {
            setBlockId(game, fuel + Facing::Up, BlockId::Fire);
        }
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    table.define({FlowingWater, Water, FlowingLava, Lava}, [](BlockBehaviour& block) {
        block.collisionBox = noCollision;
        block.stopsRays = false;
        block.drop = dropsNothing;
    });
    table.define({FlowingWater, FlowingLava}, [](BlockBehaviour& block) {
        block.onAdded = flowingAdded;
        block.onTick = flowingTicked;
    });
    table.define({Water, Lava}, [](BlockBehaviour& block) { block.onUpdate = stillUpdated; });
    table.define({FlowingLava}, [](BlockBehaviour& block) {
        block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { hardenIfWet(game, pos, self.id()); };
    });
    table.define({Lava}, [](BlockBehaviour& block) {
        block.onAdded = hardenIfWet;
        block.onTick = stillLavaTicked;
    });
    table.define({Ladder, Reeds}, [](BlockBehaviour& block) { block.physics.dams = true; });
    table.define({Portal, EndPortal}, [&](BlockBehaviour& block) { block.physics.dams = rules.portalsDamFluids; });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{OnAdded, FlowingWater, FlowingLava, Lava},
     "on-added: {block}",
     {{hardening, {FlowingLava, Lava}}, {waiting, {FlowingWater, FlowingLava}}}},
    {{BlockUpdate, Water, Lava, FlowingLava},
     "block-update: {block}",
     {{hardening, {FlowingLava, Lava}}, {waking, {Water, Lava}}, {waiting, {Water, Lava}}}},
    {{BlockTick, RandomTick, FlowingWater, FlowingLava},
     "{hook}: {block}",
     {{"level = what the fluid around gives it"},
      {"2 sources and a floor make a source", {}, {FlowingWater}},
      {hesitating, {FlowingLava}},
      dryingUp,
      changingLevel,
      settling,
      {"if the cell below is open:"},
      {makingStone, {FlowingLava, &VersionRules::lavaTurnsWaterToStone}},
      pouring,
      {"else if it is a source, or has a floor:"},
      spreading},
     "The {block} at {pos} {is called}. It works out its level from the fluid around it, and then flows on."},
    {{BlockTick, RandomTick, Lava},
     "{hook}: still lava",
     {{"send a spark up to 2 blocks upwards"},
      kindling,
      {"with 0: light the top of wood beside it", {}, {&VersionRules::lavaLightsItsLevel}}},
     "The still lava at {pos} {is called}, and may set fire to something nearby."},
};

} // namespace

Vec3 currentAt(const Game& game, Site pos) {
    const BlockId self = pos.id();
    const int depth = depthAt(pos, self);
    Vec3 current;
    bool hasWall = false;
    for (const Facing side : sideOrder) {
        const Site beside = pos + side;
        int slope = 0;
        if (depthAt(beside, self) != noFluid) {
            slope = depthAt(beside, self) - depth;
        } else if (!game.physicsAt(beside).obstructs && depthAt(beside + Facing::Down, self) != noFluid) {
            slope = depthAt(beside + Facing::Down, self) - depth + fallingLevel;
        }
        current = current + Vec3::cornerOf(offsetOf(side) * slope);
        for (const Site wall : {beside, beside + Facing::Up}) {
            hasWall = hasWall || (game.traitsAt(wall).solid && game.materialAt(wall) != Material::Ice);
        }
    }
    if (pos.meta() >= fallingLevel && hasWall) {
        current = current.normalised() + Vec3{0, -6, 0};
    }
    return current.normalised();
}

extern const Family family{define, {rules}};

} // namespace tickscope::families::fluid
