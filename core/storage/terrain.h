#pragma once

#include "core/storage/save_scan.h"
#include "core/storage/stored_chunk.h"

#include <set>

namespace tickscope {

/// Which chunks a run of a save has. Every other one is away, as on a server.
struct TerrainExtent {
    /// The most that a file may list, of either kind.
    static constexpr std::size_t maxChunks = 250'000;

    /// One that the terrain does not hold is loaded and empty, so cutting the terrain down does not move its edge.
    std::set<ChunkPos> loaded;
    /// Those that the save has too. Of a very large save, the nearest.
    std::set<ChunkPos> beyond;
};

/// Chunks of one dimension, in memory: what a run starts from, or what an export writes.
struct Terrain {
    std::map<ChunkPos, StoredChunk> chunks;
    SaveVersion version;
    /// That of the save that it came from.
    SaveFormat format = SaveFormat::Anvil;
    DimensionId dimension;
    /// With it, the game grows the same land around an export.
    std::int64_t seed = 0;
    /// Null if all around it is empty and loaded, as around a schematic.
    std::shared_ptr<const TerrainExtent> extent;
    /// It was first written into a scenario of format 1, and still loads as it did then: no entity runs, the betas
    /// queue its scheduled ticks too, and a TE that is dropped gets no number.
    bool loadsAsFormat1 = false;

    bool isLoaded(ChunkPos pos) const { return !extent || extent->loaded.contains(pos) || chunks.contains(pos); }
    /// Null if it is not here.
    const StoredChunk* chunkAt(BlockPos pos) const;
    Cell cellAt(BlockPos pos) const;
    /// Makes the chunk if need be.
    StoredChunk& chunkFor(BlockPos pos);
};

/// Of the NBT of all the chunks that are loaded at once.
inline constexpr std::size_t maxTerrainBytes = 512 * mebibyte;
/// Of a start state.
inline constexpr std::int64_t maxStartTes = 1'000'000;
inline constexpr std::int64_t maxStartEntities = 100'000;

// Both throw InputError naming the limit.
void checkTeCount(std::int64_t tes);
void checkEntityCount(std::int64_t entities);

/// Counts what chunks will take in memory.
class TerrainBudget {
public:
    /// Throws InputError naming the limit.
    void spendOn(const ChunkView& chunk);

private:
    std::size_t m_bytes = 0;
    std::int64_t m_tes = 0;
    std::int64_t m_entities = 0;
};

struct LoadedTerrain {
    Terrain terrain;
    ScanReport scan;
};

/// Whole chunks, also where the options' box ends inside one. Around those of a world, all are away.
/// Throws InputError naming the limit.
LoadedTerrain loadTerrain(const Save& save, const Dimension& dimension, const ScanOptions& options = {});

/// Only what lies in the box, or only what lies outside it. The chunks that it cuts lose their light.
Terrain croppedTo(const Terrain& terrain, const BlockBox& box);
Terrain withoutBox(Terrain terrain, const BlockBox& box);

/// Returns how many there were.
std::size_t dropBlockTicks(Terrain& terrain);

/// The smallest box around all blocks and TEs. Nothing if there are none.
std::optional<BlockBox> boundsOf(const Terrain& terrain);

/// From the bottom of the world to the top.
constexpr BlockBox boxOfChunks(ChunkPos first, ChunkPos last) {
    return {first.corner(), last.corner() + BlockPos{15, 255, 15}};
}

/// The chunks that reach into the box, and `margin` more all around.
constexpr BlockBox boxOfChunksAround(const BlockBox& box, int margin) {
    const ChunkPos first = ChunkPos::containing(box.min);
    const ChunkPos last = ChunkPos::containing(box.max);
    return boxOfChunks({first.x - margin, first.z - margin}, {last.x + margin, last.z + margin});
}

/// By x and then z.
template <typename Visit>
void forEachChunkIn(const BlockBox& box, const Visit& visit) {
    for (int x = box.min.x >> 4; x <= box.max.x >> 4; ++x) {
        for (int z = box.min.z >> 4; z <= box.max.z >> 4; ++z) {
            visit(ChunkPos{x, z});
        }
    }
}

} // namespace tickscope
