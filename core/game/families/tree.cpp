// Saplings, logs and leaves. No tree grows.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/plant.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::tree {
namespace {

constexpr Reason maturing{"with light, by chance: mark it as ready",
                          "The sapling at {pos} is marked as ready. Its next success would make a tree.",
                          StepKind::SetMeta};
constexpr Reason growing{"if it was ready: grow (not simulated)"};
constexpr Reason marking{"  mark them to check for decay",
                         "The leaves at {pos} are marked to check for decay, because {^actor} nearby was removed.",
                         StepKind::SetMeta};
constexpr Reason unmarked{"if they are not marked to check: stop",
                          "The leaves at {pos} get a tick, but have no reason to check for a log."};
constexpr Reason held{"if so: clear the mark",
                      "The leaves at {pos} are within 4 steps of a log, so they need not check again.",
                      StepKind::SetMeta};
constexpr Reason decaying{"else: drop, and become air",
                          "The leaves at {pos} have no log within 4 steps, so they decay."};

constexpr int readyBit = 8;
constexpr int checkDecayBit = 8;
constexpr int placedBit = 4;
constexpr int logReach = 4;

void saplingTicked(Game& game, Site pos, BlockId self) {
    popUnlessItCanStay(game, pos, self);
    game.because(maturing);
    if (!hasGrowingLight(game, pos) || !happens(game, pos, 1, game.rules.saplingOdds, "the sapling at {pos} grows",
                                                "the sapling at {pos} does not grow")) {
        return;
    }
    if ((pos.meta() & readyBit) == 0) {
        setMeta(game, pos, pos.meta() | readyBit);
    } else {
        game.because(growing);
        game.unmodelled(Gap::Tree, pos, numberOf(self));
    }
}

void markLeavesForDecay(Game& game, Site pos, BlockId self) {
    const bool isLog = self == BlockId::Log;
    const int radius = isLog ? logReach : 1;
    if (!game.isAreaLoaded(pos, radius + 1)) {
        return;
    }
    game.because(marking);
    BlockBox::around(pos, radius).forEach([&](BlockPos nearPos) {
        const Site near = game.siteOf(nearPos);
        if (const Cell cell = near.cell();
            cell.id() == BlockId::Leaves && (!isLog || (cell.meta() & checkDecayBit) == 0)) {
            setMetaRaw(game, near, cell.meta() | checkDecayBit);
        }
    });
}

/// By way of leaves.
bool reachesLog(Site leaves, int steps) {
    return steps > 0 && std::ranges::any_of(allFacings, [&](Facing side) {
               const Site next = leaves + side;
               return next.id() == BlockId::Log || (next.id() == BlockId::Leaves && reachesLog(next, steps - 1));
           });
}

void leavesTicked(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    if ((meta & checkDecayBit) == 0 || (game.rules.placedLeavesLast && (meta & placedBit) != 0)) {
        game.decide(unmarked);
        return;
    }
    // Near a chunk that is away they go by the last search of any leaves.
    if (game.isAreaLoaded(pos, logReach + 1)) {
        game.world.editRegisters([&](Registers& registers) { registers.leavesHeld = reachesLog(pos, logReach); });
    }
    if (game.world.registers().leavesHeld) {
        game.because(held);
        setMetaRaw(game, pos, meta & ~checkDecayBit);
    } else {
        popOff(game, pos, self, decaying);
    }
}

void dropLeaves(Game& game, Site pos, Cell self, DropCause cause) {
    constexpr int oak = 0;
    constexpr int jungle = 3;
    const int kind = self.meta() & 3;
    const bool isDirect = game.rules.leavesDropDirectly;
    if (happens(game, pos, 1, isDirect && kind == jungle ? 40 : 20, "the leaves at {pos} give a sapling",
                "the leaves at {pos} give no sapling")) {
        dropEach(game, pos, isDirect ? DropCause::Broken : cause, 1, stackOf(numberOf(BlockId::Sapling), kind));
    }
    if (game.rules.oaksDropApples && kind == oak &&
        happens(game, pos, 1, 200, "the leaves at {pos} give an apple", "the leaves at {pos} give no apple")) {
        dropItem(game, pos, stackOf(260));
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Sapling}, [](BlockBehaviour& block) {
        makePlant(block, canFlowerStay, column(0.4F, 0.8F));
        block.onTick = saplingTicked;
        block.placedDamage = 15;
        block.drop.keptMeta = 3;
    });
    table.define({BlockId::Log}, [](BlockBehaviour& block) {
        block.onRemoved = markLeavesForDecay;
        block.drop.keptMeta = 15;
        block.placedDamage = 15;
    });
    table.define({BlockId::Leaves}, [&](BlockBehaviour& block) {
        block.placedDamage = 15;
        block.placedMeta = rules.placedLeavesLast ? 4 : 8;
        block.onRemoved = markLeavesForDecay;
        block.onTick = leavesTicked;
        block.onDrop = dropLeaves;
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockTick, RandomTick, Sapling},
     "{hook}: sapling",
     {{"without soil or light: pop off", {poppingOff}}, maturing, growing}},
    {{OnRemoved, Log, Leaves},
     "on-removed: {block}",
     {{"for the leaves within 4 blocks:", {}, {Log}}, {"for the leaves within 1 block:", {}, {Leaves}}, marking}},
    {{BlockTick, RandomTick, Leaves},
     "{hook}: leaves",
     {unmarked,
      {"if a player placed them: stop", {}, {&VersionRules::placedLeavesLast}},
      {"is a log within 4 steps through leaves?"},
      held,
      decaying},
     "The leaves at {pos} get a tick. They are marked to check for decay, so they look for a log."},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::tree
