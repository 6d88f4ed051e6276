// Torches and redstone torches.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/attachment.h"
#include "core/game/families/families.h"
#include "core/game/materials.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr int torchDelay = 2;
constexpr int togglesToBurnOut = 8;
constexpr std::array torchUpdateOrder{Facing::Down, Facing::Up,    Facing::West,
                                      Facing::East, Facing::North, Facing::South};

bool holdsTorch(Game& game, Site torch, Facing side) {
    const Site pos = torch + side;
    if (game.conducts(pos) ||
        (game.rules.torchesTrustUnloadedCells && !(game.rules.isInsideEdge(pos) && pos.isChunkLoaded()))) {
        return true;
    }
    if (side != Facing::Down) {
        return false;
    }
    const Cell floor = pos.cell();
    const bool isUpsideDownStairs = isStairs(floor.id()) && (floor.meta() & 4) != 0;
    return floor.id() == BlockId::Fence || floor.id() == BlockId::NetherFence ||
           (game.rules.torchesStandOnGlassAndStairs && (floor.id() == BlockId::Glass || isUpsideDownStairs));
}

const Facing* findTorchSupport(Game& game, Site pos) {
    return std::ranges::find_if(supportSides, [&](Facing side) { return holdsTorch(game, pos, side); });
}

/// Returns whether anything at all could hold it.
bool popIfNothingHolds(Game& game, Site pos, BlockId self) {
    if (findTorchSupport(game, pos) != supportSides.end()) {
        return true;
    }
    if (!game.rules.torchesCheckBeforeDropping || pos.id() == self) {
        popOff(game, pos, self);
    }
    return false;
}

void torchAdded(Game& game, Site pos, BlockId self) {
    if (const Facing* support = findTorchSupport(game, pos); support != supportSides.end()) {
        game.because(Reason::ChooseSupport);
        setMeta(game, pos, static_cast<int>(support - supportSides.begin()) + 1);
    }
    popIfNothingHolds(game, pos, self);
}

void torchUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const std::optional<Facing> support = supportSideOf(self.meta());
    if (!(support && holdsTorch(game, pos, *support)) && popIfNothingHolds(game, pos, self.id()) && support) {
        popOff(game, pos, self.id());
    }
}

void updateAroundIfLit(Game& game, Site pos, BlockId self) {
    if (self == BlockId::RedstoneTorch) {
        updateAround(game, pos, self, torchUpdateOrder);
    }
}

void redstoneTorchAdded(Game& game, Site pos, BlockId self) {
    if (pos.meta() == 0) {
        torchAdded(game, pos, self);
    }
    updateAroundIfLit(game, pos, self);
}

void redstoneTorchUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    torchUpdated(game, pos, self, cause);
    game.because(Reason::None);
    scheduleBlockTick(game, pos, self.id(), torchDelay);
}

void redstoneTorchTicked(Game& game, Site pos, BlockId self) {
    const int meta = pos.meta();
    const int time = game.world.registers().time;
    const bool supportPowered = isPowered(game, pos, supportSideOf(meta));
    const auto& toggles = game.world.torchToggles();
    while (!toggles.empty() && time - toggles.front().time > game.rules.torchBurnoutWindow) {
        game.world.forgetOldestTorchToggle();
    }
    game.because(Reason::Switch);
    if (self == BlockId::RedstoneTorch) {
        if (supportPowered) {
            setBlock(game, pos, Cell{BlockId::UnlitRedstoneTorch, meta});
            game.world.addTorchToggle({pos, time});
        }
    } else if (!supportPowered && game.world.torchTogglesAt(pos) < togglesToBurnOut) {
        setBlock(game, pos, Cell{BlockId::RedstoneTorch, meta});
    }
}

} // namespace

void defineTorches(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.define({BlockId::Torch}, [](BlockBehaviour& block) {
        block.onAdded = torchAdded;
        block.onUpdate = torchUpdated;
    });
    table.define({BlockId::UnlitRedstoneTorch, BlockId::RedstoneTorch}, [](BlockBehaviour& block) {
        block.powerSource = true;
        block.onAdded = redstoneTorchAdded;
        block.onRemoved = updateAroundIfLit;
        block.onUpdate = redstoneTorchUpdated;
        block.onTick = redstoneTorchTicked;
    });
    table.define({BlockId::RedstoneTorch}, [](BlockBehaviour& block) {
        for (int meta = 0; PowerOutput & output : block.output) {
            output = {Facings::allBut(supportSideOf(meta++)), Facing::Up};
        }
    });
}

} // namespace tickscope
