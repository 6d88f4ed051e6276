#include "core/game/section_cache.h"

namespace tickscope {

[[gnu::cold, gnu::noinline]] SectionView& SectionView::link(Facing facing, std::size_t index) {
    return cache->reach(corner + Section::offsetAt(index) + facing, neighbours[static_cast<std::size_t>(facing)]);
}

Site Site::operator+(BlockPos offset) const {
    return m_section->cache->siteOf(BlockPos(*this) + offset);
}

[[gnu::noinline]] SectionView& SectionCache::reach(BlockPos pos, SectionView*& shortcut) {
    SectionView& view = viewOf(pos);
    if (!view.isBeyondEdge) {
        shortcut = &view;
    } else if (m_edgesReached.insert(ChunkPos::containing(pos)).second) {
        onEdge(pos);
    }
    return view;
}

void SectionCache::reread(ChunkPos chunk) {
    for (SectionView* view : m_viewsByChunk[chunk]) {
        read(*view);
    }
}

[[gnu::noinline]] SectionView& SectionCache::viewOf(BlockPos pos) {
    const BlockPos corner{pos.x & ~15, pos.y & ~15, pos.z & ~15};
    std::vector<SectionView*>& views = m_viewsByChunk[ChunkPos::containing(pos)];
    if (const auto found = std::ranges::find(views, corner, &SectionView::corner); found != views.end()) {
        return **found;
    }
    SectionView& view = *views.emplace_back(
        &m_views.emplace_back(SectionView{.corner = corner, .salt = PosHash{}(corner), .cache = this}));
    read(view);
    return view;
}

void SectionCache::read(SectionView& view) const {
    view.isInsideWorld = m_rules.isInsideEdge(view.corner) && m_rules.isInsideHeight(view.corner);
    view.isChunkLoaded = m_world.isLoaded(ChunkPos::containing(view.corner));
    view.isBeyondEdge = view.isInsideWorld && m_world.liesBeyondEdge(ChunkPos::containing(view.corner));
    view.isLive = view.isInsideWorld && view.isChunkLoaded;
    const Section* section = view.isLive ? m_world.loadedSection(view.corner) : nullptr;
    view.cells = (section != nullptr ? section : &empty)->cells.data();
    view.ownedIn = 0;
    view.tes.reset();
}

[[gnu::noinline]] void SectionCache::readTes(SectionView& view) const {
    view.tes = std::make_unique<std::array<TeRef, Section::cellCount>>();
    if (const Chunk* chunk = m_world.findChunk(ChunkPos::containing(view.corner))) {
        for (const auto& [packed, entry] : chunk->teMap) {
            if (const BlockPos pos = packed.unpacked(); (pos.y & ~15) == view.corner.y) {
                (*view.tes)[Section::indexOf(pos)] = entry.te;
            }
        }
    }
}

[[gnu::noinline]] void SectionCache::setCellInWorld(Site site, Cell cell) {
    SectionView& view = *site.m_section;
    // Only a change makes the world take a copy of its own.
    const bool changes = site.cell() != cell;
    view.owned = m_world.setCell(site, cell);
    view.ownedIn = changes && view.owned != nullptr && !m_world.isLogging() ? m_epoch : 0;
    view.cells = (view.owned != nullptr ? view.owned : &empty)->cells.data();
}

} // namespace tickscope
