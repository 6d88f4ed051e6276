#pragma once

#include "core/journal/run_limit.h"
#include "core/journal/step.h"
#include "core/journal/write_log.h"
#include "core/world/chunk.h"
#include "core/world/entity_table.h"

#include <utility>

namespace tickscope {

enum class TeListKind : std::uint8_t {
    Loaded,
    Postponed,
    /// TEs of unloaded chunks, which `drop-unloaded` takes off the loaded list.
    Unloading
};

/// The world's single values, among them the static fields that the game keeps in its block classes.
struct Registers {
    std::int32_t time = 0;
    bool postponing = false;
    /// A furnace is swapping its block, so on-removed spills nothing.
    bool keepFurnaceContents = false;
    /// Pistons ignore updates: [0] is for plain ones, [1] for sticky ones where a version tells them apart.
    std::array<bool, 2> pistonsDeaf{};
    /// No block gets updates.
    bool updatesSuppressed = false;
    /// What the last search of any leaves for a log found.
    bool leavesHeld = true;
    JavaCapacity wireSetCapacity;
    JavaCapacity tickSetCapacity;
    /// Those that set-luck has set: for good, and for the next draw that decides something.
    std::optional<double> luck;
    std::optional<double> nextLuck;
    /// How many entities have got a number, and how often a chunk has filed one.
    std::uint32_t entitiesNumbered = 0;
    std::uint32_t entitiesFiled = 0;
    Crash crash = Crash::None;
    RunLimit limit = RunLimit::None;

    friend bool operator==(const Registers&, const Registers&) = default;
};

/// A redstone torch went out at this time; eight of them in a short while burn it out.
struct TorchToggle {
    BlockPos pos;
    std::int32_t time = 0;
};

/// The part of a TE that the TE interface changes.
struct TePlacement {
    BlockPos pos;
    bool invalid = false;
    bool hasWorld = false;
};

/// A write's values before and after.
template <typename Value>
struct Change {
    Value before;
    Value after;

    const Value& towards(Direction direction) const { return direction == Direction::Forward ? after : before; }
};

struct CellWrite {
    BlockPos pos;
    Change<Cell> cell;
};

struct ChunkHeaderWrite {
    ChunkPos chunk;
    Change<ChunkHeader> header;
};

struct ChunkSaveWrite {
    ChunkPos chunk;
    WriteLog::Attached<Change<std::shared_ptr<const SavedChunk>>> saved;
};

struct MapWrite {
    BlockPos pos;
    Change<MappedTe> entry;
};

struct ListWrite {
    TeRef te = TeRef::Null;
    std::uint32_t index = 0;
    TeListKind list = TeListKind::Loaded;
    bool appends = false;
};

struct TeBirthWrite {
    TeRef te = TeRef::Null;
    WriteLog::Attached<TeData> data;
};

struct TePlacementWrite {
    TeRef te = TeRef::Null;
    Change<TePlacement> placement;
};

struct TeDataWrite {
    TeRef te = TeRef::Null;
    WriteLog::Attached<Change<TeData>> data;
};

/// The commonest write by far, so it keeps only the bits that flipped.
struct TeClockWrite {
    TeRef te = TeRef::Null;
    std::array<std::uint32_t, 2> flipped{};
};

struct EntityBirthWrite {
    EntityRef entity = EntityRef::Null;
    WriteLog::Attached<Entity> born;
};

struct EntityWrite {
    EntityRef entity = EntityRef::Null;
    WriteLog::Attached<Change<Entity>> change;
};

struct SharedBoxWrite {
    BlockId block = BlockId::Air;
    Change<std::optional<Aabb>> box;
};

struct ScheduleWrite {
    ScheduledTick tick;
    bool queues = false;
};

struct TorchToggleWrite {
    TorchToggle toggle;
    bool adds = false;
};

struct RegistersWrite {
    Change<Registers> registers;
};

using WorldWrites = WriteSet<0, TeClockWrite, CellWrite, ChunkHeaderWrite, ChunkSaveWrite, MapWrite, ListWrite,
                             TeBirthWrite, TePlacementWrite, TeDataWrite, EntityBirthWrite, EntityWrite, SharedBoxWrite,
                             ScheduleWrite, TorchToggleWrite, RegistersWrite>;

} // namespace tickscope
