#include "core/game/hands/item_use.h"

#include "core/game/block_interface.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/entities/movement.h"
#include "core/game/families/track.h"
#include "core/game/shapes.h"
#include "core/game/te_interface.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <numbers>

namespace tickscope {
namespace hands {
namespace {

using enum BlockId;

constexpr int firstItemId = 256;
constexpr int emptyBucket = 325;

constexpr Reason turning;

bool isFreeOfEntities(const Game& game, const Aabb& box) {
    bool isFree = true;
    forEachEntityIn(game, box, [&](EntityRef entity) {
        isFree = isFree && (game.world[entity].dead || game.world[entity].type() == EntityType::Item);
    });
    return isFree;
}

bool mayPlace(Game& game, Site pos, BlockId block, Facing face) {
    const std::optional<Aabb> box = collisionBoxOf(game, pos, block);
    const auto canPlace = game.blocks[block].canPlace;
    return (!box || isFreeOfEntities(game, *box)) && game.physicsAt(pos).replaceable &&
           (canPlace == nullptr || canPlace(game, pos, block, face));
}

/// The cell that a click fills, and the click as the block then sees it.
std::pair<Site, Hand> targetOf(const Game& game, Site clicked, Hand hand) {
    const BlockId block = clicked.id();
    if (block == SnowLayer) {
        hand.face = game.rules.snowIsClickedFromAbove ? Facing::Up : Facing::Down;
    }
    const bool isCover = block == SnowLayer || block == Vine || block == TallGrass || block == DeadBush;
    return {isCover && game.physicsAt(clicked).replaceable ? clicked : clicked + hand.face, hand};
}

void runPlacementHooks(Game& game, Site pos, BlockId block, const Hand& hand) {
    if (const auto hook = game.blocks[block].onPlaced;
        hook != nullptr && (pos.id() == block || !game.rules.placingChecksCell)) {
        game.because(turning);
        hook(game, pos, block, hand);
    }
}

/// Returns whether the click is spent on a slab that is there already.
bool doubleSlab(Game& game, Site clicked, const Hand& hand) {
    const bool turnsOver = game.rules.slabsAndStairsTurnOver;
    const auto fill = [&](Site pos) {
        if (pos.id() != Slab || (pos.meta() & (turnsOver ? 7 : 15)) != hand.item.damage) {
            return false;
        }
        if (!turnsOver || isFreeOfEntities(game, wholeCell.moved(Vec3::cornerOf(pos)))) {
            setBlock(game, pos, Cell{DoubleSlab, hand.item.damage});
        }
        return true;
    };
    const Facing openSide = turnsOver && clicked.meta() >= 8 ? Facing::Down : Facing::Up;
    return (hand.face == openSide && fill(clicked)) || (turnsOver && fill(clicked + hand.face));
}

bool placeBlock(Game& game, Site clicked, const Hand& click, BlockId id) {
    if (id == Slab && !game.rules.slabsMergeWhenAdded && doubleSlab(game, clicked, click)) {
        return true;
    }
    const BlockBehaviour& block = game.blocks[id];
    const auto [pos, hand] = targetOf(game, clicked, click);
    if ((pos.y() == game.rules.height - 1 && block.traits.solid) || !mayPlace(game, pos, id, hand.face)) {
        return false;
    }
    if (setBlock(game, pos, Cell{id, (hand.item.damage & block.placedDamage) | block.placedMeta})) {
        runPlacementHooks(game, pos, id, hand);
    }
    return true;
}

/// For an item that has another id than its block.
bool placeFromItem(Game& game, Site clicked, const Hand& click, BlockId id) {
    const auto [pos, hand] = targetOf(game, clicked, click);
    if (mayPlace(game, pos, id, hand.face) && setBlockId(game, pos, id)) {
        runPlacementHooks(game, pos, id, hand);
    }
    return true;
}

bool layWire(Game& game, Site clicked, const Hand& hand, BlockId wire) {
    const Site pos = clicked.id() == SnowLayer ? clicked : clicked + hand.face;
    if (pos != clicked && !pos.cell().isAir()) {
        return false;
    }
    if (game.blocks[wire].canPlace(game, pos, wire, hand.face)) {
        setBlockId(game, pos, wire);
    }
    return true;
}

bool hangDoor(Game& game, Site clicked, const Hand& hand, BlockId door) {
    const Site lower = clicked + Facing::Up;
    const Site upper = lower + Facing::Up;
    if (hand.face != Facing::Up || !game.physicsAt(lower).replaceable ||
        !game.blocks[door].canPlace(game, lower, door, hand.face)) {
        return false;
    }
    const int turn = static_cast<int>(std::floor(double{(hand.yaw + 180) * 4 / 360} - 0.5)) & 3;
    const Facing left = horizontalFacings[static_cast<std::size_t>(turn)];
    const auto wallsAt = [&](Facing side) {
        return int{game.conducts(lower + side)} + int{game.conducts(upper + side)};
    };
    const auto hasDoorAt = [&](Facing side) { return (lower + side).id() == door || (upper + side).id() == door; };
    const bool isMirrored = (hasDoorAt(left) && !hasDoorAt(opposite(left))) || wallsAt(opposite(left)) > wallsAt(left);
    // Where the halves are alike, a mirrored door is one that is turned and stands open.
    const int meta = isMirrored && !game.rules.doorHalvesDiffer ? ((turn + 3) & 3) + 4 : turn;
    suppressUpdates(game, true);
    setBlock(game, lower, Cell{door, meta});
    setBlock(game, upper, Cell{door, 8 + (game.rules.doorHalvesDiffer ? int{isMirrored} : meta)});
    suppressUpdates(game, false);
    updateNeighbours(game, lower, door);
    updateNeighbours(game, upper, door);
    return true;
}

bool makeBed(Game& game, Site clicked, const Hand& hand, BlockId bed) {
    const Site foot = clicked + Facing::Up;
    const Site head = foot - hand.towardsPlayer();
    const auto suits = [&](Site pos) { return pos.cell().isAir() && game.bears(pos + Facing::Down); };
    if (hand.face != Facing::Up || !suits(foot) || !suits(head)) {
        return false;
    }
    setBlock(game, foot, Cell{bed, hand.quarter()});
    if (foot.id() == bed || !game.rules.bedsCheckTheirFoot) {
        setBlock(game, head, Cell{bed, hand.quarter() + 8});
    }
    return true;
}

bool putUpSign(Game& game, Site clicked, const Hand& hand, BlockId standing) {
    const Site pos = clicked + hand.face;
    if (hand.face == Facing::Down || !game.traitsAt(clicked).solid || !game.physicsAt(pos).replaceable) {
        return false;
    }
    const int turn = static_cast<int>(std::floor(double{(hand.yaw + 180) * 16 / 360} + 0.5)) & 15;
    setBlock(game, pos, hand.face == Facing::Up ? Cell{standing, turn} : Cell{WallSign, static_cast<int>(hand.face)});
    getBlockTeAs(game, pos, TeType::Sign);
    return true;
}

bool sow(Game& game, Site clicked, const Hand& hand, BlockId crop) {
    const bool suits = hand.face == Facing::Up && clicked.id() == (crop == NetherWart ? SoulSand : Farmland) &&
                       (clicked + Facing::Up).cell().isAir();
    if (suits) {
        setBlockId(game, clicked + Facing::Up, crop);
    }
    return suits;
}

bool till(Game& game, Site clicked, const Hand& hand, BlockId farmland) {
    const bool suits = clicked.id() == Dirt ||
                       (clicked.id() == Grass && hand.face != Facing::Down && (clicked + Facing::Up).cell().isAir());
    if (suits) {
        setBlockId(game, clicked, farmland);
    }
    return suits;
}

bool light(Game& game, Site clicked, const Hand& hand, BlockId fire) {
    if ((clicked + hand.face).cell().isAir()) {
        setBlockId(game, clicked + hand.face, fire);
    }
    return true;
}

template <CartType Type>
bool putCartOnRail(Game& game, Site clicked, const Hand& /*hand*/, BlockId /*none*/) {
    if (!families::isRail(clicked.id())) {
        return false;
    }
    Entity cart = entityFrom({.data = CartData{Type}});
    placeEntity(cart, floatPointIn(clicked, 0.5F) + Vec3{0, cart.size.lift, 0});
    addEntity(game, cart);
    return true;
}

bool insertRecord(Game& game, Site clicked, const Hand& hand, BlockId /*none*/) {
    if (clicked.cell() != Cell{Jukebox}) {
        return false;
    }
    if (const TeRef te = getBlockTeAs(game, clicked, TeType::Jukebox); isUsable(game, te, clicked)) {
        game.world.setData(te, JukeboxData{hand.item.id});
        setMeta(game, clicked, 1);
    }
    return true;
}

/// What the items from one id to another do to a block. A bucket does nothing to it.
struct ItemUse {
    int first;
    int last;
    bool (*use)(Game& game, Site clicked, const Hand& hand, BlockId block);
    /// What it makes.
    BlockId block = Air;
};

constexpr auto itemUses = std::to_array<ItemUse>({
    {259, 259, light, Fire},
    {290, 294, till, Farmland},
    {295, 295, sow, Wheat},
    {323, 323, putUpSign, StandingSign},
    {324, 324, hangDoor, WoodenDoor},
    {emptyBucket, emptyBucket, nullptr},
    {326, 326, nullptr, FlowingWater},
    {327, 327, nullptr, FlowingLava},
    {328, 328, putCartOnRail<CartType::Plain>},
    {330, 330, hangDoor, IronDoor},
    {331, 331, layWire, Wire},
    {338, 338, placeFromItem, Reeds},
    {342, 342, putCartOnRail<CartType::Chest>},
    {343, 343, putCartOnRail<CartType::Furnace>},
    {354, 354, placeFromItem, Cake},
    {355, 355, makeBed, Bed},
    {356, 356, placeFromItem, Repeater},
    {361, 361, sow, PumpkinStem},
    {362, 362, sow, MelonStem},
    {372, 372, sow, NetherWart},
    {379, 379, placeFromItem, BrewingStand},
    {380, 380, placeFromItem, Cauldron},
    {385, 385, light, Fire},
    {2256, 2266, insertRecord},
});

const ItemUse* useOf(int item) {
    const auto* const found =
        std::ranges::find_if(itemUses, [&](const ItemUse& use) { return item >= use.first && item <= use.last; });
    return found != itemUses.end() ? found : nullptr;
}

std::optional<RayHit> lookAlong(Game& game, const Hand& hand, bool seesFluids) {
    constexpr float degree = 0.017453292F;
    constexpr double reach = 5;
    const float around = -hand.yaw * degree - std::numbers::pi_v<float>;
    const float level = -tableCosine(-hand.pitch * degree);
    const Vec3 way{tableSine(around) * level, tableSine(-hand.pitch * degree), tableCosine(around) * level};
    const Vec3 eyes = hand.feet + Vec3{0, eyeHeight, 0};
    return castRay(game, eyes, eyes + way * reach,
                   seesFluids                             ? RaySees::FluidSourcesToo
                   : game.rules.fullBucketsSkipThinBlocks ? RaySees::OnlyObstacles
                                                          : RaySees::Blocks);
}

} // namespace

bool useItemOnBlock(Game& game, Site clicked, const Hand& hand) {
    if (hand.item.id < firstItemId) {
        return placeBlock(game, clicked, hand, static_cast<BlockId>(hand.item.id));
    }
    const ItemUse* item = useOf(hand.item.id);
    return item != nullptr && item->use != nullptr && item->use(game, clicked, hand, item->block);
}

void useItemAlongSight(Game& game, const Hand& hand) {
    const ItemUse* item = useOf(hand.item.id);
    const bool isLilyPad = hand.item.id == numberOf(LilyPad);
    if (!isLilyPad && (item == nullptr || item->use != nullptr)) {
        return;
    }
    const bool pours = !isLilyPad && hand.item.id != emptyBucket;
    const std::optional<RayHit> hit = lookAlong(game, hand, !pours);
    if (!hit) {
        return;
    }
    const Site pos = game.siteOf(hit->pos);
    const auto isSourceOf = [&](Material fluid) { return game.materialAt(pos) == fluid && pos.meta() == 0; };
    if (pours) {
        if (!game.traitsAt(pos + hit->face).solid) {
            setBlock(game, pos + hit->face, Cell{item->block});
        }
    } else if (isLilyPad) {
        if (isSourceOf(Material::Water) && (pos + Facing::Up).cell().isAir()) {
            setBlockId(game, pos + Facing::Up, LilyPad);
        }
    } else if (isSourceOf(Material::Water) || isSourceOf(Material::Lava)) {
        setBlockId(game, pos, Air);
    }
}

} // namespace hands

void checkHeldItem(int item, GameVersion version) {
    if (!itemExists(item, version)) {
        throw InputError(fmt::format("{} has no item {}", nameOf(version), itemName(item)));
    }
    if (item >= hands::firstItemId && hands::useOf(item) == nullptr) {
        throw InputError(fmt::format("Tickscope does not simulate a right-click with the item {}", itemName(item)));
    }
}

std::optional<ItemKind> itemThatPlaces(Cell block, GameVersion version) {
    using enum BlockId;
    constexpr auto placedAs = std::to_array<std::pair<BlockId, BlockId>>({{WallSign, StandingSign},
                                                                          {Water, FlowingWater},
                                                                          {Lava, FlowingLava},
                                                                          {PoweredRepeater, Repeater},
                                                                          {UnlitRedstoneTorch, RedstoneTorch},
                                                                          {LitFurnace, Furnace},
                                                                          {LitLamp, Lamp},
                                                                          {LitRedstoneOre, RedstoneOre}});
    const auto* const other = std::ranges::find(placedAs, block.id(), &std::pair<BlockId, BlockId>::first);
    const BlockId id = other != placedAs.end() ? other->second : block.id();
    if (id == Air || id == PistonHead || id == MovingBlock || !itemExists(numberOf(id), version) ||
        numberOf(id) >= hands::firstItemId) {
        return std::nullopt;
    }
    // Farmland is made of what is there.
    if (const auto* const item = std::ranges::find(hands::itemUses, id, &hands::ItemUse::block);
        item != hands::itemUses.end() && id != Farmland) {
        return ItemKind{static_cast<std::int16_t>(item->first)};
    }
    const BlockBehaviour& behaviour = BehaviourTable::of(version)[id];
    const int kept = behaviour.drop.keptMeta != 0 ? behaviour.drop.keptMeta : id == Vine ? 0 : id == Leaves ? 3 : 15;
    return ItemKind{static_cast<std::int16_t>(id),
                    static_cast<std::int16_t>(block.meta() & behaviour.placedDamage & kept)};
}

} // namespace tickscope
