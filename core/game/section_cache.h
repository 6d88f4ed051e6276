#pragma once

#include "core/game/site.h"
#include "core/game/version_rules.h"
#include "core/world/world.h"

namespace tickscope {

/// Hands out Sites, and keeps what they see in step with the world. Most of a run is spent reading neighbours.
class SectionCache {
public:
    SectionCache(World& world, const VersionRules& rules) : m_world(world), m_rules(rules) {
        m_recent.fill(&viewOf({}));
    }
    SectionCache(const SectionCache&) = delete;
    SectionCache& operator=(const SectionCache&) = delete;

    Site siteOf(BlockPos pos) {
        SectionView*& view =
            m_recent[static_cast<std::size_t>((pos.x >> 4 & 15) | (pos.z & 15 << 4) | (pos.y & 1 << 4) << 4)];
        const BlockPos& corner = view->corner;
        if (static_cast<unsigned>((pos.x ^ corner.x) | (pos.y ^ corner.y) | (pos.z ^ corner.z)) >= Section::size)
            [[unlikely]] {
            view = &viewOf(pos);
        }
        return {*view, Section::indexOf(pos)};
    }

    static bool isInEmptySection(Site site) { return site.m_section->cells == empty.cells.data(); }

    /// The site must be live.
    void setCell(Site site, Cell cell) {
        if (const SectionView& view = *site.m_section; view.ownedIn == m_epoch && view.owned->filled > 1) [[likely]] {
            view.owned->store(site.m_index, cell);
        } else {
            setCellInWorld(site, cell);
        }
    }

    TeRef mappedTe(Site site) { return mapEntry(site); }

    /// Returns the TE that was there.
    TeRef setMappedTe(Site site, TeRef te) {
        mapEntry(site) = te;
        return m_world.setMappedTe(site, te);
    }

    /// Since the last tick, a snapshot may have come to share the sections, and a journal may want the writes.
    void startTick() { ++m_epoch; }
    /// After a chunk has come or gone.
    void reread(ChunkPos chunk);

private:
    friend struct SectionView;

    static constexpr Section empty{};

    TeRef& mapEntry(Site site) {
        if (!site.m_section->tes) [[unlikely]] {
            readTes(*site.m_section);
        }
        return (*site.m_section->tes)[site.m_index];
    }

    SectionView& viewOf(BlockPos pos);
    void read(SectionView& view) const;
    void readTes(SectionView& view) const;
    void setCellInWorld(Site site, Cell cell);

    World& m_world;
    const VersionRules& m_rules;
    std::uint64_t m_epoch = 1;
    std::deque<SectionView> m_views;
    tsl::robin_map<ChunkPos, std::vector<SectionView*>, PosHash> m_viewsByChunk;
    std::array<SectionView*, 512> m_recent{};
};

} // namespace tickscope
