#pragma once

#include "core/blocks/block_set.h"
#include "core/light/light_section.h"

#include <unordered_map>

namespace tickscope {

class World;

/// Sky and block light, as the game settles them: a cell under the open sky has 15, a block gives off its own light,
/// and light loses the opacity of each cell that it enters, or at least 1.
///
/// It is for the view and for exports, so it is kept apart from the World and catches up only when asked. It
/// holds on to the sections that it has seen, which tells it what has changed. Light stops at chunks that it lacks.
class LightMap {
public:
    /// The Nether and the End have no sky.
    explicit LightMap(const BlockSet& blocks, bool hasSky = true);

    /// Takes a save's light for these cells as it is. A section without any is lit as the game reads it: fully under
    /// the open sky, and otherwise dark.
    void adopt(ChunkPos pos, const ChunkCells& cells, const ChunkLight& stored);
    /// Lights a new chunk from scratch. In a known one, relights only around the cells that have changed.
    void follow(ChunkPos pos, const ChunkCells& cells);
    /// Follows every chunk, and the empty ones around those that were not adopted.
    void follow(const World& world);

    bool contains(ChunkPos pos) const { return m_chunks.contains(pos); }
    /// Outside its chunks there is open sky.
    Light at(BlockPos pos) const;
    /// Never null. It never changes while it is held, so an equal pointer means equal light.
    std::shared_ptr<const LightSection> sectionAt(BlockPos pos) const;
    /// The lowest y that sees the sky, as in the game's height map.
    int heightAt(BlockPos column) const;

private:
    struct LitChunk {
        ChunkCells cells;
        ChunkLight light;
        /// By z, then x.
        std::array<std::uint16_t, 256> heights{};
        bool adopted = false;
    };
    struct Optics {
        /// What light loses on entering it.
        std::uint8_t loss;
        std::uint8_t emission;
        bool shadesSky;

        friend bool operator==(Optics, Optics) = default;
    };
    class Flood;

    Optics opticsAt(const LitChunk& chunk, BlockPos pos) const;
    std::uint16_t measureHeight(const LitChunk& chunk, BlockPos column) const;
    LitChunk& addUnderOpenSky(ChunkPos pos, const ChunkCells& cells, const ChunkLight& stored);
    void lightFromScratch(ChunkPos pos, const ChunkCells& cells);
    std::vector<BlockPos> replaceCells(ChunkPos pos, LitChunk& chunk, const ChunkCells& cells);

    /// By block id.
    std::vector<Optics> m_optics;
    bool m_hasSky;
    /// Shared by all sections that are evenly lit.
    std::shared_ptr<const LightSection> m_dark;
    std::shared_ptr<const LightSection> m_open;
    std::unordered_map<ChunkPos, LitChunk, PosHash> m_chunks;
};

/// All null if the world has no such chunk.
ChunkCells cellsOf(const World& world, ChunkPos pos);

} // namespace tickscope
