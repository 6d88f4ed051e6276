// Wooden and iron doors. Each is two blocks.
#include "core/game/families/door.h"

#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::door {
namespace {

constexpr Reason losingLowerHalf{"  if no door is below: become air",
                                 "The door's upper half at {pos} has no door below it, so it goes."};
constexpr Reason breaking{"if its top or floor is gone: break, drop",
                          "The door has lost its upper half or its floor, so {pos} changes from {old block} to air."};
constexpr Reason swinging{"  open or close, with updates",
                          "The door swings, so the metadata at {pos} goes from {old meta} to {meta}.",
                          StepKind::SetMeta};

constexpr int upperBit = 8;

bool isUpper(Site pos) {
    return isSecondHalf(pos.cell());
}

/// Where the halves are alike, an upper half hands the matter down for as long as there is door below it.
std::optional<Site> lowerHalfOf(const Game& game, Site pos, BlockId self) {
    if (game.rules.doorHalvesDiffer) {
        return isUpper(pos) ? pos + Facing::Down : pos;
    }
    for (; isUpper(pos); pos = pos + Facing::Down) {
        if ((pos + Facing::Down).id() != self) {
            return std::nullopt;
        }
    }
    return pos;
}

void swing(Game& game, Site lower, BlockId self) {
    const int meta = (lower.meta() & ~upperBit) ^ openBit;
    game.because(swinging);
    if (!game.rules.doorHalvesDiffer && (lower + Facing::Up).id() == self) {
        setMeta(game, lower + Facing::Up, meta | upperBit);
    }
    setMeta(game, lower, meta);
}

void used(Game& game, Site pos, BlockId self) {
    if (const std::optional<Site> lower = lowerHalfOf(game, pos, self)) {
        swing(game, *lower, self);
    }
}

void followPower(Game& game, Site pos, BlockId self, BlockId cause) {
    const bool powered = isPowered(game, pos) || isPowered(game, pos + Facing::Up);
    const bool isSource = game.blocks[cause].powerSource;
    const bool listens = game.rules.doorsIgnoreThemselves
                             ? cause != self && (powered || isSource || cause == BlockId::Air)
                         : game.rules.doorsAnswerAnyBlock ? cause != BlockId::Air
                                                          : isSource;
    if (listens && powered != ((pos.meta() & openBit) != 0)) {
        swing(game, pos, self);
    }
}

/// An upper half passes the update down whatever is there, so the cell may hold any block, or none.
void checkHalf(Game& game, Site pos, BlockId self, BlockId cause) {
    const Site above = pos + Facing::Up;
    const Site below = pos + Facing::Down;
    const Cell door{self, pos.meta()};
    if (isUpper(pos)) {
        if (below.id() != self) {
            game.because(losingLowerHalf);
            setBlockId(game, pos, BlockId::Air);
        }
        if (game.rules.doorsIgnoreThemselves ? cause != BlockId::Air && cause != self
                                             : game.blocks[cause].powerSource) {
            checkHalf(game, below, self, cause);
        }
        return;
    }
    game.because(breaking);
    const bool lacksTop = above.id() != self;
    if (lacksTop) {
        setBlockId(game, pos, BlockId::Air);
    }
    const bool lacksFloor = !game.bears(below);
    if (lacksFloor) {
        setBlockId(game, pos, BlockId::Air);
        if (above.id() == self) {
            setBlockId(game, above, BlockId::Air);
        }
    }
    lacksTop || lacksFloor ? dropBlock(game, pos, door) : followPower(game, pos, self, cause);
}

void dropDoor(Game& game, Site pos, Cell self, DropCause cause) {
    dropEach(game, pos, cause, (self.meta() & upperBit) != 0 ? 0 : 1,
             stackOf(self.id() == BlockId::IronDoor ? 330 : 324));
}

std::optional<Aabb> outline(Game& game, Site pos, BlockId /*self*/) {
    int meta = pos.meta();
    bool hasOtherHinge = false;
    if (game.rules.doorHalvesDiffer) {
        meta = (isUpper(pos) ? pos + Facing::Down : pos).meta();
        hasOtherHinge = ((isUpper(pos) ? pos : pos + Facing::Up).meta() & 1) != 0;
    }
    const int turns = (meta & openBit) == 0 ? 3 : hasOtherHinge ? 2 : 0;
    return sliceAt(horizontalFacings[static_cast<std::size_t>((meta + turns) & 3)], 3);
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::WoodenDoor, BlockId::IronDoor}, [](BlockBehaviour& block) {
        block.onUpdate = [](Game& game, Site pos, Cell self, BlockId cause) { checkHalf(game, pos, self.id(), cause); };
        block.onDrop = dropDoor;
        block.onUse = takeClick;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) {
            return pos.y() < game.rules.height - 1 && game.bears(pos + Facing::Down) &&
                   game.physicsAt(pos + Facing::Up).replaceable;
        };
        block.outline = outline;
        block.collisionBox = outlineCollision;
    });
    table.define({BlockId::WoodenDoor}, [](BlockBehaviour& block) { block.onUse = used; });
}

using enum StepKind;
constexpr VersionFlag ignoresItself = &VersionRules::doorsIgnoreThemselves;
constexpr VersionFlag answersAny = &VersionRules::doorsAnswerAnyBlock;

const Rules rules{
    {{BlockUpdate, BlockId::WoodenDoor, BlockId::IronDoor},
     "block-update: {block}",
     {{"if this is the upper half:"},
      losingLowerHalf,
      {"  hand a power source's update down", {}, {Without{ignoresItself}}},
      {"  hand any other block's update down", {}, {ignoresItself}},
      {"  stop"},
      breaking,
      {"else if the cause is a power source,", {}, {Without{answersAny}}},
      {"else if the cause is not air,", {}, {answersAny, Without{ignoresItself}}},
      {"else if powered, or by air or a source,", {}, {ignoresItself}},
      {"and it does not match its power:", {Itself{}}},
      swinging},
     "The {block} at {pos} gets {update}, and checks its other half, its floor and its power."},
    {{ActionKind::Use, BlockId::WoodenDoor},
     "use: wooden door",
     {{"for both halves:", {}, {Without{&VersionRules::doorHalvesDiffer}}},
      {"for the lower half:", {}, {&VersionRules::doorHalvesDiffer}},
      swinging}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::door
