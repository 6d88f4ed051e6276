#pragma once

#include "core/light/light_map.h"

#include <map>

namespace tickscope {
struct Terrain;
}

namespace tickscope::ui {

/// Keeps the light of whichever chunks are being looked at, starting from a save's own where there is one.
class SceneLight {
public:
    /// `chunks` should hold the ring around those that matter too, since light reaches 14 cells.
    const LightMap& follow(const BlockSet& blocks, const std::shared_ptr<const Terrain>& terrain,
                           const std::map<ChunkPos, ChunkCells>& chunks);

private:
    BlockSet m_blocks;
    std::shared_ptr<const Terrain> m_terrain;
    std::vector<ChunkPos> m_chunks;
    std::optional<LightMap> m_map;
};

} // namespace tickscope::ui
