#pragma once

#include "core/game/site.h"
#include "core/game/version_rules.h"
#include "core/world/world.h"

#include <functional>

namespace tickscope {

/// Hands out Sites, and keeps what they see in step with the world. Most of a run is spent reading neighbours.
class SectionCache {
public:
    SectionCache(World& world, const VersionRules& rules) : m_world(world), m_rules(rules) {
        // Below the world, where no edge is.
        m_recent.fill(&viewOf({0, -1, 0}));
    }
    SectionCache(const SectionCache&) = delete;
    SectionCache& operator=(const SectionCache&) = delete;

    Site siteOf(BlockPos pos) {
        SectionView*& view =
            m_recent[static_cast<std::size_t>((pos.x >> 4 & 15) | (pos.z & 15 << 4) | (pos.y & 1 << 4) << 4)];
        const BlockPos& corner = view->corner;
        if (static_cast<unsigned>((pos.x ^ corner.x) | (pos.y ^ corner.y) | (pos.z ^ corner.z)) >= Section::size)
            [[unlikely]] {
            return {reach(pos, view), Section::indexOf(pos)};
        }
        return {*view, Section::indexOf(pos)};
    }

    /// The cell as its chunk knows it, which is another only for an alias.
    Site asChunkSees(Site site) { return site.isAlias() ? siteOf(ownerOf(site)) : site; }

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
    void startTick() {
        ++m_epoch;
        m_edgesReached.clear();
    }
    /// After a chunk has come or gone.
    void reread(ChunkPos chunk);

    /// Hears of the first cell in each tick that the rules reach in a chunk beyond the edge.
    std::function<void(BlockPos)> onEdge;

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
    /// Keeps the view in `shortcut` for the next time, unless it lies beyond the edge.
    SectionView& reach(BlockPos pos, SectionView*& shortcut);
    BlockPos ownerOf(BlockPos pos) const;
    void rereadAliases();
    void read(SectionView& view) const;
    void readTes(SectionView& view) const;
    void setCellInWorld(Site site, Cell cell);

    World& m_world;
    const VersionRules& m_rules;
    std::uint64_t m_epoch = 1;
    /// A view lies so far out that chunks can be confused.
    bool m_reachesFar = false;
    std::set<ChunkPos> m_edgesReached;
    std::deque<SectionView> m_views;
    tsl::robin_map<ChunkPos, std::vector<SectionView*>, PosHash> m_viewsByChunk;
    std::array<SectionView*, 512> m_recent{};
};

} // namespace tickscope
