// Trapdoors and fence gates.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::hinge {
namespace {

constexpr int openBit = 4;

Facing hingeSideOf(int meta) {
    constexpr std::array sides{Facing::South, Facing::North, Facing::East, Facing::West};
    return sides[static_cast<std::size_t>(meta & 3)];
}

/// Not every update moves a hinge, or one that a player opened would fall shut.
void followPowerOnHinge(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const bool powered = isPowered(game, pos);
    const bool listens = cause == BlockId::Air
                             ? game.rules.hingesAnswerAir
                             : game.blocks[cause].powerSource || (powered && game.rules.trapdoorsOpenOnAnyUpdate);
    if (const int meta = pos.meta(); listens && powered != ((meta & openBit) != 0)) {
        game.because(switching);
        setMeta(game, pos, meta ^ openBit);
    }
}

bool holdsTrapdoor(const Game& game, Site wall) {
    return game.conducts(wall) || wall.id() == BlockId::Glowstone;
}

void trapdoorUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    if (!holdsTrapdoor(game, pos + hingeSideOf(self.meta()))) {
        game.because(poppingOff);
        setBlockId(game, pos, BlockId::Air);
        dropBlock(game, pos, self);
    }
    // Also once it has gone, so it sets the metadata of whatever is there by now.
    followPowerOnHinge(game, pos, self, cause);
}

void trapdoorUsed(Game& game, Site pos, BlockId /*self*/) {
    game.because(switching);
    setMeta(game, pos, pos.meta() ^ openBit);
}

std::optional<Aabb> trapdoorOutline(Game& /*game*/, Site pos, BlockId /*self*/) {
    return sliceAt((pos.meta() & openBit) != 0 ? hingeSideOf(pos.meta()) : Facing::Down, 3);
}

/// It opens away from the player.
bool gateClicked(Game& game, Site pos, BlockId /*self*/, const Hand& hand) {
    const int meta = pos.meta();
    game.because(switching);
    setMeta(game, pos, (meta & (openBit | 3)) == (hand.quarter() + 2) % 4 ? hand.quarter() | openBit : meta ^ openBit);
    return true;
}

constexpr Aabb gateAlongX = pixels(0, 0, 6, 16, 16, 10);
constexpr Aabb gateAlongZ = pixels(6, 0, 0, 10, 16, 16);

std::optional<Aabb> gateCollision(Game& game, Site pos, BlockId /*self*/) {
    if ((pos.meta() & openBit) != 0) {
        return std::nullopt;
    }
    if (!game.rules.gatesObeyRedstone) {
        return fenceHigh(pos, wholeCell, false, false);
    }
    const bool isAlongX = pos.meta() == 0 || pos.meta() == 2;
    return fenceHigh(pos, isAlongX ? gateAlongX : gateAlongZ, !isAlongX, isAlongX);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Trapdoor}, [](BlockBehaviour& block) {
        block.onUpdate = trapdoorUpdated;
        block.onUse = trapdoorUsed;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing face) {
            return axisOf(face) != Axis::Y && holdsTrapdoor(game, pos - face);
        };
        block.onPlaced = [](Game& game, Site pos, BlockId, const Hand& hand) {
            setMeta(game, pos, static_cast<int>(hand.face) - 2);
        };
        block.outline = trapdoorOutline;
        block.collisionBox = outlineCollision;
    });
    table.define({BlockId::FenceGate}, [&](BlockBehaviour& block) {
        block.onClick = gateClicked;
        block.canPlace = [](Game& game, Site pos, BlockId, Facing) { return game.traitsAt(pos + Facing::Down).solid; };
        block.onPlaced = [](Game& game, Site pos, BlockId, const Hand& hand) { setMeta(game, pos, hand.quarter()); };
        block.collisionBox = gateCollision;
        if (rules.gatesObeyRedstone) {
            block.onUpdate = followPowerOnHinge;
            block.outline = [](Game&, Site pos, BlockId) {
                return std::optional(pos.meta() % 2 == 0 ? gateAlongX : gateAlongZ);
            };
        }
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockUpdate, Trapdoor, FenceGate, hasUpdateHook},
     "block-update: {block}",
     {{"if nothing holds it: become air, drop", {poppingOff}, {Trapdoor}},
      {"if the cause is a power source,"},
      {"or is a block, and it has power,", {}, {&VersionRules::trapdoorsOpenOnAnyUpdate}},
      {"or is air,", {}, {&VersionRules::hingesAnswerAir}},
      {"and it does not match its power:", {Itself{}}},
      {"  open or close, with updates", {switching}}},
     "The {block} at {pos} gets {update}, and checks its power."},
    {{ActionKind::Use, Trapdoor, FenceGate}, "use: {block}", {{"open or close, with updates", {switching}}}},
};

const Phrases phrases{
    {{SetMeta, switching, Trapdoor, FenceGate, hasMetaBit<4>}, "The {block} at {pos} opens."},
    {{SetMeta, switching, Trapdoor, FenceGate}, "The {block} at {pos} closes."},
    {{SetMeta, switching, Within(Trapdoor)},
     "{^actor} is gone, but still follows its power, and sets the metadata of the {block} at {pos} to {meta}."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::hinge
