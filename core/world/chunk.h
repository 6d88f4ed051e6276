#pragma once

#include "core/world/entity.h"
#include "core/world/section.h"
#include "core/world/te_table.h"
#include "core/world/tick_queue.h"

#include <tsl/robin_map.h>

#include <memory>

namespace tickscope {

struct MappedTe {
    TeRef te = TeRef::Null;
    /// Its key's rank among all keys ever put, which Java's order of iteration depends on.
    std::uint32_t order = 0;
    /// See JavaKey.
    std::uint8_t table = 0;
};

/// What an unloaded chunk keeps on disk besides its cells, in the order in which it was written.
struct SavedChunk {
    struct Te {
        BlockPos pos;
        TeData data;
    };
    struct Tick {
        BlockPos pos;
        BlockId block;
        int delay;

        friend bool operator==(const Tick&, const Tick&) = default;
    };

    std::vector<Te> tes;
    std::vector<Tick> ticks;
    std::vector<SavedEntity> entities;
};

struct ChunkHeader {
    /// A bit for each section that 1.2.5 has allocated. It keeps those that have become empty; we do not.
    std::uint16_t allocatedSections = 0;
    JavaCapacity mapCapacity;
    bool loaded = true;

    friend bool operator==(ChunkHeader, ChunkHeader) = default;
};

struct Chunk {
    static constexpr int sectionCount = 16;
    using TeMap = tsl::robin_map<PackedPos, MappedTe, PosHash>;

    /// From the bottom up; null where empty.
    using Sections = std::array<std::shared_ptr<Section>, sectionCount>;

    ChunkPos pos;
    ChunkHeader header;
    /// An unloaded chunk keeps them, as its save would.
    Sections sections;
    /// The chunk TE map, keyed by world position.
    TeMap teMap;
    /// Set while it is unloaded.
    std::shared_ptr<const SavedChunk> saved;
};

} // namespace tickscope
