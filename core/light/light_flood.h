#pragma once

#include "core/light/light_map.h"

namespace tickscope {

/// Spreads one kind of light through a LightMap, or takes it back.
class LightMap::Flood {
public:
    enum class Kind : std::uint8_t { Sky, Block };

    Flood(LightMap& map, Kind kind) : m_map(map), m_kind(kind) {}

    /// Has the cell's light spread, after raising it to what the cell has of its own.
    void brighten(BlockPos pos);
    /// Has the cell's light worked out afresh, with all that may have come from it.
    void darken(BlockPos pos);
    void settle();

private:
    struct Darkened {
        BlockPos pos;
        int level;
    };

    /// Null outside the map.
    LitChunk* chunkAt(BlockPos pos);
    int levelAt(const LitChunk& chunk, BlockPos pos) const;
    void setLevel(LitChunk& chunk, BlockPos pos, int level) const;
    void withdraw();

    LightMap& m_map;
    Kind m_kind;
    std::vector<Darkened> m_darkened;
    /// By level, so that the brightest spreads first and no cell is lit twice.
    std::array<std::vector<BlockPos>, Light::brightest + 1> m_spreading;
    std::optional<ChunkPos> m_lastPos;
    LitChunk* m_last = nullptr;
};

} // namespace tickscope
