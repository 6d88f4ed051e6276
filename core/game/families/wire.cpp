#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr int fullPower = 15;
constexpr int noWire = -1;

int wirePowerAt(Game& game, BlockPos pos) {
    const Cell cell = game.cellAt(pos);
    return cell.id() == BlockId::Wire ? cell.meta() : noWire;
}

/// The cell in which wire would go on past `beside`: on top of it if it conducts, else below it.
BlockPos stepBeyond(Game& game, BlockPos beside) {
    return beside + (game.conducts(beside) ? Facing::Up : Facing::Down);
}

/// `side` is empty for a cell that lies a level up or down.
bool wireJoins(Game& game, BlockPos pos, std::optional<Facing> side) {
    const Cell cell = game.cellAt(pos);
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

bool wireRunsTowards(Game& game, BlockPos pos, Facing side) {
    const BlockPos beside = pos + side;
    if (wireJoins(game, beside, side)) {
        return true;
    }
    return !(game.conducts(beside) && game.conducts(pos + Facing::Up)) &&
           wireJoins(game, stepBeyond(game, beside), std::nullopt);
}

/// The power that wire at `pos` should have, not counting the wire at `ignored`.
int powerDueAt(Game& game, BlockPos pos, BlockPos ignored) {
    if (isPowered<Wires::Ignored>(game, pos)) {
        return fullPower;
    }
    int strongest = 1;
    const auto consider = [&](BlockPos other, Cell cell) {
        if (cell.id() == BlockId::Wire && other != ignored) {
            strongest = std::max(strongest, cell.meta());
        }
    };
#pragma GCC unroll 4
    for (const Facing side : sideOrder) {
        const BlockPos beside = pos + side;
        const Cell cell = game.cellAt(beside);
        consider(beside, cell);
        if (!game.blocks[cell.id()].traits.conducts) {
            consider(beside + Facing::Down, game.cellAt(beside + Facing::Down));
        } else if (!game.conducts(pos + Facing::Up)) {
            consider(beside + Facing::Up, game.cellAt(beside + Facing::Up));
        }
    }
    return strongest - 1;
}

/// Sets the power at `pos` and passes a change on. It updates nothing, but collects the cells whose neighbours will be.
void spreadPower(Game& game, BlockPos pos, BlockPos from) {
    const int before = game.metaAt(pos);
    const int power = powerDueAt(game, pos, from);
    if (power == before) {
        return;
    }
    if (++game.wireDepth > deepestWireRecursion) {
        game.crash(Crash::StackOverflow, pos);
    }
    setMetaWithoutUpdates(game, pos, power);
    int handedOn = 0;
    for (const Facing side : sideOrder) {
        for (const BlockPos next : {pos + side, stepBeyond(game, pos + side)}) {
            // Read anew each time: the recursion may have come back here.
            handedOn = std::max(game.metaAt(pos) - 1, 0);
            if (const int other = wirePowerAt(game, next); other != noWire && other != handedOn) {
                spreadPower(game, next, pos);
            }
        }
    }
    --game.wireDepth;
    // The game tests the power handed on and not its own, so a wire of power 1 counts as off.
    if (handedOn == 0 || (game.rules.wireUpdatesOnRise ? before < handedOn : before == 0)) {
        if (game.wireSet.empty()) {
            game.wireSet.setCapacity(game.world.registers().wireSetCapacity);
        }
        game.wireSet.insert(pos);
        for (const Facing side : updateOrder) {
            game.wireSet.insert(pos + side);
        }
    }
}

void settleWire(Game& game, BlockPos pos) {
    game.because(Reason::SpreadPower);
    spreadPower(game, pos, pos);
    if (game.wireSet.empty()) {
        return;
    }
    game.because(Reason::WireUpdates);
    if (game.wireSet.hasTreeBucket()) {
        game.unmodelled(Gap::HashOrder, pos, numberOf(BlockId::Wire));
    }
    if (const JavaCapacity capacity = game.wireSet.capacity(); capacity != game.world.registers().wireSetCapacity) {
        game.world.editRegisters([&](Registers& registers) { registers.wireSetCapacity = capacity; });
    }
    const std::size_t first = game.wireQueue.size();
    game.wireSet.drainInto(game.wireQueue);
    for (std::size_t index = first; index < game.wireQueue.size(); ++index) {
        updateNeighbours(game, game.wireQueue[index], BlockId::Wire);
    }
    game.wireQueue.resize(first);
}

void updateJoinedWires(Game& game, BlockPos pos) {
    constexpr std::array order{Facing::West, Facing::East, Facing::North, Facing::South, Facing::Down, Facing::Up};
    const auto updateAroundWire = [&](BlockPos wire) {
        if (game.idAt(wire) == BlockId::Wire) {
            updateNeighbours(game, wire, BlockId::Wire);
            for (const Facing side : order) {
                updateNeighbours(game, wire + side, BlockId::Wire);
            }
        }
    };
    game.because(Reason::UpdateJoinedWires);
    for (const Facing side : sideOrder) {
        updateAroundWire(pos + side);
    }
    for (const Facing side : sideOrder) {
        updateAroundWire(stepBeyond(game, pos + side));
    }
}

constexpr std::array wireUpdateOrder{Facing::Up,   Facing::Down,  Facing::East,
                                     Facing::West, Facing::South, Facing::North};

void wireAdded(Game& game, BlockPos pos, BlockId self) {
    settleWire(game, pos);
    updateAround(game, pos, self, std::span(wireUpdateOrder).first(2));
    updateJoinedWires(game, pos);
}

/// The cell holds the new block by now, so the wire writes its power into that block's metadata.
void wireRemoved(Game& game, BlockPos pos, BlockId self) {
    updateAround(game, pos, self, std::span(wireUpdateOrder).first(game.rules.removedWireUpdatesSideways ? 6 : 2));
    settleWire(game, pos);
    updateJoinedWires(game, pos);
}

void wireUpdated(Game& game, BlockPos pos, Cell self, BlockId /*cause*/) {
    const BlockId floor = game.idAt(pos + Facing::Down);
    if (game.blocks[floor].traits.conducts || (game.rules.wireStandsOnGlowstone && floor == BlockId::Glowstone)) {
        settleWire(game, pos);
    } else {
        popOff(game, pos, self.id());
    }
}

} // namespace

bool wirePointsTowards(Game& game, BlockPos pos, Facing towards) {
    if (axisOf(towards) == Axis::Y) {
        return towards == Facing::Down;
    }
    const Facing across = rotated(towards, Axis::Y);
    if (wireRunsTowards(game, pos, across) || wireRunsTowards(game, pos, opposite(across))) {
        return false;
    }
    // A line points away from what it joins; a dot points everywhere.
    return wireRunsTowards(game, pos, opposite(towards)) || !wireRunsTowards(game, pos, towards);
}

void defineWire(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Wire}, [](BlockBehaviour& block) {
        block.powerSource = true;
        block.onAdded = wireAdded;
        block.onRemoved = wireRemoved;
        block.onUpdate = wireUpdated;
    });
}

} // namespace tickscope
