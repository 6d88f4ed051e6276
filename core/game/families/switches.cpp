// Levers, buttons, pressure plates and detector rails. No entity ever stands on the last two.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"

namespace tickscope {
namespace {

constexpr int switchedOnBit = 8;
constexpr int buttonDelay = 20;

/// A lever on the floor can lie two ways.
std::optional<Facing> switchSupport(BlockId block, int meta) {
    return supportSideOf(block == BlockId::Lever && (meta & 7) == 6 ? 5 : meta & 7);
}

void updateSwitchSurroundings(Game& game, Site pos, BlockId self, std::optional<Facing> support) {
    game.because(Reason::UpdateOwnNeighbours);
    updateNeighbours(game, pos, self);
    game.because(Reason::UpdateSupportNeighbours);
    updateNeighbours(game, pos + support.value_or(Facing::Down), self);
}

void flipSwitch(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    game.because(Reason::Switch);
    setMeta(game, pos, meta ^ switchedOnBit);
    updateSwitchSurroundings(game, pos, self, switchSupport(self, meta));
}

void switchRemoved(Game& game, Site pos, BlockId self) {
    if (const int meta = pos.meta(); (meta & switchedOnBit) != 0) {
        updateSwitchSurroundings(game, pos, self, switchSupport(self, meta));
    }
}

void switchUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const auto canUse = [&](Facing side) { return side != Facing::Down || self.id() == BlockId::Lever; };
    const auto holds = [&](Facing side) { return canUse(side) && game.conducts(pos + side); };
    // With metadata that names no side, any side will do.
    const std::optional<Facing> support = switchSupport(self.id(), self.meta());
    if (!(support && canUse(*support) ? holds(*support) : std::ranges::any_of(supportSides, holds))) {
        popOff(game, pos, self.id());
    }
}

void buttonUsed(Game& game, Site pos, BlockId self) {
    if ((pos.meta() & switchedOnBit) == 0) {
        flipSwitch(game, pos, self);
        game.because(Reason::None);
        scheduleBlockTick(game, pos, self, buttonDelay);
    }
}

void buttonTicked(Game& game, Site pos, BlockId self) {
    if ((pos.meta() & switchedOnBit) != 0) {
        flipSwitch(game, pos, self);
    }
}

void plateUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const Site below = pos + Facing::Down;
    if (!game.conducts(below) && (!game.rules.platesStandOnFences || below.id() != BlockId::Fence)) {
        popOff(game, pos, self.id());
    }
}

void plateRemoved(Game& game, Site pos, BlockId self) {
    if (pos.meta() != 0) {
        updateSwitchSurroundings(game, pos, self, Facing::Down);
    }
}

template <typename Support>
void makeSwitch(BlockBehaviour& block, int firstMetaOn, const Support& support) {
    block.powerSource = true;
    for (int meta = firstMetaOn; meta < 16; ++meta) {
        block.output[static_cast<std::size_t>(meta)] = {Facings::all(), support(meta)};
    }
}

} // namespace

void defineSwitches(BehaviourTable& table, const VersionRules& /*rules*/) {
    for (const BlockId id : {BlockId::Lever, BlockId::Button}) {
        table.define({id}, [id](BlockBehaviour& block) {
            makeSwitch(block, switchedOnBit, [id](int meta) { return switchSupport(id, meta); });
            block.onUpdate = switchUpdated;
            block.onRemoved = switchRemoved;
            block.onUse = id == BlockId::Lever ? flipSwitch : buttonUsed;
            block.onTick = id == BlockId::Lever ? nullptr : buttonTicked;
        });
    }
    const auto floor = [](int /*meta*/) { return Facing::Down; };
    table.define({BlockId::StonePlate, BlockId::WoodenPlate}, [&](BlockBehaviour& block) {
        makeSwitch(block, 1, floor);
        block.onUpdate = plateUpdated;
        block.onRemoved = plateRemoved;
    });
    table.define({BlockId::DetectorRail}, [&](BlockBehaviour& block) { makeSwitch(block, switchedOnBit, floor); });
}

} // namespace tickscope
