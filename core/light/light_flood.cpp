#include "core/light/light_flood.h"

namespace tickscope {

LightMap::LitChunk* LightMap::Flood::chunkAt(BlockPos pos) {
    if (pos.y < 0 || pos.y > 255) {
        return nullptr;
    }
    if (const ChunkPos wanted = ChunkPos::containing(pos); wanted != m_lastPos) {
        const auto found = m_map.m_chunks.find(wanted);
        m_lastPos = wanted;
        m_last = found != m_map.m_chunks.end() ? &found->second : nullptr;
    }
    return m_last;
}

int LightMap::Flood::levelAt(const LitChunk& chunk, BlockPos pos) const {
    const Light light = chunk.light[static_cast<std::size_t>(pos.y >> 4)]->at(pos);
    return m_kind == Kind::Sky ? light.sky : light.block;
}

void LightMap::Flood::setLevel(LitChunk& chunk, BlockPos pos, int level) const {
    std::shared_ptr<const LightSection>& section = chunk.light[static_cast<std::size_t>(pos.y >> 4)];
    if (section.use_count() > 1) {
        section = std::make_shared<LightSection>(*section);
    }
    // Nobody else holds it now.
    Light& light = const_cast<LightSection&>(*section).cells[Section::indexOf(pos)];
    if (m_kind == Kind::Sky) {
        light.sky = level & 15;
    } else {
        light.block = level & 15;
    }
}

void LightMap::Flood::brighten(BlockPos pos) {
    LitChunk* const chunk = chunkAt(pos);
    if (chunk == nullptr) {
        return;
    }
    const bool seesSky = pos.y >= chunk->heights[Section::indexOf(pos) & 255];
    const int own = m_kind == Kind::Block ? m_map.opticsAt(*chunk, pos).emission : seesSky ? Light::brightest : 0;
    if (own > levelAt(*chunk, pos)) {
        setLevel(*chunk, pos, own);
    }
    m_spreading[static_cast<std::size_t>(levelAt(*chunk, pos))].push_back(pos);
}

void LightMap::Flood::darken(BlockPos pos) {
    if (LitChunk* const chunk = chunkAt(pos)) {
        m_darkened.push_back({pos, levelAt(*chunk, pos)});
        if (m_darkened.back().level != 0) {
            setLevel(*chunk, pos, 0);
        }
    }
}

void LightMap::Flood::withdraw() {
    std::vector<BlockPos> rim;
    // The list grows while it is walked.
    for (std::size_t next = 0; next < m_darkened.size();) {
        const auto [pos, level] = m_darkened[next++];
        for (const Facing side : allFacings) {
            const LitChunk* const chunk = chunkAt(pos + side);
            const int beside = chunk != nullptr ? levelAt(*chunk, pos + side) : 0;
            if (beside != 0 && beside < level) {
                darken(pos + side);
            } else if (beside != 0) {
                rim.push_back(pos + side);
            }
        }
    }
    for (const Darkened& darkened : m_darkened) {
        brighten(darkened.pos);
    }
    for (const BlockPos pos : rim) {
        brighten(pos);
    }
    m_darkened.clear();
}

void LightMap::Flood::settle() {
    withdraw();
    for (int level = Light::brightest; level > 1; --level) {
        for (const BlockPos pos : m_spreading[static_cast<std::size_t>(level)]) {
            for (const Facing side : allFacings) {
                const BlockPos next = pos + side;
                LitChunk* const chunk = chunkAt(next);
                if (chunk == nullptr || levelAt(*chunk, next) >= level - 1) {
                    continue;
                }
                if (const int arriving = level - m_map.opticsAt(*chunk, next).loss; arriving > levelAt(*chunk, next)) {
                    setLevel(*chunk, next, arriving);
                    m_spreading[static_cast<std::size_t>(arriving)].push_back(next);
                }
            }
        }
    }
    m_spreading = {};
}

} // namespace tickscope
