// Blocks that are no machinery, but whose hooks need no light, entities or chance.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"

namespace tickscope {
namespace {

BlockBox cubeAround(BlockPos centre, int radius) {
    return {centre - BlockPos{1, 1, 1} * radius, centre + BlockPos{1, 1, 1} * radius};
}

/// Leaves with this bit check for a log at their next random tick.
void markLeavesForDecay(Game& game, Site pos, BlockId self) {
    constexpr int checkDecayBit = 8;
    const bool isLog = self == BlockId::Log;
    const int radius = isLog ? 4 : 1;
    if (!game.isAreaLoaded(pos, radius + 1)) {
        return;
    }
    cubeAround(pos, radius).forEach([&](BlockPos nearPos) {
        const Site near = game.siteOf(nearPos);
        if (const Cell cell = near.cell();
            cell.id() == BlockId::Leaves && (!isLog || (cell.meta() & checkDecayBit) == 0)) {
            setMetaRaw(game, near, cell.meta() | checkDecayBit);
        }
    });
}

void spongeRemoved(Game& game, Site pos, BlockId /*self*/) {
    game.because(Reason::UpdateAround);
    cubeAround(pos, 2).forEach(
        [&](BlockPos near) { updateNeighbours(game, game.siteOf(near), game.siteOf(near).id()); });
}

void slabAdded(Game& game, Site pos, BlockId /*self*/) {
    const int meta = pos.meta();
    if ((pos + Facing::Down).cell() == Cell{BlockId::Slab, meta}) {
        setBlockId(game, pos, BlockId::Air);
        setBlock(game, pos + Facing::Down, Cell{BlockId::DoubleSlab, meta});
    }
}

void ladderUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    if (self.meta() < 2 || self.meta() > 5 || !game.conducts(pos - static_cast<Facing>(self.meta()))) {
        popOff(game, pos, self.id());
    }
}

void snowUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    const BlockId floor = (pos + Facing::Down).id();
    if (!game.blocks[floor].traits.opaque && (!game.rules.snowLiesOnLeaves || floor != BlockId::Leaves)) {
        popOff(game, pos, self.id());
    }
}

void cakeUpdated(Game& game, Site pos, Cell self, BlockId /*cause*/) {
    if (!game.traitsAt(pos + Facing::Down).solid) {
        popOff(game, pos, self.id());
    }
}

void farmlandUpdated(Game& game, Site pos, Cell /*self*/, BlockId /*cause*/) {
    if (game.traitsAt(pos + Facing::Up).solid) {
        setBlockId(game, pos, BlockId::Dirt);
    }
}

void redstoneOreUsed(Game& game, Site pos, BlockId /*self*/) {
    setBlockId(game, pos, BlockId::LitRedstoneOre);
}

} // namespace

void defineTerrain(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    table.define({Log, Leaves}, [](BlockBehaviour& block) { block.onRemoved = markLeavesForDecay; });
    table.define({Sponge}, [](BlockBehaviour& block) { block.onRemoved = spongeRemoved; });
    if (rules.slabsMergeWhenAdded) {
        table.define({Slab, DoubleSlab}, [](BlockBehaviour& block) { block.onAdded = slabAdded; });
    }
    table.define({Ladder}, [](BlockBehaviour& block) { block.onUpdate = ladderUpdated; });
    table.define({SnowLayer}, [](BlockBehaviour& block) { block.onUpdate = snowUpdated; });
    table.define({Cake}, [](BlockBehaviour& block) { block.onUpdate = cakeUpdated; });
    table.define({Farmland}, [](BlockBehaviour& block) { block.onUpdate = farmlandUpdated; });
    table.define({RedstoneOre}, [](BlockBehaviour& block) { block.onUse = redstoneOreUsed; });
}

} // namespace tickscope
