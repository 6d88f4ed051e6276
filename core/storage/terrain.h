#pragma once

#include "core/storage/save_scan.h"
#include "core/storage/stored_chunk.h"

namespace tickscope {

/// Chunks of one dimension, in memory: what a run starts from, or what an export writes.
struct Terrain {
    std::map<ChunkPos, StoredChunk> chunks;
    SaveVersion version;
    /// That of the save that it came from.
    SaveFormat format = SaveFormat::Anvil;
    DimensionId dimension;
    /// With it, the game grows the same land around an export.
    std::int64_t seed = 0;

    /// Null if it is not here.
    const StoredChunk* chunkAt(BlockPos pos) const;
    Cell cellAt(BlockPos pos) const;
    /// Makes the chunk if need be.
    StoredChunk& chunkFor(BlockPos pos);
};

/// Of the NBT of all the chunks that are loaded at once.
inline constexpr std::size_t maxTerrainBytes = 512 * mebibyte;

/// Counts what chunks will take in memory.
class TerrainBudget {
public:
    /// Throws InputError naming the limit.
    void spendOn(const ChunkView& chunk);

private:
    std::size_t m_bytes = 0;
};

struct LoadedTerrain {
    Terrain terrain;
    ScanReport scan;
};

/// Whole chunks, also where the options' box ends inside one. Throws InputError naming the limit.
LoadedTerrain loadTerrain(const Save& save, const Dimension& dimension, const ScanOptions& options = {});

/// Only what lies in the box, or only what lies outside it. The chunks that it cuts lose their light.
Terrain croppedTo(const Terrain& terrain, const BlockBox& box);
Terrain withoutBox(Terrain terrain, const BlockBox& box);

/// The smallest box around all blocks and TEs. Nothing if there are none.
std::optional<BlockBox> boundsOf(const Terrain& terrain);

/// From the bottom of the world to the top.
constexpr BlockBox boxOfChunks(ChunkPos first, ChunkPos last) {
    return {first.corner(), last.corner() + BlockPos{15, 255, 15}};
}

/// Inside out, and so without cells to visit, if they do not overlap.
constexpr BlockBox overlapOf(const BlockBox& a, const BlockBox& b) {
    return {BlockBox::spanning(a.min, b.min).max, BlockBox::spanning(a.max, b.max).min};
}

constexpr bool overlaps(const BlockBox& a, const BlockBox& b) {
    const BlockBox overlap = overlapOf(a, b);
    return overlap.contains(overlap.min);
}

} // namespace tickscope
