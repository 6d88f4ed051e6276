#include "core/game/block_interface.h"

#include "core/game/client/undo_list.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/te_interface.h"

namespace tickscope {
namespace {

std::uint16_t detailOf(BlockId id) {
    return static_cast<std::uint16_t>(id);
}

std::uint16_t sectionBit(Site pos) {
    return static_cast<std::uint16_t>(1U << (pos.y() >> 4));
}

bool lacksSection(const Game& game, Site pos) {
    return game.rules.allocatesSections && SectionCache::isInEmptySection(pos) &&
           (game.world.chunkHeader(ChunkPos::containing(pos)).allocatedSections & sectionBit(pos)) == 0;
}

[[gnu::noinline]] void allocateSection(Game& game, Site pos) {
    ChunkHeader header = game.world.chunkHeader(ChunkPos::containing(pos));
    header.allocatedSections |= sectionBit(pos);
    game.world.setChunkHeader(ChunkPos::containing(pos), header);
}

void runBlockHook(Game& game, StepKind kind, Site pos, BlockId block, BlockBehaviour::Hook hook) {
    const Call call(game.recorder, SiteStep{kind, pos, 0, detailOf(block)});
    if (hook != nullptr) {
        hook(game, pos, block);
    }
}

[[gnu::noinline]] void recheckContainer(Game& game, Site pos, BlockId removed, BlockId added) {
    if (game.blocks[added].traits.container) {
        game.because(recheckingNewContainer);
        TeRef te = getChunkBlockTe(game, pos);
        if (te == TeRef::Null) {
            game.because(postingSpareTe);
            te = constructDefaultTe(game, added);
            setBlockTe(game, game.rules.postsSpareAtLocalPosition ? game.siteOf(BlockPos(pos).chunkLocal()) : pos, te);
        }
        forgetSurroundings(game, te);
    } else if (added == BlockId::Air && game.blocks[removed].traits.container) {
        game.because(recheckingOldContainer);
        forgetSurroundings(game, getChunkBlockTe(game, pos));
    }
}

enum class Setter : bool { IdOnly, IdAndMeta };

/// What a client does about the old block, where a server runs on-removed.
[[gnu::noinline]] void removeOnClient(Game& game, Site pos, BlockId old, BlockId added, Setter setter) {
    if (setter == Setter::IdOnly && game.rules.idSetterRunsOnRemoved) {
        runBlockHook(game, StepKind::OnRemoved, pos, old, game.blocks[old].onRemoved);
    } else if (game.rules.setterRemovesTe && game.blocks[old].traits.container &&
               (old != added || game.rules.metaChangeRemovesTe)) {
        game.because(removingReplacedTe);
        removeBlockTe(game, pos);
        game.because(noReason);
    }
}

/// Both of the chunk's setters.
bool replaceBlock(Game& game, Site pos, Cell cell, Setter setter) {
    game.recorder.editPoint();
    if (!pos.isLive()) [[unlikely]] {
        if (pos.isAlias() && pos.isInsideWorld()) {
            return replaceBlock(game, game.sections.asChunkSees(pos), cell, setter);
        }
        // An unloaded chunk stores nothing, but says that it did.
        return pos.isInsideWorld();
    }
    const Cell old = pos.cell();
    const Call call(game.recorder, SiteStep{StepKind::SetBlock, pos, old.bits(), cell.bits()});
    if (setter == Setter::IdAndMeta || game.rules.idSetterComparesMeta ? old == cell : old.id() == cell.id()) {
        return false;
    }
    if (lacksSection(game, pos)) {
        if (cell.isAir()) {
            return false;
        }
        allocateSection(game, pos);
    }

    game.writeCell(pos, cell.withMeta(old.meta()));
    if (game.rules.isClient && !old.isAir()) [[unlikely]] {
        removeOnClient(game, pos, old.id(), cell.id(), setter);
    } else if (!old.isAir()) {
        runBlockHook(game, StepKind::OnRemoved, pos, old.id(), game.blocks[old.id()].onRemoved);
    }
    const Cell now = pos.cell();
    if (game.rules.setBlockStopsIfReplaced && now.id() != cell.id()) {
        return false;
    }
    if (now.meta() != cell.meta() && pos.isChunkLoaded()) {
        const Cell stored = now.withMeta(cell.meta());
        game.recorder.effect(SiteStep{StepKind::StoreMeta, pos, now.bits(), stored.bits()});
        game.writeCell(pos, stored);
    }
    if (!cell.isAir() && (setter == Setter::IdAndMeta ? game.rules.fullSetterRunsOnAdded : !game.rules.isClient)) {
        runOnAdded(game, pos, cell.id());
    }
    if (game.rules.rechecksContainers) {
        recheckContainer(game, pos, old.id(), cell.id());
    }
    return true;
}

bool setMetaInChunk(Game& game, Site pos, int meta) {
    game.recorder.editPoint();
    if (!pos.isLive()) [[unlikely]] {
        if (pos.isAlias() && pos.isInsideWorld()) {
            return setMetaInChunk(game, game.sections.asChunkSees(pos), meta);
        }
        // An unloaded chunk stores nothing, but says that it did.
        return pos.isInsideWorld() && !game.rules.ignoresUnchangedMeta;
    }
    const Cell old = pos.cell();
    const Cell cell = old.withMeta(meta);
    const Call call(game.recorder, SiteStep{StepKind::SetMeta, pos, old.bits(), cell.bits()});
    if (old != cell) {
        if (lacksSection(game, pos)) {
            return false;
        }
        game.writeCell(pos, cell);
    } else if (game.rules.ignoresUnchangedMeta) {
        return false;
    }
    if (game.rules.rechecksContainers && game.blocks[cell.id()].traits.container) {
        forgetSurroundings(game, getChunkBlockTe(game, pos));
    }
    return true;
}

/// The world's setters, around the chunk's. A client notes what it changes by its own rules, to take it back later.
template <typename Set>
[[gnu::always_inline]] inline bool changeLocally(Game& game, Site pos, const Set& setInChunk) {
    const Cell old = pos.cell();
    const bool changes = setInChunk();
    if (game.rules.undoesLocalChanges && changes) [[unlikely]] {
        noteUndo(game, pos, old);
    }
    return changes;
}

void runBlockEvent(Game& game, Site pos, BlockEventData event) {
    game.recorder.editPoint();
    const BlockId block = pos.id();
    const Call call(game.recorder,
                    SiteStep{StepKind::BlockEvent, pos, std::bit_cast<std::uint32_t>(event), detailOf(block)});
    if (const auto hook = game.blocks[block].onEvent) {
        hook(game, pos, block, event);
    }
}

void announceChange(Game& game, Site pos, BlockId block) {
    markDirty(game, pos);
    updateNeighbours(game, pos, block);
}

[[gnu::always_inline]] inline void updateBlock(Game& game, Site pos, BlockId cause) {
    game.recorder.editPoint();
    const Cell cell = pos.cell();
    if (cell.isAir()) {
        return;
    }
    const Call call(game.recorder, SiteStep{StepKind::BlockUpdate, pos, detailOf(cause), detailOf(cell.id())});
    ++game.blockUpdates;
    if (const auto hook = game.blocks[cell.id()].onUpdate) {
        hook(game, pos, cell, cause);
    }
}

} // namespace

bool setBlockInChunk(Game& game, Site pos, Cell cell) {
    return replaceBlock(game, pos, cell, Setter::IdAndMeta);
}

bool setBlockRaw(Game& game, Site pos, Cell cell) {
    return changeLocally(game, pos, [&] { return setBlockInChunk(game, pos, cell); });
}

bool setBlock(Game& game, Site pos, Cell cell) {
    const bool changes = setBlockRaw(game, pos, cell);
    if (changes) {
        announceChange(game, pos, cell.id());
    }
    return changes;
}

bool setBlockId(Game& game, Site pos, BlockId id) {
    const bool changes = changeLocally(game, pos, [&] { return replaceBlock(game, pos, Cell{id}, Setter::IdOnly); });
    if (changes) {
        announceChange(game, pos, id);
    }
    return changes;
}

bool setMetaRaw(Game& game, Site pos, int meta) {
    return changeLocally(game, pos, [&] { return setMetaInChunk(game, pos, meta); });
}

bool setMetaWithoutUpdates(Game& game, Site pos, int meta) {
    if (!setMetaRaw(game, pos, meta)) {
        return false;
    }
    if (game.traitsAt(pos).setMetaMarksDirty) {
        markDirty(game, pos);
    }
    return true;
}

void setMeta(Game& game, Site pos, int meta) {
    if (setMetaWithoutUpdates(game, pos, meta)) {
        updateNeighbours(game, pos, pos.id());
    }
}

void markDirty(Game& game, Site pos) {
    if (game.rules.isClient) [[unlikely]] {
        return;
    }
    game.recorder.effect(SiteStep{StepKind::MarkDirty, pos});
    if (game.isWatched) [[unlikely]] {
        game.layer->cellMarked(pos);
    }
}

[[gnu::noinline]] void updateNeighbours(Game& game, Site pos, BlockId cause) {
    if (game.world.registers().updatesSuppressed || game.rules.isClient) [[unlikely]] {
        return;
    }
#pragma GCC unroll 6
    for (const Facing facing : updateOrder) {
        if (const Site next = pos + facing; next.cell() != Cell{}) {
            updateBlock(game, next, cause);
        }
    }
}

void suppressUpdates(Game& game, bool suppressed) {
    game.world.editRegisters([&](Registers& registers) { registers.updatesSuppressed = suppressed; });
}

void updateAround(Game& game, Site pos, BlockId cause, std::span<const Facing> order) {
    game.because(updatingAround);
    for (const Facing facing : order) {
        updateNeighbours(game, pos + facing, cause);
    }
}

void runOnAdded(Game& game, Site pos, BlockId block) {
    runBlockHook(game, StepKind::OnAdded, pos, block, game.blocks[block].onAdded);
}

void runRandomTick(Game& game, Site pos) {
    game.recorder.editPoint();
    if (const BlockBehaviour& block = game.blocks[pos.id()]; block.physics.takesRandomTicks) {
        runBlockHook(game, StepKind::RandomTick, pos, pos.id(), block.onTick);
    }
}

void sendBlockEvent(Game& game, Site pos, BlockEventData event) {
    runBlockEvent(game, pos, event);
    if (game.isWatched) [[unlikely]] {
        game.layer->blockEventReturned(pos, event);
    }
}

bool scheduleBlockTick(Game& game, Site pos, BlockId block, int delay) {
    return !game.rules.isClient && game.isAreaLoaded(pos, 8) && queueBlockTick(game, pos, block, delay);
}

bool queueBlockTick(Game& game, BlockPos pos, BlockId block, int delay) {
    const bool isNew = !game.world.tickQueue().contains(pos, block);
    if (isNew) {
        game.recorder.effect({StepKind::Schedule, pos, static_cast<std::uint32_t>(delay), detailOf(block)});
        game.world.schedule(pos, block, game.world.registers().time + delay);
    }
    return isNew;
}

} // namespace tickscope
