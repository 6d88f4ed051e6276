#include "core/game/section_cache.h"

namespace tickscope {
namespace {

constexpr int chunksToAlias = 1 << 15;

} // namespace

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
    rereadAliases();
}

/// A chunk that has been written to counts as the one that the game loaded first.
BlockPos SectionCache::ownerOf(BlockPos pos) const {
    const ChunkPos own = ChunkPos::containing(pos);
    if (m_rules.confusesFarChunks && !m_world.isBounded() && m_world.findChunk(own) == nullptr) {
        const auto isAlike = [](int a, int b) { return (a < 0) == (b < 0) && (a - b) % chunksToAlias == 0; };
        for (const Chunk& chunk : m_world.chunks()) {
            if (isAlike(chunk.pos.x, own.x) && isAlike(chunk.pos.z, own.z)) {
                return chunk.pos.corner() + pos.chunkLocal();
            }
        }
    }
    return pos;
}

void SectionCache::rereadAliases() {
    for (std::size_t index = 0; m_reachesFar && index < m_views.size(); ++index) {
        if (SectionView& view = m_views[index]; view.isAlias || ownerOf(view.corner) != view.corner) {
            read(view);
        }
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
    m_reachesFar = m_reachesFar || (m_rules.confusesFarChunks &&
                                    std::max(std::abs(pos.x), std::abs(pos.z)) >= chunksToAlias * Section::size);
    read(view);
    return view;
}

void SectionCache::read(SectionView& view) const {
    view.isInsideWorld = m_rules.isInsideEdge(view.corner) && m_rules.isInsideHeight(view.corner);
    const BlockPos owner = ownerOf(view.corner);
    view.isAlias = owner != view.corner;
    view.isChunkLoaded = m_world.isLoaded(ChunkPos::containing(owner));
    view.isBeyondEdge = view.isInsideWorld && m_world.liesBeyondEdge(ChunkPos::containing(view.corner));
    view.isLive = view.isInsideWorld && view.isChunkLoaded && !view.isAlias;
    const Section* section = view.isInsideWorld ? m_world.loadedSection(owner) : nullptr;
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
    rereadAliases();
}

} // namespace tickscope
