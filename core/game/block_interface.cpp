#include "core/game/block_interface.h"

#include "core/game/te_bookkeeping.h"
#include "core/game/te_interface.h"

namespace tickscope {
namespace {

std::uint16_t detailOf(BlockId id) {
    return static_cast<std::uint16_t>(id);
}

bool isInsideWorld(const Game& game, BlockPos pos) {
    return game.isInsideHeight(pos) && game.isInsideEdge(pos);
}

std::uint16_t sectionBit(BlockPos pos) {
    return static_cast<std::uint16_t>(1U << (pos.y >> 4));
}

bool lacksSection(Game& game, BlockPos pos) {
    return game.rules.allocatesSections && game.sections.isEmptyAround(pos) &&
           (game.world.chunkHeader(ChunkPos::containing(pos)).allocatedSections & sectionBit(pos)) == 0;
}

void allocateSection(Game& game, BlockPos pos) {
    ChunkHeader header = game.world.chunkHeader(ChunkPos::containing(pos));
    header.allocatedSections |= sectionBit(pos);
    game.world.setChunkHeader(ChunkPos::containing(pos), header);
}

void runBlockHook(Game& game, StepKind kind, BlockPos pos, BlockId block, BlockBehaviour::Hook hook) {
    const Call call(game.recorder, {kind, pos, 0, detailOf(block)});
    if (hook != nullptr) {
        hook(game, pos, block);
    }
}

void recheckContainer(Game& game, BlockPos pos, BlockId removed, BlockId added) {
    if (game.blocks[added].traits.container) {
        game.because(Reason::RecheckNewContainer);
        TeRef te = getChunkBlockTe(game, pos);
        if (te == TeRef::Null) {
            game.because(Reason::PostSpareTe);
            te = constructDefaultTe(game, added);
            setBlockTe(game, game.rules.postsSpareAtLocalPosition ? pos.chunkLocal() : pos, te);
        }
        forgetSurroundings(game, te);
    } else if (added == BlockId::Air && game.blocks[removed].traits.container) {
        game.because(Reason::RecheckOldContainer);
        forgetSurroundings(game, getChunkBlockTe(game, pos));
    }
}

/// Both of the chunk's setters.
bool replaceBlock(Game& game, BlockPos pos, Cell cell, bool comparesMeta) {
    game.recorder.editPoint();
    if (!isInsideWorld(game, pos)) {
        return false;
    }
    if (!game.isChunkLoadedAt(pos)) {
        return true;
    }
    const Cell old = game.cellAt(pos);
    const Call call(game.recorder, {StepKind::SetBlock, pos, old.bits(), cell.bits()});
    if (comparesMeta ? old == cell : old.id() == cell.id()) {
        return false;
    }
    if (lacksSection(game, pos)) {
        if (cell.isAir()) {
            return false;
        }
        allocateSection(game, pos);
    }

    game.writeCell(pos, old, cell.withMeta(old.meta()));
    if (!old.isAir()) {
        runBlockHook(game, StepKind::OnRemoved, pos, old.id(), game.blocks[old.id()].onRemoved);
    }
    const Cell now = game.cellAt(pos);
    if (game.rules.setBlockStopsIfReplaced && now.id() != cell.id()) {
        return false;
    }
    if (now.meta() != cell.meta() && game.isChunkLoadedAt(pos)) {
        const Cell stored = now.withMeta(cell.meta());
        game.recorder.effect({StepKind::StoreMeta, pos, now.bits(), stored.bits()});
        game.writeCell(pos, now, stored);
    }
    if (!cell.isAir()) {
        runOnAdded(game, pos, cell.id());
    }
    if (game.rules.rechecksContainers) {
        recheckContainer(game, pos, old.id(), cell.id());
    }
    return true;
}

void announceChange(Game& game, BlockPos pos, BlockId block) {
    markDirty(game, pos);
    updateNeighbours(game, pos, block);
}

[[gnu::always_inline]] inline void updateBlock(Game& game, BlockPos pos, BlockId cause) {
    Cell cell = game.cellAt(pos);
    if (cell.isAir() || (game.recorder.editPoint() && (cell = game.cellAt(pos)).isAir())) {
        return;
    }
    const Call call(game.recorder, {StepKind::BlockUpdate, pos, detailOf(cause), detailOf(cell.id())});
    ++game.blockUpdates;
    if (const auto hook = game.blocks[cell.id()].onUpdate) {
        hook(game, pos, cell, cause);
    }
}

} // namespace

bool setBlockRaw(Game& game, BlockPos pos, Cell cell) {
    return replaceBlock(game, pos, cell, true);
}

void setBlock(Game& game, BlockPos pos, Cell cell) {
    if (setBlockRaw(game, pos, cell)) {
        announceChange(game, pos, cell.id());
    }
}

void setBlockId(Game& game, BlockPos pos, BlockId id) {
    if (replaceBlock(game, pos, Cell{id}, game.rules.idSetterComparesMeta)) {
        announceChange(game, pos, id);
    }
}

bool setMetaRaw(Game& game, BlockPos pos, int meta) {
    game.recorder.editPoint();
    if (!isInsideWorld(game, pos)) {
        return false;
    }
    if (!game.isChunkLoadedAt(pos)) {
        return !game.rules.ignoresUnchangedMeta;
    }
    const Cell old = game.cellAt(pos);
    const Cell cell = old.withMeta(meta);
    const Call call(game.recorder, {StepKind::SetMeta, pos, old.bits(), cell.bits()});
    if (old != cell) {
        if (lacksSection(game, pos)) {
            return false;
        }
        game.writeCell(pos, old, cell);
    } else if (game.rules.ignoresUnchangedMeta) {
        return false;
    }
    if (game.rules.rechecksContainers && game.blocks[cell.id()].traits.container) {
        forgetSurroundings(game, getChunkBlockTe(game, pos));
    }
    return true;
}

bool setMetaWithoutUpdates(Game& game, BlockPos pos, int meta) {
    if (!setMetaRaw(game, pos, meta)) {
        return false;
    }
    if (game.traitsAt(pos).setMetaMarksDirty) {
        markDirty(game, pos);
    }
    return true;
}

void setMeta(Game& game, BlockPos pos, int meta) {
    if (setMetaWithoutUpdates(game, pos, meta)) {
        updateNeighbours(game, pos, game.idAt(pos));
    }
}

void markDirty(Game& game, BlockPos pos) {
    game.recorder.effect({StepKind::MarkDirty, pos});
}

void updateNeighbours(Game& game, BlockPos pos, BlockId cause) {
#pragma GCC unroll 6
    for (const Facing facing : updateOrder) {
        updateBlock(game, pos + facing, cause);
    }
}

void updateAround(Game& game, BlockPos pos, BlockId cause, std::span<const Facing> order) {
    game.because(Reason::UpdateAround);
    for (const Facing facing : order) {
        updateNeighbours(game, pos + facing, cause);
    }
}

void runOnAdded(Game& game, BlockPos pos, BlockId block) {
    runBlockHook(game, StepKind::OnAdded, pos, block, game.blocks[block].onAdded);
}

void sendBlockEvent(Game& game, BlockPos pos, BlockEventData event) {
    game.recorder.editPoint();
    const BlockId block = game.idAt(pos);
    const Call call(game.recorder, {StepKind::BlockEvent, pos, std::bit_cast<std::uint32_t>(event), detailOf(block)});
    if (const auto hook = game.blocks[block].onEvent) {
        hook(game, pos, block, event);
    }
}

void scheduleBlockTick(Game& game, BlockPos pos, BlockId block, int delay) {
    if (game.isAreaLoaded(pos, 8)) {
        queueBlockTick(game, pos, block, delay);
    }
}

void queueBlockTick(Game& game, BlockPos pos, BlockId block, int delay) {
    if (!game.world.tickQueue().contains(pos, block)) {
        game.recorder.effect({StepKind::Schedule, pos, static_cast<std::uint32_t>(delay), detailOf(block)});
        game.world.schedule(pos, block, game.world.registers().time + delay);
    }
}

} // namespace tickscope
