#include "core/game/families/chest.h"

#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::chest {
namespace {

constexpr Reason turningNeighbours;
constexpr Reason findingNeighbours;
constexpr Reason openingOtherHalf;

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
    const auto side = std::ranges::find_if(otherHalfOrder, [&](Facing facing) { return isChestAt(pos + facing); });
    const Facing front =
        side == otherHalfOrder.end()
            ? facingAwayFromWalls(game, pos)
            : doubleChestFacing(game, pos, pos + *side, axisOf(*side) == Axis::Z ? Facing::East : Facing::South);
    setMeta(game, pos, static_cast<int>(front));
}

void chestAdded(Game& game, Site pos, BlockId self) {
    containerAdded(game, pos, self);
    game.because(choosingFacing);
    turnChest(game, pos);
    std::array<bool, otherHalfOrder.size()> hadChest{};
    std::ranges::transform(otherHalfOrder, hadChest.begin(), [&](Facing side) { return isChestAt(pos + side); });
    game.because(turningNeighbours);
    for (std::size_t side = 0; side < otherHalfOrder.size(); ++side) {
        if (hadChest[side]) {
            turnChest(game, pos + otherHalfOrder[side]);
        }
    }
}

/// Three chests may not touch.
bool canPlaceChest(Game& /*game*/, Site pos, BlockId /*self*/, Facing /*face*/) {
    const auto chestsAround = [](Site middle) {
        return std::ranges::count_if(sideOrder, [&](Facing side) { return isChestAt(middle + side); });
    };
    return chestsAround(pos) <= 1 && std::ranges::none_of(sideOrder, [&](Facing side) {
               return isChestAt(pos + side) && chestsAround(pos + side) != 0;
           });
}

/// A double chest turns only if the player faces its long side.
void chestPlaced(Game& game, Site pos, BlockId self, const Hand& hand) {
    const auto isOtherHalf = [&](Facing side) {
        return isChestAt(pos + side) && axisOf(side) != axisOf(hand.towardsPlayer());
    };
    if (const auto* const side = std::ranges::find_if(otherHalfOrder, isOtherHalf); side != otherHalfOrder.end()) {
        facePlayer(game, pos + *side, self, hand);
    } else if (std::ranges::any_of(sideOrder, [&](Facing beside) { return isChestAt(pos + beside); })) {
        return;
    }
    facePlayer(game, pos, self, hand);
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
    game.because(openingOtherHalf);
    for (const Facing side : sideOrder) {
        if (isChestAt(pos + side)) {
            getBlockTeAs(game, pos + side, TeType::Chest);
        }
    }
}

void tick(Game& game, TeRef te) {
    findNeighbours(game, te);
    ChestData::Clock clock = dataOf<ChestData>(game, te).clock;
    clock.ticksSinceEvent = static_cast<std::uint16_t>((clock.ticksSinceEvent + 1) % ticksBetweenLidEvents);
    game.world.setClock<ChestData>(te, clock);
    if (clock.ticksSinceEvent == 0) {
        sendBlockEvent(game, siteOf(game, te), {1, clock.viewers});
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.defineTick(TeType::Chest, rules.chestsHaveLids ? tick : nullptr);
    table.define({BlockId::Chest}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Chest, rules);
        block.onRemoved = inventoryRemoved;
        block.onUse = chestUsed;
        block.canPlace = canPlaceChest;
        if (rules.chestsHaveLids) {
            block.onAdded = chestAdded;
            block.onPlaced = chestPlaced;
            block.onUpdate = chestUpdated;
        }
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag hasLids = &VersionRules::chestsHaveLids;

const Rules rules{
    {{TeType::Chest, hasLids},
     "tick: chest TE",
     {{"if it does not know its neighbours:", {}, {hasLids}},
      {"  get-block-te of each chest beside it", {GetBlockTe, Crash::NullPointer, Crash::ClassCast}, {hasLids}},
      {"  make those forget their neighbours", {}, {hasLids}},
      {"count the tick", {Itself{}}, {hasLids}},
      {"every 20th: send the lid event", {BlockEvent}, {hasLids}}}},
    {{OnAdded, Chest},
     "on-added: chest",
     {makeTe,
      setTe,
      {"pick a facing, with updates", {choosingFacing}, {hasLids}},
      {"turn each chest beside it likewise", {turningNeighbours}, {hasLids}}}},
    {{ActionKind::Use, Chest},
     "use: chest",
     {{"te = get-block-te", {GetBlockTe, noReason}},
      {"if te is of another type: crash", {Crash::ClassCast, noReason}},
      stopIfNull,
      {"if a block lies on either half: stop"},
      {"get-block-te of each chest beside it", {GetBlockTe, Crash::ClassCast}},
      {"show the items"}}},
    {{BlockUpdate, Chest, hasLids},
     "block-update: chest",
     {{"te = get-block-te", {GetBlockTe}, {hasLids}},
      {"if te is of another type: crash", {Crash::ClassCast}, {hasLids}},
      {"make te forget its neighbours", {}, {hasLids}}}},
};

const Phrases phrases{
    {{Crash::NullPointer, findingNeighbours},
     "{crashing} {crash}: a chest TE looks for the chests beside it, but it has no link to the world yet."},
    {{GetBlockTe, findingNeighbours, Within(TickTe)},
     "{^te} looks up the TE of the chest beside it, at {pos}: in {version} the halves of a double chest keep track of "
     "each other."},
    {{GetBlockTe, findingNeighbours},
     "In {version} a chest TE that is being removed first looks up the TE of each chest beside it, here at {pos}."},
    {{GetBlockTe, openingOtherHalf}, "The chest looks up the TE at {pos} too, to open both halves as one."},
    {{GetBlockTe, Within(BlockUpdate, Chest)},
     "The chest looks up its TE at {pos}, to make it forget which chests stand beside it."},
    {{TeType::Chest, &VersionRules::chestsHaveLids},
     "{ticked} is ticked. In {version} it keeps track of the chests beside it, and sends a lid event every 20 ticks."},
    {{SetMeta, turningNeighbours}, "The chest at {pos} turns {facing}, to line up with the new one beside it."},
    {{BlockUpdate, Chest},
     "The chest at {pos} gets {update}, which in {version} makes it look anew for its other half."},
    {{BlockEvent, Within(TickTe), isIdle},
     "{^te} sends its lid event to {pos}, where the {block} does nothing with it."},
    {{BlockEvent, Within(TickTe), Piston, StickyPiston},
     "{^te} sends its lid event to {pos}, but a piston stands there, and takes event 1 as the order to retract."},
    {{BlockEvent, Within(TickTe)},
     "{^te} sends its lid event to the {block} at {pos}, as a chest TE does every 20 ticks in {version}."},
};

} // namespace

[[gnu::noinline]] void findNeighbours(Game& game, TeRef te) {
    ChestData::Clock clock = dataOf<ChestData>(game, te).clock;
    if (std::exchange(clock.knowsNeighbours, 1) == 1) {
        return;
    }
    game.world.setClock<ChestData>(te, clock);
    const Reason& outer = game.recorder.reason();
    game.because(findingNeighbours);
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

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::chest
