#include "core/light/settled_light.h"

#include "core/world/world.h"

namespace tickscope {

bool SettledLight::seesSky(BlockPos pos) const {
    if (!m_world.isLoaded(ChunkPos::containing(pos))) {
        return false;
    }
    for (pos.y = std::max(pos.y, 0); pos.y < Chunk::sectionCount * Section::size; ++pos.y) {
        const Section* section = m_world.loadedSection(pos);
        if (section == nullptr) {
            pos.y |= Section::size - 1;
        } else if (m_traits(section->at(pos).id()).lightOpacity != 0) {
            return false;
        }
    }
    return true;
}

bool SettledLight::isAtLeast(int level, BlockPos pos, Sources sources) const {
    // By the light that each would need. What a step costs depends on the cell that it leaves, so the first way found
    // to a cell is not always the cheapest, and a cell counts as done only when it is taken.
    std::array<std::vector<BlockPos>, Light::brightest + 1> waiting;
    tsl::robin_set<PackedPos, PosHash> done;
    waiting.at(static_cast<std::size_t>(level)).push_back(pos);
    for (std::size_t needed = 0; needed < waiting.size(); ++needed) {
        for (const BlockPos cell : waiting[needed]) {
            if (cell.y < 0 || !done.insert(cell).second || !m_world.isLoaded(ChunkPos::containing(cell))) {
                continue;
            }
            const BlockTraits& block = m_traits(m_world.cell(cell).id());
            if (block.lightEmission >= needed || (sources == Sources::BlocksAndSky && seesSky(cell))) {
                return true;
            }
            if (const std::size_t next = needed + lightLossIn(block); next < waiting.size()) {
                for (const Facing side : allFacings) {
                    waiting[next].push_back(cell + side);
                }
            }
        }
    }
    return false;
}

} // namespace tickscope
