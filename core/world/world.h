#pragma once

#include "core/blocks/block_traits.h"
#include "core/world/layer_state.h"
#include "core/world/te_list.h"
#include "core/world/te_standing.h"
#include "core/world/world_writes.h"

#include <deque>
#include <map>

namespace tickscope {

/// All of the game's state, and none of its rules: reading never changes it, and a setter runs no hook.
/// Every setter is journalled while a log is attached. A copy is a snapshot, and shares unchanged sections.
class World {
public:
    /// The tick that is running, or that ran last; -1 before tick 0.
    int tick() const { return m_tick; }
    const Registers& registers() const { return m_registers; }
    /// The game has crashed or passed a limit, and runs no further tick.
    bool hasStopped() const { return m_registers.crash != Crash::None || m_registers.limit != RunLimit::None; }

    /// Only those that were ever written to. Every other chunk is loaded and empty, or away if the world is bounded.
    const std::vector<Chunk>& chunks() const { return m_chunks; }
    const Chunk* findChunk(ChunkPos pos) const {
        if (const std::uint32_t guess = m_recentChunks[recentSlotOf(pos)];
            guess != 0 && m_chunks[guess - 1].pos == pos) {
            return &m_chunks[guess - 1];
        }
        const auto found = m_chunkIndex.find(pos);
        return found == m_chunkIndex.end() ? nullptr : &m_chunks[found->second];
    }
    ChunkHeader chunkHeader(ChunkPos pos) const;
    bool allChunksLoaded() const { return m_unloadedChunks == 0 && !isBounded(); }
    /// It is a part of a save, and all around its chunks are away.
    bool isBounded() const { return m_beyond != nullptr; }
    /// Whether the save has that chunk, though this world lacks it.
    bool liesBeyondEdge(ChunkPos pos) const { return isBounded() && m_beyond->contains(pos); }
    bool isLoaded(ChunkPos pos) const {
        if (allChunksLoaded()) [[likely]] {
            return true;
        }
        return chunkHeader(pos).loaded;
    }

    JavaVersion java() const { return m_java; }
    ForeignIds foreignIds() const { return m_foreignIds; }
    bool areChunksLoaded(const BlockBox& box) const;

    /// Null where it is empty, unloaded or outside the world.
    const Section* loadedSection(BlockPos pos) const;
    /// What the game reads there: air in an unloaded chunk.
    Cell cell(BlockPos pos) const;
    /// What is there, or on disk if the chunk is unloaded.
    Cell storedCell(BlockPos pos) const;

    const TeTable& tes() const { return m_tes; }
    const TileEntity& operator[](TeRef te) const { return m_tes[te]; }
    const TeList& list(TeListKind kind) const { return m_lists[static_cast<std::size_t>(kind)]; }
    const TeList& loaded() const { return list(TeListKind::Loaded); }
    const TeList& postponed() const { return list(TeListKind::Postponed); }
    /// A peek at the chunk TE map. Unlike the game's lookup it repairs and removes nothing.
    TeRef mappedTe(BlockPos pos) const;
    TeStanding standingOf(TeRef te) const;

    const EntityTable& entities() const { return m_entities; }
    const Entity& operator[](EntityRef entity) const { return m_entities[entity]; }

    /// The box that all cells of a block share, relative to the cell. Null until a rule has set it.
    const Aabb* sharedBox(BlockId block) const {
        const auto found = std::ranges::find(m_sharedBoxes, block, &std::pair<BlockId, Aabb>::first);
        return found == m_sharedBoxes.end() ? nullptr : &found->second;
    }
    /// Where a TE was meant to go that was set while the chunk there was away. It never learns that itself.
    std::optional<BlockPos> strandedAt(TeRef te) const;

    const TickQueue& tickQueue() const { return m_tickQueue; }
    const std::deque<TorchToggle>& torchToggles() const { return m_torchToggles; }
    int torchTogglesAt(BlockPos pos) const;

    /// `pos.y` must be within 0 to 255. Returns the section as it is afterwards, which is null if it is empty.
    Section* setCell(BlockPos pos, Cell cell);
    /// Only for a start state, as no journal notes it. The sections are shared until the world writes to them.
    void adoptSections(ChunkPos pos, const Chunk::Sections& sections);
    /// Only for a start state, before any chunk is made. `beyond` are the save's chunks that the world will not have.
    void bound(std::set<ChunkPos> beyond);
    /// Only for a start state.
    /// Before any TE is mapped or tick scheduled.
    void setJava(JavaVersion java) { m_java = java; }
    /// For a start state that goes on from another run; see JavaKey.
    void recallTableOfMappedTe(BlockPos pos, std::uint8_t table);
    void setForeignIds(ForeignIds owner) { m_foreignIds = owner; }
    void setChunkHeader(ChunkPos pos, ChunkHeader header);
    void setSavedChunk(ChunkPos pos, std::shared_ptr<const SavedChunk> saved);
    /// Null removes the entry. Returns the TE that was there.
    TeRef setMappedTe(BlockPos pos, TeRef te);
    void append(TeListKind kind, TeRef te);
    void erase(TeListKind kind, std::uint32_t index);
    void clear(TeListKind kind);
    TeRef construct(TeData&& data);
    void setPlacement(TeRef te, BlockPos pos, bool invalid, bool hasWorld) {
        if (m_log != nullptr) [[unlikely]] {
            logPlacement(te, {pos, invalid, hasWorld});
        }
        TileEntity& entity = m_tes.edit(te);
        entity.pos = pos;
        entity.invalid = invalid;
        entity.hasWorld = hasWorld;
    }
    void setData(TeRef te, TeData data);
    EntityRef addEntity(const Entity& entity);
    void setSharedBox(BlockId block, const Aabb& box);
    /// No journal notes it: it is only for the words of a finding.
    void noteStranded(TeRef te, BlockPos pos) { m_stranded[m_tes[te].id] = pos; }
    void schedule(BlockPos pos, BlockId block, std::int32_t due, std::uint8_t recalledTable = 0);
    ScheduledTick takeFirstScheduled();
    void addTorchToggle(TorchToggle toggle);
    void forgetOldestTorchToggle();

    template <typename Data>
    void setClock(TeRef te, typename Data::Clock clock) {
        auto& stored = std::get_if<Data>(&m_tes.edit(te).data)->clock;
        if (m_log != nullptr) [[unlikely]] {
            logClock(te, std::bit_cast<std::uint64_t>(stored) ^ std::bit_cast<std::uint64_t>(clock));
        }
        stored = clock;
    }

    template <typename Edit>
    void editRegisters(const Edit& edit) {
        if (m_log == nullptr) {
            edit(m_registers);
            return;
        }
        const Registers before = m_registers;
        edit(m_registers);
        log(RegistersWrite{{before, m_registers}});
    }

    /// Notes that its ticks will do nothing until something else touches it; see TeTable::isResting.
    void rest(TeRef te) { m_tes.rest(te); }
    /// Notes that its next ticks will only count its clock on; see TeTable::coast.
    template <typename Clock>
    void coast(TeRef te, int ticks, Clock step) {
        m_tes.coast(te, static_cast<std::uint32_t>(ticks), std::bit_cast<ClockHalves>(step));
    }
    /// Only while no log is attached.
    void coastOn(TeRef te) { m_tes.coastOn(te); }

    /// Null unless the scenario has that. A layer journals its own writes.
    const LayerState* layer(LayerKind kind) const { return m_layers[static_cast<std::size_t>(kind)].get(); }
    LayerState* layer(LayerKind kind) { return m_layers[static_cast<std::size_t>(kind)].get(); }
    bool hasLayers() const { return layer(LayerKind::Tardises) != nullptr || layer(LayerKind::Client) != nullptr; }
    void setLayer(LayerKind kind, std::unique_ptr<LayerState> state) {
        m_layers[static_cast<std::size_t>(kind)] = LayerSlot(std::move(state));
    }

    /// The world of a player who has just been sent this one: its cells and nothing else. The two can share a log.
    World copyForClient() const;

    /// Housekeeping that no journal spans: closes the gaps in the lists, frees unreachable TEs and counts the tick.
    void advanceToNextTick();
    bool isLogging() const { return m_log != nullptr; }
    void attachLog(WriteLog* log) { m_log = log; }
    /// Logs what has changed through an EntityEdit that is still open. Due before each recorded step.
    void logEntityEdits();
    /// Makes or takes back the writes between two offsets of a log.
    void replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction);
    /// Visits those of them that are this world's own.
    template <typename Visit>
    void forEachWrite(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction,
                      const Visit& visit) const {
        WorldWrites::forEach(log, first, last, direction, visit, m_tagShift);
    }

    /// An estimate of what a copy costs, apart from the sections that it shares.
    std::size_t memoryUsed() const;

private:
    friend class EntityEdit;

    template <typename Write>
    void log(const Write& write) {
        m_log->append(static_cast<std::uint8_t>(WorldWrites::tagOf<Write>() + m_tagShift), write);
    }
    template <typename Write>
    void commit(const Write& write);
    void logPlacement(TeRef te, const TePlacement& placement);
    void logClock(TeRef te, std::uint64_t flipped);

    static std::size_t recentSlotOf(ChunkPos pos) { return static_cast<std::size_t>((pos.x & 15) << 4 | (pos.z & 15)); }
    Chunk& chunkFor(ChunkPos pos);
    std::uint32_t findOrAddChunk(ChunkPos pos);
    void storeCell(Chunk& chunk, BlockPos pos, Cell cell);
    void growMap(const Chunk& chunk, JavaCapacity capacity);
    void storeMapEntry(Chunk& chunk, Chunk::TeMap::iterator entry, MappedTe to);
    void apply(const CellWrite& write, Direction direction);
    void apply(const ChunkHeaderWrite& write, Direction direction);
    void apply(const MapWrite& write, Direction direction);
    void apply(const ListWrite& write, Direction direction);
    void apply(const TePlacementWrite& write, Direction direction);
    void apply(const TeClockWrite& write, Direction direction);
    void apply(const SharedBoxWrite& write, Direction direction);
    void apply(const ScheduleWrite& write, Direction direction);
    void apply(const TorchToggleWrite& write, Direction direction);
    void apply(const RegistersWrite& write, Direction direction);
    void apply(const ChunkSaveWrite& write, Direction direction, const WriteLog& log);
    void apply(const TeBirthWrite& write, Direction direction, const WriteLog& log);
    void apply(const TeDataWrite& write, Direction direction, const WriteLog& log);
    void apply(const EntityBirthWrite& write, Direction direction, const WriteLog& log);
    void apply(const EntityWrite& write, Direction direction, const WriteLog& log);

    WriteLog* m_log = nullptr;
    std::uint8_t m_tagShift = 0;
    int m_tick = -1;
    Registers m_registers;

    std::vector<Chunk> m_chunks;
    tsl::robin_map<ChunkPos, std::uint32_t, PosHash> m_chunkIndex;
    /// Spares most lookups the hashing: the index plus one of the chunk last written among those that share a slot.
    std::array<std::uint32_t, 256> m_recentChunks{};
    int m_unloadedChunks = 0;
    JavaVersion m_java = JavaVersion::Java8;
    ForeignIds m_foreignIds = ForeignIds::LaterVersions;
    std::shared_ptr<const std::set<ChunkPos>> m_beyond;
    std::uint32_t m_mapKeysPut = 0;

    TeTable m_tes{0};
    std::array<TeList, 3> m_lists;
    /// TEs that were made or taken out of something since the tick began: the only ones that can be unreachable.
    std::vector<TeRef> m_loosened;

    EntityTable m_entities;
    /// While a log is attached: the entities that an EntityEdit holds, as they were last logged.
    std::vector<std::pair<EntityRef, Entity>> m_openEntities;

    std::vector<std::pair<BlockId, Aabb>> m_sharedBoxes;
    std::map<TeId, BlockPos> m_stranded;

    TickQueue m_tickQueue;
    std::uint32_t m_ticksQueued = 0;
    std::deque<TorchToggle> m_torchToggles;
    tsl::robin_map<PackedPos, int, PosHash> m_torchToggleCounts;

    std::array<LayerSlot, 2> m_layers;
};

/// Lets a rule change an entity in place, for as long as this object lives. Each change is journalled with the step
/// during which it was made.
class EntityEdit {
public:
    EntityEdit(World& world, EntityRef entity)
        : m_world(world), m_ref(entity), m_entity(world.m_entities.edit(entity)) {
        if (world.isLogging()) [[unlikely]] {
            open();
        }
    }
    ~EntityEdit() {
        if (m_isOutermost) [[unlikely]] {
            close();
        }
    }
    EntityEdit(const EntityEdit&) = delete;
    EntityEdit& operator=(const EntityEdit&) = delete;

    EntityRef ref() const { return m_ref; }
    /// Its `shelf` and `listed` change only through `file`.
    Entity& operator*() const { return m_entity; }
    Entity* operator->() const { return &m_entity; }
    void file(const EntityShelf& shelf, bool listed) const;

private:
    void open();
    void close() noexcept;

    World& m_world;
    EntityRef m_ref;
    Entity& m_entity;
    bool m_isOutermost = false;
};

} // namespace tickscope
