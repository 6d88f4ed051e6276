// World's setters, and how each write is made and taken back.
#include "core/world/world.h"

#include <atomic>

namespace tickscope {

template <typename Write>
void World::commit(const Write& write) {
    if (m_log != nullptr) {
        log(write);
    }
    apply(write, Direction::Forward);
}

void World::replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) {
    forEachWrite(log, first, last, direction, [&](const auto& write) {
        if constexpr (requires { apply(write, direction, log); }) {
            apply(write, direction, log);
        } else {
            apply(write, direction);
        }
    });
    for (const LayerSlot& slot : m_layers) {
        if (LayerState* state = slot.get()) {
            state->replay(log, first, last, direction);
        }
    }
}

Chunk& World::chunkFor(ChunkPos pos) {
    std::uint32_t& guess = m_recentChunks[recentSlotOf(pos)];
    if (guess == 0 || m_chunks[guess - 1].pos != pos) [[unlikely]] {
        guess = findOrAddChunk(pos) + 1;
    }
    return m_chunks[guess - 1];
}

std::uint32_t World::findOrAddChunk(ChunkPos pos) {
    const auto [entry, isNew] = m_chunkIndex.try_emplace(pos, static_cast<std::uint32_t>(m_chunks.size()));
    if (isNew) {
        m_chunks.push_back({.pos = pos, .header = {.loaded = !isBounded()}});
        m_unloadedChunks += int{isBounded()};
    }
    return entry->second;
}

Section* World::setCell(BlockPos pos, Cell cell) {
    if (m_log != nullptr && storedCell(pos) != cell) {
        log(CellWrite{pos, {storedCell(pos), cell}});
    }
    Chunk& chunk = chunkFor(ChunkPos::containing(pos));
    storeCell(chunk, pos, cell);
    return chunk.sections[static_cast<std::size_t>(pos.y >> 4)].get();
}

void World::storeCell(Chunk& chunk, BlockPos pos, Cell cell) {
    std::shared_ptr<Section>& section = chunk.sections[static_cast<std::size_t>(pos.y >> 4)];
    const Cell old = section ? section->at(pos) : Cell{};
    if (old == cell) {
        return;
    }
    if (!section) {
        section = std::make_shared<Section>();
    } else if (section.use_count() > 1) {
        section = std::make_shared<Section>(*section);
    }
    // Another thread may have read this section just before it let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
    section->store(Section::indexOf(pos), cell);
    if (section->filled == 0) {
        section.reset();
    }
}

void World::apply(const CellWrite& write, Direction direction) {
    storeCell(chunkFor(ChunkPos::containing(write.pos)), write.pos, write.cell.towards(direction));
}

void World::adoptSections(ChunkPos pos, const Chunk::Sections& sections) {
    chunkFor(pos).sections = sections;
}

void World::bound(std::set<ChunkPos> beyond) {
    m_beyond = std::make_shared<const std::set<ChunkPos>>(std::move(beyond));
}

void World::setChunkHeader(ChunkPos pos, ChunkHeader header) {
    if (const ChunkHeader old = chunkHeader(pos); old != header) {
        commit(ChunkHeaderWrite{pos, {old, header}});
    }
}

void World::apply(const ChunkHeaderWrite& write, Direction direction) {
    ChunkHeader& header = chunkFor(write.chunk).header;
    m_unloadedChunks += int{header.loaded} - int{write.header.towards(direction).loaded};
    header = write.header.towards(direction);
}

void World::setSavedChunk(ChunkPos pos, std::shared_ptr<const SavedChunk> saved) {
    Chunk& chunk = chunkFor(pos);
    if (m_log != nullptr) {
        log(ChunkSaveWrite{pos, m_log->attach(Change<std::shared_ptr<const SavedChunk>>{chunk.saved, saved})});
    }
    chunk.saved = std::move(saved);
}

void World::apply(const ChunkSaveWrite& write, Direction direction, const WriteLog& log) {
    chunkFor(write.chunk).saved = log[write.saved].towards(direction);
}

TeRef World::setMappedTe(BlockPos pos, TeRef te) {
    Chunk& chunk = chunkFor(ChunkPos::containing(pos));
    const bool isJava7 = m_java == JavaVersion::Java7;
    if (isJava7 && te != TeRef::Null && !chunk.teMap.contains(pos)) [[unlikely]] {
        const auto hashOf = [](const auto& entry) { return javaHash(entry.first.unpacked().chunkLocal()); };
        growMap(chunk, chunk.header.mapCapacity.beforeJava7Put(chunk.teMap, hashOf, javaHash(pos.chunkLocal())));
    }
    // Most calls that find their key remove it, and a search costs half as much as an insertion.
    const auto [found, isNewKey] =
        te == TeRef::Null ? std::pair{chunk.teMap.find(pos), false} : chunk.teMap.try_emplace(pos);
    if (found == chunk.teMap.end()) {
        return TeRef::Null;
    }
    const MappedTe before = found->second;
    const MappedTe after{te, isNewKey ? ++m_mapKeysPut : before.order,
                         isNewKey && isJava7 ? chunk.header.mapCapacity.log2 : before.table};
    if (m_log != nullptr) {
        log(MapWrite{pos, {before, after}});
    }
    storeMapEntry(chunk, found, after);
    if (!isNewKey) {
        if (!loaded().contains(before.te)) {
            m_loosened.push_back(before.te);
        }
    } else if (!isJava7) {
        growMap(chunk, chunk.header.mapCapacity.grownFor(chunk.teMap.size()));
    }
    return before.te;
}

void World::growMap(const Chunk& chunk, JavaCapacity capacity) {
    if (capacity != chunk.header.mapCapacity) {
        setChunkHeader(chunk.pos, {chunk.header.allocatedSections, capacity, chunk.header.loaded});
    }
}

void World::recallTableOfMappedTe(BlockPos pos, std::uint8_t table) {
    chunkFor(ChunkPos::containing(pos)).teMap.at(pos).table = table;
}

void World::storeMapEntry(Chunk& chunk, Chunk::TeMap::iterator entry, MappedTe to) {
    m_tes.edit(entry->second.te).mapped = false;
    if (to.te == TeRef::Null) {
        chunk.teMap.erase(entry);
    } else {
        entry.value() = to;
        m_tes.edit(to.te).mapped = true;
    }
}

void World::apply(const MapWrite& write, Direction direction) {
    const bool forward = direction == Direction::Forward;
    if (write.entry.before.te == TeRef::Null) {
        m_mapKeysPut = write.entry.after.order - (forward ? 0 : 1);
    }
    Chunk& chunk = chunkFor(ChunkPos::containing(write.pos));
    storeMapEntry(chunk, chunk.teMap.try_emplace(write.pos).first, write.entry.towards(direction));
}

void World::append(TeListKind kind, TeRef te) {
    commit(ListWrite{.te = te, .list = kind, .appends = true});
}

void World::erase(TeListKind kind, std::uint32_t index) {
    const TeRef te = list(kind).entries()[index];
    if (!m_tes[te].mapped) {
        m_loosened.push_back(te);
    }
    commit(ListWrite{.te = te, .index = index, .list = kind});
}

void World::clear(TeListKind kind) {
    // From the back, so that no TE's first entry has to be looked for.
    for (auto index = static_cast<std::uint32_t>(list(kind).entries().size()); index-- > 0;) {
        if (list(kind).entries()[index] != TeRef::Null) {
            erase(kind, index);
        }
    }
}

void World::apply(const ListWrite& write, Direction direction) {
    TeList& list = m_lists[static_cast<std::size_t>(write.list)];
    if (direction == Direction::Forward) {
        write.appends ? list.append(write.te) : list.erase(write.index);
    } else {
        write.appends ? list.undoAppend() : list.undoErase(write.index, write.te);
    }
}

TeRef World::construct(TeData&& data) {
    const TeRef te = m_tes.add(std::move(data));
    m_loosened.push_back(te);
    if (m_log != nullptr) {
        log(TeBirthWrite{te, m_log->attach(m_tes[te].data)});
    }
    return te;
}

void World::apply(const TeBirthWrite& write, Direction direction, const WriteLog& log) {
    if (direction == Direction::Forward) {
        m_tes.add(TeData(log[write.data]));
    } else {
        m_tes.undoAdd(write.te);
    }
}

void World::logPlacement(TeRef te, const TePlacement& placement) {
    const TileEntity& old = m_tes[te];
    if (old.pos != placement.pos || old.invalid != placement.invalid || old.hasWorld != placement.hasWorld) {
        log(TePlacementWrite{te, {{old.pos, old.invalid, old.hasWorld}, placement}});
    }
}

void World::apply(const TePlacementWrite& write, Direction direction) {
    const TePlacement& placement = write.placement.towards(direction);
    TileEntity& te = m_tes.edit(write.te);
    te.pos = placement.pos;
    te.invalid = placement.invalid;
    te.hasWorld = placement.hasWorld;
}

void World::setData(TeRef te, TeData data) {
    if (m_log != nullptr && data != m_tes[te].data) {
        log(TeDataWrite{te, m_log->attach(Change<TeData>{m_tes[te].data, data})});
    }
    m_tes.edit(te).data = std::move(data);
}

void World::apply(const TeDataWrite& write, Direction direction, const WriteLog& log) {
    m_tes.edit(write.te).data = log[write.data].towards(direction);
}

void World::logClock(TeRef te, std::uint64_t flipped) {
    if (flipped != 0) {
        log(TeClockWrite{te, std::bit_cast<ClockHalves>(flipped)});
    }
}

void World::apply(const TeClockWrite& write, Direction /*direction*/) {
    editClock(m_tes.edit(write.te).data,
              [&](ClockHalves clock) { return ClockHalves{clock[0] ^ write.flipped[0], clock[1] ^ write.flipped[1]}; });
}

EntityRef World::addEntity(const Entity& entity) {
    const EntityRef added = m_entities.add(entity);
    if (m_log != nullptr) {
        log(EntityBirthWrite{added, m_log->attach(entity)});
    }
    return added;
}

void World::apply(const EntityBirthWrite& write, Direction direction, const WriteLog& log) {
    if (direction == Direction::Forward) {
        m_entities.add(log[write.born]);
    } else {
        m_entities.undoAdd();
    }
}

void World::logEntityEdits() {
    for (auto& [entity, logged] : m_openEntities) {
        if (const Entity& now = m_entities[entity]; now != logged) {
            log(EntityWrite{entity, m_log->attach(Change<Entity>{std::exchange(logged, now), now})});
        }
    }
}

void World::apply(const EntityWrite& write, Direction direction, const WriteLog& log) {
    const Entity old = std::exchange(m_entities.edit(write.entity), log[write.change].towards(direction));
    m_entities.refile(write.entity, old.shelf, old.listed);
}

[[gnu::cold]] void EntityEdit::open() {
    auto& open = m_world.m_openEntities;
    m_isOutermost = std::ranges::count(open, m_ref, &std::pair<EntityRef, Entity>::first) == 0;
    if (m_isOutermost) {
        open.emplace_back(m_ref, m_entity);
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): the entity's variant always holds a value.
[[gnu::cold]] void EntityEdit::close() noexcept {
    m_world.logEntityEdits();
    m_world.m_openEntities.pop_back();
}

void EntityEdit::file(const EntityShelf& shelf, bool listed) const {
    const EntityShelf oldShelf = std::exchange(m_entity.shelf, shelf);
    m_world.m_entities.refile(m_ref, oldShelf, std::exchange(m_entity.listed, listed));
}

void World::setSharedBox(BlockId block, const Aabb& box) {
    if (const Aabb* old = sharedBox(block); old == nullptr || *old != box) {
        commit(SharedBoxWrite{block, {old != nullptr ? std::optional(*old) : std::nullopt, box}});
    }
}

void World::apply(const SharedBoxWrite& write, Direction direction) {
    const auto found = std::ranges::find(m_sharedBoxes, write.block, &std::pair<BlockId, Aabb>::first);
    if (const std::optional<Aabb>& box = write.box.towards(direction); !box) {
        m_sharedBoxes.erase(found);
    } else if (found != m_sharedBoxes.end()) {
        found->second = *box;
    } else {
        m_sharedBoxes.emplace_back(write.block, *box);
    }
}

void World::schedule(BlockPos pos, BlockId block, std::int32_t due, std::uint8_t recalledTable) {
    ScheduledTick tick{due, m_ticksQueued + 1, pos, block};
    const auto hashOf = [](const ScheduledTick& other) { return javaHash(other); };
    JavaCapacity capacity = m_registers.tickSetCapacity;
    if (m_java == JavaVersion::Java7) [[unlikely]] {
        capacity = capacity.beforeJava7Put(m_tickQueue.ticks(), hashOf, hashOf(tick));
        tick.table = recalledTable != 0 ? recalledTable : capacity.log2;
    }
    commit(ScheduleWrite{tick, true});

    if (m_java == JavaVersion::Java8) {
        // These hashes collide so readily that a long chain can double the table before its size does.
        const auto sharesBucket = [&](const ScheduledTick& other) {
            return capacity.bucketOf(hashOf(other), m_java) == capacity.bucketOf(hashOf(tick), m_java);
        };
        if (capacity.growsOnLongChain() &&
            std::cmp_greater(std::ranges::count_if(m_tickQueue.ticks(), sharesBucket), JavaCapacity::longestChain)) {
            ++capacity.log2;
        }
        capacity = capacity.grownFor(m_tickQueue.ticks().size());
    }
    if (capacity != m_registers.tickSetCapacity) {
        editRegisters([&](Registers& registers) { registers.tickSetCapacity = capacity; });
    }
}

ScheduledTick World::takeFirstScheduled() {
    const ScheduledTick tick = *m_tickQueue.ticks().begin();
    commit(ScheduleWrite{tick, false});
    return tick;
}

void World::apply(const ScheduleWrite& write, Direction direction) {
    const bool forward = direction == Direction::Forward;
    if (write.queues) {
        m_ticksQueued = write.tick.order - (forward ? 0 : 1);
    }
    write.queues == forward ? m_tickQueue.insert(write.tick) : m_tickQueue.erase(write.tick);
}

void World::addTorchToggle(TorchToggle toggle) {
    commit(TorchToggleWrite{toggle, true});
}

void World::forgetOldestTorchToggle() {
    commit(TorchToggleWrite{m_torchToggles.front(), false});
}

void World::apply(const TorchToggleWrite& write, Direction direction) {
    if (write.adds == (direction == Direction::Forward)) {
        write.adds ? m_torchToggles.push_back(write.toggle) : m_torchToggles.push_front(write.toggle);
        ++m_torchToggleCounts[write.toggle.pos];
    } else {
        write.adds ? m_torchToggles.pop_back() : m_torchToggles.pop_front();
        if (--m_torchToggleCounts[write.toggle.pos] == 0) {
            m_torchToggleCounts.erase(write.toggle.pos);
        }
    }
}

void World::apply(const RegistersWrite& write, Direction direction) {
    m_registers = write.registers.towards(direction);
}

} // namespace tickscope
