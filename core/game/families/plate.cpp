// Pressure plates and the detector rail: blocks that sense entities. No mob or player ever stands on them.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/families/track.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::plate {
namespace {

constexpr Reason alreadyOn{"if it is on: stop", "{entity} touches the {block} at {pos}, which is on already."};
constexpr Reason sensingNothing{"look for entities on it",
                                "The {block} at {pos} {is called}, and finds nothing on it that counts."};
constexpr Reason pressing{"if there are some: switch on",
                          "The {block} at {pos} has an entity on it, so it switches on.", StepKind::SetMeta};
constexpr Reason releasing{"if there are none: switch off",
                           "The {block} at {pos} has nothing on it any more, so it switches off.", StepKind::SetMeta};
constexpr Reason checkingLater{"if it is pressed: look again in 20 ticks",
                               "The {block} at {pos} schedules a block tick {delay} from now, to look again.",
                               StepKind::Schedule};

bool isOn(Cell self) {
    return self.id() == BlockId::DetectorRail ? (self.meta() & railOnBit) != 0 : self.meta() == 1;
}

bool senses(const Game& game, BlockPos pos, BlockId self) {
    constexpr float margin = 0.125F;
    const bool isDetector = self == BlockId::DetectorRail;
    const double top = isDetector && game.rules.detectorRailsLookHigh ? floatSum(pos.y + 1, -margin) : pos.y + 0.25;
    bool found = false;
    forEachEntityIn(game, insetCell(pos, margin, top), [&](EntityRef entity) {
        found = found || (isDetector ? game.world[entity].type() == EntityType::Cart : self == BlockId::WoodenPlate);
    });
    return found;
}

void followEntities(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    const bool isPressed = senses(game, pos, self);
    if (isPressed != isOn(Cell{self, meta})) {
        game.because(isPressed ? pressing : releasing);
        setMeta(game, pos, self == BlockId::DetectorRail ? meta ^ railOnBit : int{isPressed});
        updateSwitchSurroundings(game, pos, self, Facing::Down);
    }
    if (isPressed) {
        game.because(checkingLater);
        scheduleBlockTick(game, pos, self, 20);
    } else {
        game.decide(sensingNothing);
    }
}

void touched(Game& game, Site pos, BlockId self, const EntityEdit& /*entity*/) {
    isOn(pos.cell()) ? game.decide(alreadyOn) : followEntities(game, pos, self);
}

void ticked(Game& game, Site pos, BlockId self) {
    if (self == BlockId::DetectorRail ? isOn(pos.cell()) : pos.meta() != 0) {
        followEntities(game, pos, self);
    }
}

void removed(Game& game, Site pos, BlockId self) {
    if (pos.meta() != 0) {
        updateSwitchSurroundings(game, pos, self, Facing::Down);
    }
}

bool canStay(Game& game, Site pos, BlockId /*self*/) {
    const Site below = pos + Facing::Down;
    return game.bears(below) || (game.rules.platesStandOnFences && below.id() == BlockId::Fence);
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    const auto floor = [](int /*meta*/) { return Facing::Down; };
    table.define({BlockId::StonePlate, BlockId::WoodenPlate}, [&](BlockBehaviour& block) {
        makeSwitch(block, 1, floor);
        needSupport(block, canStay);
        block.canPlace = isPlacedWhereItCanStay;
        block.onRemoved = removed;
        block.collisionBox = noCollision;
        block.outline = [](Game&, Site pos, BlockId) {
            return std::optional(pixels(1, 0, 1, 15, pos.meta() == 1 ? 0.5 : 1, 15));
        };
    });
    table.define({BlockId::DetectorRail}, [&](BlockBehaviour& block) { makeSwitch(block, railOnBit, floor); });
    table.define({BlockId::StonePlate, BlockId::WoodenPlate, BlockId::DetectorRail}, [](BlockBehaviour& block) {
        block.onTouch = touched;
        block.onTick = ticked;
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{Touch, BlockTick, RandomTick, StonePlate, WoodenPlate, DetectorRail},
     "{hook}: {block}",
     {{alreadyOn, {Touch}},
      {"if it is off: stop", {Itself{}, noReason}, {BlockTick, RandomTick}},
      sensingNothing,
      {"only mobs and players count", {}, {StonePlate}},
      {"only carts count", {}, {DetectorRail}},
      pressing,
      releasing,
      updatingOwnNeighbours,
      updatingSupportNeighbours,
      checkingLater}},
    {{OnRemoved, StonePlate, WoodenPlate},
     "on-removed: {block}",
     {{"if it was off: stop", {Itself{}}}, updatingOwnNeighbours, updatingSupportNeighbours}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::plate
