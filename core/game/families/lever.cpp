// Levers and buttons.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::lever {
namespace {

constexpr int switchedOnBit = 8;
constexpr int buttonDelay = 20;

/// A lever on the floor can lie two ways.
std::optional<Facing> switchSupport(BlockId block, int meta) {
    return supportSideOf(block == BlockId::Lever && (meta & 7) == 6 ? 5 : meta & 7);
}

void flipSwitch(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    game.because(switching);
    setMeta(game, pos, meta ^ switchedOnBit);
    updateSwitchSurroundings(game, pos, self, switchSupport(self, meta));
}

void switchRemoved(Game& game, Site pos, BlockId self) {
    if (const int meta = pos.meta(); (meta & switchedOnBit) != 0) {
        updateSwitchSurroundings(game, pos, self, switchSupport(self, meta));
    }
}

bool canUseSide(BlockId self, Facing side) {
    return side != Facing::Up && (side != Facing::Down || self == BlockId::Lever);
}

bool holdsSwitch(const Game& game, Site pos, BlockId self, Facing side) {
    return canUseSide(self, side) && (side == Facing::Down ? game.bears(pos + side) : game.conducts(pos + side));
}

void switchPlaced(Game& game, Site pos, BlockId self, const Hand& hand) {
    const int on = pos.meta() & switchedOnBit;
    const auto holds = [&](Facing side) { return holdsSwitch(game, pos, self, side); };
    if (const Facing support = opposite(hand.face); holds(support)) {
        const int way = support == Facing::Down ? pick(game, pos, 0, 2, "the lever lies in way {drawn} of 0 and 1") : 0;
        setMeta(game, pos, metaForSupport(support) + way + on);
    } else if (self == BlockId::Lever) {
        popOff(game, pos, self);
    } else {
        const auto* const wall = std::ranges::find_if(supportSides, holds);
        setMeta(game, pos, (wall != supportSides.end() ? metaForSupport(*wall) : 1) + on);
    }
}

bool canStay(Game& game, Site pos, BlockId self) {
    const auto holds = [&](Facing side) { return holdsSwitch(game, pos, self, side); };
    // With metadata that names no side, any side will do.
    const std::optional<Facing> support = switchSupport(self, pos.meta());
    return support && canUseSide(self, *support) ? holds(*support) : std::ranges::any_of(supportSides, holds);
}

std::optional<Aabb> outline(Game& /*game*/, Site pos, BlockId self) {
    if (self == BlockId::Lever) {
        return stickOutline(pos.meta(), 0.1875F, 0.25F);
    }
    const std::optional<Facing> wall = supportSideOf(pos.meta() & 7);
    if (!wall || wall == Facing::Down) {
        return std::nullopt;
    }
    const Aabb across = axisOf(*wall) == Axis::X ? pixels(0, 6, 5, 16, 10, 11) : pixels(5, 6, 0, 11, 10, 16);
    return sliceAt(*wall, (pos.meta() & switchedOnBit) != 0 ? 1 : 2, across);
}

void buttonUsed(Game& game, Site pos, BlockId self) {
    if ((pos.meta() & switchedOnBit) == 0) {
        flipSwitch(game, pos, self);
        game.because(noReason);
        scheduleBlockTick(game, pos, self, buttonDelay);
    }
}

void buttonTicked(Game& game, Site pos, BlockId self) {
    if ((pos.meta() & switchedOnBit) != 0) {
        flipSwitch(game, pos, self);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    for (const BlockId id : {BlockId::Lever, BlockId::Button}) {
        table.define({id}, [id](BlockBehaviour& block) {
            makeSwitch(block, switchedOnBit, [id](int meta) { return switchSupport(id, meta); });
            needSupport(block, canStay);
            block.collisionBox = noCollision;
            block.outline = outline;
            block.onRemoved = switchRemoved;
            block.canPlace = [](Game& game, Site pos, BlockId self, Facing face) {
                return holdsSwitch(game, pos, self, opposite(face));
            };
            block.onPlaced = switchPlaced;
            block.onUse = id == BlockId::Lever ? flipSwitch : buttonUsed;
            block.onTick = id == BlockId::Lever ? nullptr : buttonTicked;
        });
    }
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{ActionKind::Use, BlockTick, RandomTick, Lever, Button},
     "{hook}: {block}",
     {{"if it is pressed: stop", {Itself{}}, {Action, Button}},
      {"if it is not pressed: stop", {Itself{}}, {BlockTick, RandomTick}},
      {"flip it, with updates", {switching}},
      updatingOwnNeighbours,
      updatingSupportNeighbours,
      {"schedule a tick in 20", {Schedule}, {Action, Button}}}},
    {{OnRemoved, Lever, Button},
     "on-removed: {block}",
     {{"if it was off: stop", {Itself{}}}, updatingOwnNeighbours, updatingSupportNeighbours}},
};

const Phrases phrases{
    {{SetMeta, switching, Lever, Button, hasMetaBit<8>},
     "The {block} at {pos} switches on (metadata {old meta} to {meta})."},
    {{SetMeta, switching, Lever, Button}, "The {block} at {pos} switches off (metadata {old meta} to {meta})."},
    {{Schedule, Button}, "The button at {pos} schedules a block tick {delay} from now, to spring back."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::lever
