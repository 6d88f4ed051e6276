// Trapdoors, fence gates and lamps: blocks that only take power.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr int openBit = 4;
constexpr int lampDelay = 4;

/// Not every update moves a hinge, or one that a player opened would fall shut.
void followPowerOnHinge(Game& game, Site pos, Cell /*self*/, BlockId cause) {
    const bool powered = isPowered(game, pos);
    const bool listens = cause == BlockId::Air
                             ? game.rules.hingesAnswerAir
                             : game.blocks[cause].powerSource || (powered && game.rules.trapdoorsOpenOnAnyUpdate);
    if (const int meta = pos.meta(); listens && powered != ((meta & openBit) != 0)) {
        game.because(Reason::Switch);
        setMeta(game, pos, meta ^ openBit);
    }
}

void trapdoorUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    constexpr std::array hingeSides{Facing::South, Facing::North, Facing::East, Facing::West};
    const Site hinge = pos + hingeSides[static_cast<std::size_t>(self.meta() & 3)];
    if (!game.conducts(hinge) && hinge.id() != BlockId::Glowstone) {
        game.because(Reason::PopOff);
        setBlockId(game, pos, BlockId::Air);
        dropBlock(game, pos, self);
    }
    // Also once it has gone, so it sets the metadata of whatever is there by now.
    followPowerOnHinge(game, pos, self, cause);
}

void trapdoorUsed(Game& game, Site pos, BlockId /*self*/) {
    game.because(Reason::Switch);
    setMeta(game, pos, pos.meta() ^ openBit);
}

void lampChecks(Game& game, Site pos, BlockId self) {
    if (isPowered(game, pos) == (self == BlockId::LitLamp)) {
        return;
    }
    if (self == BlockId::LitLamp) {
        scheduleBlockTick(game, pos, self, lampDelay);
    } else {
        game.because(Reason::Switch);
        setBlockId(game, pos, BlockId::LitLamp);
    }
}

void lampTicked(Game& game, Site pos, BlockId self) {
    if (self == BlockId::LitLamp && !isPowered(game, pos)) {
        game.because(Reason::Switch);
        setBlockId(game, pos, BlockId::Lamp);
    }
}

} // namespace

void definePoweredBlocks(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Trapdoor}, [](BlockBehaviour& block) {
        block.onUpdate = trapdoorUpdated;
        block.onUse = trapdoorUsed;
    });
    if (rules.hingesAnswerAir) {
        table.define({BlockId::FenceGate}, [](BlockBehaviour& block) { block.onUpdate = followPowerOnHinge; });
    }
    table.define({BlockId::Lamp, BlockId::LitLamp}, [](BlockBehaviour& block) {
        block.onAdded = lampChecks;
        block.onUpdate = [](Game& game, Site pos, Cell self, BlockId) { lampChecks(game, pos, self.id()); };
        block.onTick = lampTicked;
    });
}

} // namespace tickscope
