#include "core/game/families/wire.h"

#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::wire {
namespace {

constexpr Reason spreadingPower;
constexpr Reason sendingDeferredUpdates;
constexpr Reason updatingJoinedWires;

constexpr int fullPower = 15;

/// Wire can go on past the cell beside it: on top of that block if it conducts, else below it.
Facing levelBeyond(const Game& game, Site beside) {
    return game.conducts(beside) ? Facing::Up : Facing::Down;
}

/// The cell beyond, unless a conducting block above the wire cuts the way up.
[[gnu::always_inline]] inline std::optional<Site> reachableBeyond(const Game& game, Site wire, Site beside) {
    if (!game.conducts(beside)) {
        return beside + Facing::Down;
    }
    return game.conducts(wire + Facing::Up) ? std::nullopt : std::optional(beside + Facing::Up);
}

/// `side` is empty for a cell that lies a level up or down.
bool wireJoins(const Game& game, Cell cell, std::optional<Facing> side) {
    if (cell.id() == BlockId::Wire) {
        return true;
    }
    const bool joinsBothEnds = game.rules.wireJoinsRepeaterOutputs;
    if (cell.id() == BlockId::Repeater || cell.id() == BlockId::PoweredRepeater) {
        const Facing output = repeaterOutput(cell.meta());
        return side == output || (joinsBothEnds && side == opposite(output));
    }
    return game.blocks[cell.id()].powerSource && (side || !joinsBothEnds);
}

bool wireRunsTowards(const Game& game, Site wire, Facing side) {
    const Site beside = wire + side;
    if (wireJoins(game, beside.cell(), side)) {
        return true;
    }
    const std::optional<Site> beyond = reachableBeyond(game, wire, beside);
    return beyond && wireJoins(game, beyond->cell(), std::nullopt);
}

/// The power that a wire should have, not counting the wire at `ignored`.
int powerDueAt(Game& game, Site wire, Site ignored) {
    WireMemo::Entry& known = game.wireMemo[wire];
    if (std::exchange(known.sourceKnownAt, game.layoutWrites) != game.layoutWrites || !game.takesShortcuts) {
        known.hasSource = isPowered<Wires::Ignored>(game, wire);
    }
    if (known.hasSource) {
        return fullPower;
    }
    int strongest = 1;
    const auto consider = [&](Site other) {
        if (other.id() == BlockId::Wire && other != ignored) {
            strongest = std::max(strongest, other.meta());
        }
    };
#pragma GCC unroll 4
    for (const Facing side : sideOrder) {
        const Site beside = wire + side;
        consider(beside);
        if (const std::optional<Site> beyond = reachableBeyond(game, wire, beside)) {
            consider(*beyond);
        }
    }
    return strongest - 1;
}

/// Sets a wire's power and passes a change on. It updates nothing, but collects the cells whose neighbours will be.
[[gnu::noinline]] void spreadPower(Game& game, Site wire, Site from) {
    const int before = wire.meta();
    const int power = powerDueAt(game, wire, from);
    if (power == before) {
        return;
    }
    if (++game.wireDepth > deepestWireRecursion) {
        game.crash(Crash::StackOverflow, wire);
    }
    setMetaWithoutUpdates(game, wire, power);
    int handedOn = 0;
    const auto handOn = [&](Site next) {
        // Read anew each time: the recursion may have come back here.
        handedOn = std::max(wire.meta() - 1, 0);
        if (next.id() == BlockId::Wire && next.meta() != handedOn) {
            spreadPower(game, next, wire);
        }
    };
#pragma GCC unroll 4
    for (const Facing side : sideOrder) {
        const Site beside = wire + side;
        const bool goesUp = levelBeyond(game, beside) == Facing::Up;
        handOn(beside);
        handOn(goesUp ? beside + Facing::Up : beside + Facing::Down);
    }
    --game.wireDepth;
    // The game tests the power handed on and not its own, so a wire of power 1 counts as off.
    if (handedOn == 0 || (game.rules.wireUpdatesOnRise ? before < handedOn : before == 0)) {
        if (game.wireSet.empty()) {
            game.wireSet.setCapacity(game.world.registers().wireSetCapacity);
        }
        const BlockPos pos = wire;
        game.wireSet.insert(pos);
        for (const Facing side : updateOrder) {
            game.wireSet.insert(pos + side);
        }
    }
}

void settleWire(Game& game, Site pos) {
    game.because(spreadingPower);
    spreadPower(game, pos, pos);
    if (game.wireSet.empty()) {
        return;
    }
    game.because(sendingDeferredUpdates);
    if (game.wireSet.hasTreeBucket()) {
        game.unmodelled(Gap::HashOrder, pos, numberOf(BlockId::Wire));
    }
    if (const JavaCapacity capacity = game.wireSet.capacity(); capacity != game.world.registers().wireSetCapacity) {
        game.world.editRegisters([&](Registers& registers) { registers.wireSetCapacity = capacity; });
    }
    const std::size_t first = game.wireQueue.size();
    game.wireSet.drainInto(game.wireQueue);
    for (std::size_t index = first; index < game.wireQueue.size(); ++index) {
        updateNeighbours(game, game.siteOf(game.wireQueue[index]), BlockId::Wire);
    }
    game.wireQueue.resize(first);
}

void updateJoinedWires(Game& game, Site pos) {
    constexpr std::array order{Facing::West, Facing::East, Facing::North, Facing::South, Facing::Down, Facing::Up};
    const auto updateAroundWire = [&](Site wire) {
        if (wire.id() == BlockId::Wire) {
            updateNeighbours(game, wire, BlockId::Wire);
            for (const Facing side : order) {
                updateNeighbours(game, wire + side, BlockId::Wire);
            }
        }
    };
    game.because(updatingJoinedWires);
    for (const Facing side : sideOrder) {
        updateAroundWire(pos + side);
    }
    for (const Facing side : sideOrder) {
        updateAroundWire(pos + side + levelBeyond(game, pos + side));
    }
}

constexpr std::array wireUpdateOrder{Facing::Up,   Facing::Down,  Facing::East,
                                     Facing::West, Facing::South, Facing::North};

void wireAdded(Game& game, Site pos, BlockId self) {
    settleWire(game, pos);
    updateAround(game, pos, self, std::span(wireUpdateOrder).first(2));
    updateJoinedWires(game, pos);
}

/// The cell holds the new block by now, so the wire writes its power into that block's metadata.
void wireRemoved(Game& game, Site pos, BlockId self) {
    updateAround(game, pos, self, std::span(wireUpdateOrder).first(game.rules.removedWireUpdatesSideways ? 6 : 2));
    settleWire(game, pos);
    updateJoinedWires(game, pos);
}

bool hasWireFloor(const Game& game, Site pos) {
    const Site floor = pos + Facing::Down;
    return game.bears(floor) || (game.rules.wireStandsOnGlowstone && floor.id() == BlockId::Glowstone);
}

void wireUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    // If this update writes anything, the count moves on and the note is void.
    if (std::exchange(game.wireMemo[pos].settledAt, game.cellWrites) == game.cellWrites && game.takesShortcuts) {
        return;
    }
    if (hasWireFloor(game, pos)) {
        settleWire(game, pos);
    } else {
        popOff(game, pos, self.id());
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Wire}, [&](BlockBehaviour& block) {
        block.powerSource = true;
        std::fill(block.output.begin() + 1, block.output.end(),
                  PowerOutput{Facings::allBut(Facing::Up), Facings::allBut(Facing::Up)});
        block.onAdded = rules.isClient ? nullptr : wireAdded;
        block.onRemoved = rules.isClient ? nullptr : wireRemoved;
        block.onUpdate = wireUpdated;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) { return hasWireFloor(game, pos); };
        block.drop = {331};
        block.collisionBox = noCollision;
        block.box = sliceAt(Facing::Down, 1);
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag updatesOnRise = &VersionRules::wireUpdatesOnRise;
constexpr VersionFlag updatesSideways = &VersionRules::removedWireUpdatesSideways;

const Rules rules{
    {{OnAdded, OnRemoved, BlockUpdate, Wire},
     "{hook}: redstone wire",
     {{"if nothing holds it: drop, become air", {poppingOff}, {BlockUpdate}},
      {"update around the cells above and below", {updatingAround}, {OnRemoved, Without{updatesSideways}}},
      {"update all around its six neighbours", {updatingAround}, {OnRemoved, updatesSideways}},
      {"settle this wire:"},
      {"  15 if powered, else strongest wire - 1", {Itself{}}},
      {"  if that is a change:"},
      {"    store it, without updates", {spreadingPower}},
      {"    settle each joined wire likewise"},
      {"    if it was 0, or is now 0 or 1:", {}, {Without{updatesOnRise}}},
      {"    if it rose by over 1, or is 0 or 1:", {}, {updatesOnRise}},
      {"      note it and its six neighbours"},
      {"update around noted cells, in hash order", {sendingDeferredUpdates}},
      {"update around the cells above and below", {updatingAround}, {OnAdded}},
      {"update around each wire next to it", {updatingJoinedWires}, {OnAdded, OnRemoved}}}},
};

const Phrases phrases{
    {{SetMeta, spreadingPower, Wire},
     "The wire at {pos} goes from power {old meta} to {meta}. Updates wait until all joined wire has settled."},
    {{SetMeta, spreadingPower},
     "The wire at {pos} is gone, but still works out its power, and writes {meta} into the metadata of the {block} "
     "there."},
    {{OnAdded, Wire},
     "The wire at {pos} has been placed. Its on-added code works out its power, and updates the blocks around it."},
    {{BlockUpdate, Wire, isIdle}, "The wire at {pos} gets {update}. Its power is right as it is."},
    {{BlockUpdate, Wire}, "The wire at {pos} gets {update}, and checks its support and its power."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::wire

[[gnu::noinline]] bool tickscope::wirePointsTowards(const Game& game, Site wire, Facing towards) {
    using families::wire::wireRunsTowards;
    if (axisOf(towards) == Axis::Y) {
        return towards == Facing::Down;
    }
    const Facing across = rotated(towards, Axis::Y);
    if (wireRunsTowards(game, wire, across) || wireRunsTowards(game, wire, opposite(across))) {
        return false;
    }
    // A line points away from what it joins; a dot points everywhere.
    return wireRunsTowards(game, wire, opposite(towards)) || !wireRunsTowards(game, wire, towards);
}
