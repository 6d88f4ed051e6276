#include "core/game/chunk_loading.h"

#include "core/game/block_interface.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/te_interface.h"
#include "core/world/te_fields.h"
#include "core/world/te_loading.h"

namespace tickscope {
namespace {

std::vector<TeRef> mappedTesInJavaOrder(Game& game, ChunkPos pos) {
    const Chunk* chunk = game.world.findChunk(pos);
    if (chunk == nullptr) {
        return {};
    }
    using Entry = std::pair<PackedPos, MappedTe>;
    std::vector<Entry> entries(chunk->teMap.begin(), chunk->teMap.end());
    const auto keyOf = [](const Entry& entry) {
        return JavaKey{javaHash(entry.first.unpacked().chunkLocal()), entry.second.order, entry.second.table};
    };
    if (!sortInJavaOrder(entries, chunk->header.mapCapacity, game.world.java(), keyOf)) {
        game.unmodelled(Gap::HashOrder, entries.front().first.unpacked(), 0);
    }
    std::vector<TeRef> tes(entries.size());
    std::ranges::transform(entries, tes.begin(), [](const Entry& entry) { return entry.second.te; });
    return tes;
}

std::vector<SavedChunk::Tick> blockTicksToSave(Game& game, ChunkPos pos) {
    std::vector<ScheduledTick> ticks;
    std::ranges::copy_if(game.world.tickQueue().ticks(), std::back_inserter(ticks),
                         [pos](const ScheduledTick& tick) { return ChunkPos::containing(tick.pos) == pos; });
    const JavaCapacity capacity = game.world.registers().tickSetCapacity;
    const JavaVersion java = game.world.java();
    const auto bucketOf = [&](const ScheduledTick& tick) { return capacity.bucketOf(javaHash(tick), java); };
    sortInJavaOrder(ticks, capacity, java,
                    [](const ScheduledTick& tick) { return JavaKey{javaHash(tick), tick.order, tick.table}; });
    // One table holds the ticks of all chunks, so those of others may be what overfills a bucket.
    std::map<std::uint32_t, std::size_t> crowds;
    for (const ScheduledTick& tick : game.world.tickQueue().ticks()) {
        ++crowds[bucketOf(tick)];
    }
    const auto shareCrowdedBucket = [&](const ScheduledTick& first, const ScheduledTick& second) {
        const std::uint32_t bucket = bucketOf(first);
        return java == JavaVersion::Java8 && bucket == bucketOf(second) && crowds[bucket] > JavaCapacity::longestChain;
    };
    if (const auto unsure = std::ranges::adjacent_find(ticks, shareCrowdedBucket); unsure != ticks.end()) {
        game.unmodelled(Gap::HashOrder, unsure->pos, 0);
    }
    std::vector<SavedChunk::Tick> saved(ticks.size());
    std::ranges::transform(ticks, saved.begin(), [&](const ScheduledTick& tick) {
        return SavedChunk::Tick{tick.pos, tick.block, tick.due - game.world.registers().time};
    });
    return saved;
}

/// A section with no block in it is not saved.
std::uint16_t sectionsToSave(const Game& game, ChunkPos pos) {
    unsigned bits = 0;
    const Chunk* chunk = game.world.findChunk(pos);
    for (std::size_t index = 0; chunk != nullptr && index < chunk->sections.size(); ++index) {
        if (chunk->sections[index] && !std::ranges::all_of(chunk->sections[index]->cells, &Cell::isAir)) {
            bits |= 1U << index;
        }
    }
    return static_cast<std::uint16_t>(bits);
}

void setChunkLoaded(Game& game, ChunkPos pos, bool loaded) {
    game.world.setChunkHeader(pos, {.allocatedSections = sectionsToSave(game, pos), .loaded = loaded});
    game.sections.reread(pos);
    ++game.cellWrites;
    ++game.layoutWrites;
}

} // namespace

void unloadChunk(Game& game, ChunkPos pos) {
    if (!game.world.isLoaded(pos)) {
        return;
    }
    auto saved = std::make_shared<SavedChunk>();
    const std::vector<TeRef> tes = mappedTesInJavaOrder(game, pos);
    for (const TeRef te : tes) {
        if (game.rules.queuesUnloadedTes) {
            noteAbout(game, StepKind::QueueUnload, te);
            game.world.append(TeListKind::Unloading, te);
            game.tell(te, TeEvent::QueuedForUnload);
        } else {
            invalidateTe(game, te);
        }
        const TileEntity& entity = game.world[te];
        saved->tes.push_back({entity.pos, withoutUnknownItems(teFromFields(entity.type(), fieldsOf(entity.data)),
                                                              game.settings.version)});
    }
    saved->entities = unloadEntities(game, pos);
    if (game.rules.savesBlockTicks) {
        saved->ticks = blockTicksToSave(game, pos);
    }
    setChunkLoaded(game, pos, false);
    for (const TeRef te : tes) {
        game.sections.setMappedTe(siteOf(game, te), TeRef::Null);
        game.tell(te, TeEvent::Unloaded);
    }
    game.world.setSavedChunk(pos, std::move(saved));
}

void reloadChunk(Game& game, ChunkPos pos) {
    const Chunk* chunk = game.world.findChunk(pos);
    if (const std::shared_ptr<const SavedChunk> saved = chunk != nullptr ? chunk->saved : nullptr) {
        game.world.setSavedChunk(pos, nullptr);
        loadChunk(game, pos, *saved);
    }
}

void loadChunk(Game& game, ChunkPos pos, const SavedChunk& saved) {
    setChunkLoaded(game, pos, true);
    for (const SavedChunk::Te& te : saved.tes) {
        setChunkBlockTe(game, game.siteOf(te.pos), constructTe(game, TeData(te.data)));
    }
    for (const SavedChunk::Tick& tick : saved.ticks) {
        queueBlockTick(game, tick.pos, tick.block, tick.delay);
    }
    for (const TeRef te : mappedTesInJavaOrder(game, pos)) {
        game.world.registers().postponing ? addToPostponed(game, te) : addToLoaded(game, te);
    }
    loadEntities(game, pos, saved.entities);
}

} // namespace tickscope
