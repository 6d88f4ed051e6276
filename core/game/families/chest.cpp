#include "core/game/families/container.h"

namespace tickscope {
namespace {

constexpr int ticksBetweenLidEvents = 20;

bool isChestAt(Site pos) {
    return pos.id() == BlockId::Chest;
}

/// Both halves face along the other axis: away from a wall if only one side has one, else as the other half does.
Facing doubleChestFacing(Game& game, Site pos, Site other, Facing usual) {
    const auto hasWall = [&](Facing side) {
        return game.traitsAt(pos + side).opaque || game.traitsAt(other + side).opaque;
    };
    if (hasWall(usual) != hasWall(opposite(usual))) {
        return hasWall(usual) ? opposite(usual) : usual;
    }
    return other.meta() == static_cast<int>(opposite(usual)) ? opposite(usual) : usual;
}

constexpr std::array otherHalfOrder{Facing::North, Facing::South, Facing::West, Facing::East};

void turnChest(Game& game, Site pos) {
    const auto* side = std::ranges::find_if(otherHalfOrder, [&](Facing facing) { return isChestAt(pos + facing); });
    const Facing front =
        side == otherHalfOrder.end()
            ? facingAwayFromWalls(game, pos)
            : doubleChestFacing(game, pos, pos + *side, axisOf(*side) == Axis::Z ? Facing::East : Facing::South);
    setMeta(game, pos, static_cast<int>(front));
}

void chestAdded(Game& game, Site pos, BlockId self) {
    containerAdded(game, pos, self);
    game.because(Reason::ChooseFacing);
    turnChest(game, pos);
    std::array<bool, otherHalfOrder.size()> hadChest{};
    std::ranges::transform(otherHalfOrder, hadChest.begin(), [&](Facing side) { return isChestAt(pos + side); });
    game.because(Reason::TurnNeighbourChests);
    for (std::size_t side = 0; side < otherHalfOrder.size(); ++side) {
        if (hadChest[side]) {
            turnChest(game, pos + otherHalfOrder[side]);
        }
    }
}

void chestUpdated(Game& game, Site pos, Cell /*self*/, BlockId /*cause*/) {
    forgetSurroundings(game, getBlockTeAs(game, pos, TeType::Chest));
}

void chestUsed(Game& game, Site pos, BlockId /*self*/) {
    if (getBlockTeAs(game, pos, TeType::Chest) == TeRef::Null && game.rules.checksForNullTe) {
        return;
    }
    const auto isBlockedHalf = [&](Facing side) {
        return isChestAt(pos + side) && game.conducts(pos + side + Facing::Up);
    };
    if (game.conducts(pos + Facing::Up) || std::ranges::any_of(sideOrder, isBlockedHalf)) {
        return;
    }
    game.because(Reason::OpenOtherHalf);
    for (const Facing side : sideOrder) {
        if (isChestAt(pos + side)) {
            getBlockTeAs(game, pos + side, TeType::Chest);
        }
    }
}

} // namespace

[[gnu::noinline]] void findNeighbourChests(Game& game, TeRef te) {
    ChestData::Clock clock = dataOf<ChestData>(game, te).clock;
    if (std::exchange(clock.knowsNeighbours, 1) == 1) {
        return;
    }
    game.world.setClock<ChestData>(te, clock);
    const Reason outer = game.recorder.reason();
    game.because(Reason::FindNeighbourChests);
    requireWorld(game, te);
    std::array<TeRef, sideOrder.size()> neighbours{};
    for (std::size_t side = 0; side < sideOrder.size(); ++side) {
        if (const Site beside = siteOf(game, te) + sideOrder[side]; isChestAt(beside)) {
            neighbours[side] = getBlockTeAs(game, beside, TeType::Chest);
        }
    }
    // So the halves of a double chest keep each other looking, tick after tick.
    for (const TeRef neighbour : neighbours) {
        forgetSurroundings(game, neighbour);
    }
    game.because(outer);
}

void tickChest(Game& game, TeRef te) {
    if (!game.rules.chestsHaveLids) {
        game.world.setPace(te, TePace::Resting);
        return;
    }
    findNeighbourChests(game, te);
    ChestData::Clock clock = dataOf<ChestData>(game, te).clock;
    clock.ticksSinceEvent = static_cast<std::uint16_t>((clock.ticksSinceEvent + 1) % ticksBetweenLidEvents);
    game.world.setClock<ChestData>(te, clock);
    if (clock.ticksSinceEvent == 0) {
        sendBlockEvent(game, siteOf(game, te), {1, clock.viewers});
    }
}

void defineChests(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Chest}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Chest, rules);
        block.onRemoved = inventoryRemoved;
        block.onUse = chestUsed;
        if (rules.chestsHaveLids) {
            block.onAdded = chestAdded;
            block.onUpdate = chestUpdated;
        }
    });
}

} // namespace tickscope
