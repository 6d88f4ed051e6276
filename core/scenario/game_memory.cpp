#include "core/scenario/game_memory.h"

#include "core/game/version_rules.h"
#include "core/scenario/unsaved_values.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/terrain.h"
#include "core/world/te_fields.h"

#include <deque>

namespace tickscope {
namespace {

bool isWithin(const std::optional<BlockBox>& box, BlockPos pos) {
    return !box || box->contains(pos);
}

TeData asLoaded(const TeData& data) {
    return teFromFields(typeOf(data), fieldsOf(data));
}

/// In the order in which their keys were put. Only the order within a chunk matters.
std::vector<TeRef> mappedTesOf(const Chunk& chunk) {
    std::map<std::uint32_t, TeRef> byOrder;
    for (const auto& [pos, mapped] : chunk.teMap) {
        byOrder.emplace(mapped.order, mapped.te);
    }
    std::vector<TeRef> tes;
    std::ranges::transform(byOrder, std::back_inserter(tes), [](const auto& entry) { return entry.second; });
    return tes;
}

/// All TEs of the loaded chunks of `world`, which may be `rebuilt` itself.
std::vector<RememberedTe> tesOf(const World& world, const World& rebuilt, const World& original,
                                const std::optional<BlockBox>& box) {
    std::vector<TeRef> all = world.loaded().toVector();
    std::map<TeRef, std::uint32_t> mapOrders;
    std::map<TeRef, std::uint8_t> mapTables;
    for (const Chunk& chunk : world.chunks()) {
        for (const auto& [pos, mapped] : chunk.teMap) {
            mapTables[mapped.te] = mapped.table;
        }
        for (std::uint32_t order = 0; const TeRef te : mappedTesOf(chunk)) {
            mapOrders[te] = isWithin(box, world[te].pos) ? ++order : 0;
            if (!world.loaded().contains(te)) {
                all.push_back(te);
            }
        }
    }
    std::map<TeRef, std::uint32_t> numbers;
    std::vector<RememberedTe> tes;
    for (const TeRef ref : all) {
        const TileEntity& te = world[ref];
        if (!isWithin(box, te.pos) || (te.mapped && !original.isLoaded(ChunkPos::containing(te.pos)))) {
            continue;
        }
        const auto [number, isNew] = numbers.emplace(ref, numbers.size() + 1);
        RememberedTe& entry = tes.emplace_back(RememberedTe{te.pos, number->second});
        if (isNew) {
            const TeRef there = rebuilt.mappedTe(te.pos);
            const TeData loaded = asLoaded(te.data);
            if (!te.mapped || there == TeRef::Null || asLoaded(rebuilt[there].data) != loaded) {
                entry.own = loaded;
            }
            entry.unsaved =
                unsavedOf(TeInMemory{te.data, te.invalid, te.hasWorld, world.loaded().contains(ref),
                                     world.list(TeListKind::Unloading).contains(ref), mapOrders[ref], mapTables[ref]},
                          TeInMemory{loaded});
        }
    }
    return tes;
}

std::vector<RememberedEntity> entitiesOf(const World& world, const World& rebuilt) {
    std::vector<RememberedEntity> entities;
    const std::vector<EntityRef> loaded = rebuilt.entities().toVector();
    auto next = loaded.begin();
    // Those that the start state has come in the same order.
    for (const EntityRef ref : world.entities().toVector()) {
        if (next != loaded.end() && rebuilt[*next].pos == world[ref].pos) {
            entities.push_back({world[ref].pos, unsavedOf(world[ref], rebuilt[*next++])});
        }
    }
    const bool saysNothing = std::ranges::all_of(entities, [](const auto& entity) { return entity.unsaved.empty(); });
    return saysNothing ? std::vector<RememberedEntity>{} : entities;
}

std::vector<RememberedChunk> chunksOf(const World& world, const World& rebuilt, const VersionRules& rules,
                                      const std::optional<BlockBox>& box) {
    std::vector<RememberedChunk> chunks;
    for (const Chunk& chunk : world.chunks()) {
        if ((box && !overlaps(*box, boxOfChunks(chunk.pos, chunk.pos))) || !(chunk.header.loaded || chunk.saved)) {
            continue;
        }
        const ChunkHeader loaded = rebuilt.chunkHeader(chunk.pos);
        ChunkHeader header = chunk.header;
        header.allocatedSections = rules.allocatesSections ? header.allocatedSections : loaded.allocatedSections;
        RememberedChunk entry{chunk.pos, unsavedOf(header, loaded)};
        if (chunk.saved) {
            std::ranges::copy_if(chunk.saved->ticks, std::back_inserter(entry.ticks),
                                 [&](const SavedChunk::Tick& tick) { return isWithin(box, tick.pos); });
            std::ranges::copy_if(
                chunk.saved->entities, std::back_inserter(entry.entities),
                [&](const SavedEntity& entity) { return isStorable(entity) && isWithin(box, entity.pos.cell()); });
        }
        if (!entry.unsaved.empty()) {
            chunks.push_back(std::move(entry));
        }
    }
    std::ranges::sort(chunks, {}, &RememberedChunk::pos);
    return chunks;
}

void recallTes(World& world, const std::vector<RememberedTe>& tes) {
    const std::vector<TeRef> before = world.loaded().toVector();
    world.clear(TeListKind::Loaded);
    std::map<std::uint32_t, TeRef> byNumber;
    std::set<TeRef> settled;
    std::multimap<std::uint32_t, std::pair<TeRef, std::uint8_t>> toMap;
    for (const RememberedTe& entry : tes) {
        if (const auto again = byNumber.find(entry.number); again != byNumber.end()) {
            world.append(TeListKind::Loaded, again->second);
            continue;
        }
        const TeRef te = entry.own ? world.construct(TeData(*entry.own)) : world.mappedTe(entry.pos);
        if (te == TeRef::Null || !settled.insert(te).second) {
            continue;
        }
        byNumber[entry.number] = te;
        const TeInMemory state = withUnsaved(TeInMemory{world[te].data}, entry.unsaved);
        world.setData(te, state.data);
        world.setPlacement(te, entry.pos, state.invalid, state.hasWorld);
        if (state.listed) {
            world.append(TeListKind::Loaded, te);
        }
        if (state.queued) {
            world.append(TeListKind::Unloading, te);
        }
        if (state.mapOrder != 0 && world.isLoaded(ChunkPos::containing(entry.pos))) {
            toMap.emplace(state.mapOrder, std::pair(te, state.mapTable));
        }
    }
    for (const auto& [order, entry] : toMap) {
        const auto [te, table] = entry;
        settled.insert(world.setMappedTe(world[te].pos, TeRef::Null));
        world.setMappedTe(world[te].pos, te);
        if (table != 0) {
            world.recallTableOfMappedTe(world[te].pos, table);
        }
    }
    // These were placed after the memory was taken.
    for (const TeRef te : before) {
        if (!settled.contains(te)) {
            world.append(TeListKind::Loaded, te);
        }
    }
}

void recallEntities(World& world, const std::vector<RememberedEntity>& entities) {
    std::map<std::array<double, 3>, std::deque<const Unsaved*>> byPos;
    for (const auto& [pos, unsaved] : entities) {
        byPos[{pos.x, pos.y, pos.z}].push_back(&unsaved);
    }
    for (const EntityRef ref : world.entities().toVector()) {
        const EntityEdit entity(world, ref);
        if (auto& waiting = byPos[{entity->pos.x, entity->pos.y, entity->pos.z}]; !waiting.empty()) {
            Entity recalled = withUnsaved(*entity, *waiting.front());
            waiting.pop_front();
            const EntityShelf shelf = std::exchange(recalled.shelf, entity->shelf);
            *entity = std::move(recalled);
            entity.file(shelf, true);
        }
    }
}

/// Its TEs go to disk, and leave no trace in the lists.
void putAway(World& world, const RememberedChunk& chunk) {
    auto saved = std::make_shared<SavedChunk>(SavedChunk{.ticks = chunk.ticks, .entities = chunk.entities});
    const Chunk* const stored = world.findChunk(chunk.pos);
    for (const TeRef te : stored != nullptr ? mappedTesOf(*stored) : std::vector<TeRef>{}) {
        saved->tes.push_back({world[te].pos, world[te].data});
        world.setMappedTe(world[te].pos, TeRef::Null);
        while (world.loaded().contains(te)) {
            world.erase(TeListKind::Loaded, world.loaded().indexOf(te));
        }
    }
    world.setSavedChunk(chunk.pos, std::move(saved));
}

} // namespace

GameMemory memoryOf(const World& world, const World& rebuilt, const VersionRules& rules,
                    const std::optional<BlockBox>& box) {
    GameMemory memory{.chunks = chunksOf(world, rebuilt, rules, box),
                      .tes = tesOf(world, rebuilt, world, box),
                      .entities = entitiesOf(world, rebuilt)};
    Registers registers = world.registers();
    registers.entitiesFiled = memory.entities.empty() ? rebuilt.registers().entitiesFiled : registers.entitiesFiled;
    memory.game = unsavedOf(registers, rebuilt.registers());
    if (memory.tes == tesOf(rebuilt, rebuilt, world, {})) {
        memory.tes.clear();
    }
    for (const TorchToggle& toggle : world.torchToggles()) {
        if (isWithin(box, toggle.pos)) {
            memory.torches.emplace_back(toggle.pos, registers.time - toggle.time);
        }
    }
    for (std::size_t id = 0; id < blockIdCount; ++id) {
        if (const Aabb* shared = world.sharedBox(static_cast<BlockId>(id))) {
            memory.sharedBoxes.emplace_back(static_cast<BlockId>(id), *shared);
        }
    }
    return memory;
}

void recall(World& start, const GameMemory& memory) {
    start.editRegisters([&](Registers& registers) { registers = withUnsaved(registers, memory.game); });
    for (const auto& [pos, ago] : memory.torches) {
        start.addTorchToggle({pos, -ago});
    }
    for (const auto& [block, box] : memory.sharedBoxes) {
        start.setSharedBox(block, box);
    }
    for (const RememberedChunk& chunk : memory.chunks) {
        const ChunkHeader built = start.chunkHeader(chunk.pos);
        if (!built.loaded) {
            continue;
        }
        ChunkHeader header = withUnsaved(built, chunk.unsaved);
        header.allocatedSections |= built.allocatedSections;
        if (!header.loaded) {
            putAway(start, chunk);
        }
        start.setChunkHeader(chunk.pos, header);
    }
    if (!memory.tes.empty()) {
        recallTes(start, memory.tes);
    }
    if (!memory.entities.empty()) {
        recallEntities(start, memory.entities);
    }
}

} // namespace tickscope
