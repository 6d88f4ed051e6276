#include "ui/viewport/scene_light.h"

#include "core/storage/terrain.h"

namespace tickscope::ui {

const LightMap& SceneLight::follow(const BlockSet& blocks, const std::shared_ptr<const Terrain>& terrain,
                                   const std::map<ChunkPos, ChunkCells>& chunks) {
    // A chunk that is no longer followed could go on lighting its neighbours from blocks that are gone.
    const bool keepsAll = std::ranges::all_of(m_chunks, [&](ChunkPos pos) { return chunks.contains(pos); });
    if (!m_map || blocks != m_blocks || terrain != m_terrain || !keepsAll) {
        m_blocks = blocks;
        m_terrain = terrain;
        m_map.emplace(blocks, !terrain || terrain->dimension.hasSky());
    }
    m_chunks.clear();
    bool hasStoredLight = false;
    for (const auto& [pos, cells] : chunks) {
        m_chunks.push_back(pos);
        const StoredChunk* stored = terrain ? terrain->chunkAt(pos.corner()) : nullptr;
        if (stored == nullptr || stored->light == ChunkLight{}) {
            continue;
        }
        hasStoredLight = true;
        if (!m_map->contains(pos)) {
            ChunkCells storedCells;
            std::ranges::copy(stored->sections, storedCells.begin());
            m_map->adopt(pos, storedCells, stored->light);
        }
    }
    for (const auto& [pos, cells] : chunks) {
        // Beside a save's chunks lies land that we lack, not open air that would light their caves.
        if (!hasStoredLight || cells != ChunkCells{} || m_map->contains(pos)) {
            m_map->follow(pos, cells);
        }
    }
    return *m_map;
}

} // namespace tickscope::ui
