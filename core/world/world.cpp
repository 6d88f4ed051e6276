#include "core/world/world.h"

namespace tickscope {
namespace {

const Section* sectionIn(const Chunk* chunk, BlockPos pos) {
    const auto index = static_cast<unsigned>(pos.y >> 4);
    return chunk != nullptr && index < Chunk::sectionCount ? chunk->sections[index].get() : nullptr;
}

Cell cellIn(const Section* section, BlockPos pos) {
    return section != nullptr ? section->at(pos) : Cell{};
}

/// The game empties the postponed list only after it has added them all, so being in it does not tell. A TE that is
/// loaded has been added, unless an earlier entry has just taken its place in the map, which its turn will give back.
bool awaitsItsTurn(const World& world, TeRef te) {
    const TeList& postponed = world.postponed();
    if (!postponed.contains(te) || !world.loaded().contains(te)) {
        return postponed.contains(te);
    }
    const TeRef mapped = world.mappedTe(world[te].pos);
    return mapped != TeRef::Null && postponed.contains(mapped) && postponed.indexOf(mapped) < postponed.indexOf(te);
}

} // namespace

ChunkHeader World::chunkHeader(ChunkPos pos) const {
    const Chunk* chunk = findChunk(pos);
    return chunk != nullptr ? chunk->header : ChunkHeader{.loaded = !isBounded()};
}

bool World::areChunksLoaded(const BlockBox& box) const {
    const BlockBox chunks{{box.min.x >> 4, 0, box.min.z >> 4}, {box.max.x >> 4, 0, box.max.z >> 4}};
    return !chunks.anyOf([this](BlockPos chunk) { return !isLoaded({chunk.x, chunk.z}); });
}

const Section* World::loadedSection(BlockPos pos) const {
    const Chunk* chunk = findChunk(ChunkPos::containing(pos));
    return chunk != nullptr && chunk->header.loaded ? sectionIn(chunk, pos) : nullptr;
}

Cell World::cell(BlockPos pos) const {
    return cellIn(loadedSection(pos), pos);
}

Cell World::storedCell(BlockPos pos) const {
    return cellIn(sectionIn(findChunk(ChunkPos::containing(pos)), pos), pos);
}

TeRef World::mappedTe(BlockPos pos) const {
    const Chunk* chunk = findChunk(ChunkPos::containing(pos));
    if (chunk == nullptr) {
        return TeRef::Null;
    }
    const auto found = chunk->teMap.find(pos);
    return found == chunk->teMap.end() ? TeRef::Null : found->second.te;
}

TeStanding World::standingOf(TeRef te) const {
    if (m_tes[te].invalid) {
        return TeStanding::Invalid;
    }
    if (awaitsItsTurn(*this, te)) {
        return TeStanding::Postponed;
    }
    if (m_tes[te].mapped) {
        return TeStanding::Mapped;
    }
    return loaded().contains(te) ? TeStanding::Orphaned : TeStanding::Detached;
}

std::optional<BlockPos> World::strandedAt(TeRef te) const {
    const auto found = m_stranded.find(m_tes[te].id);
    return found == m_stranded.end() ? std::nullopt : std::optional(found->second);
}

int World::torchTogglesAt(BlockPos pos) const {
    const auto found = m_torchToggleCounts.find(pos);
    return found == m_torchToggleCounts.end() ? 0 : found->second;
}

std::size_t World::memoryUsed() const {
    constexpr std::size_t perTe = sizeof(TileEntity) + 64; // with its list and map entries
    constexpr std::size_t perScheduledTick = 112;
    std::size_t bytes = sizeof(World) + m_chunks.size() * (sizeof(Chunk) + 32) + m_tes.slotCount() * perTe +
                        m_tickQueue.ticks().size() * perScheduledTick + m_torchToggles.size() * 2 * sizeof(TorchToggle);
    bytes += m_entities.entries().size() * (sizeof(Entity) + 48);
    m_tes.forEach([&](TeRef, const TileEntity& te) { bytes += slotsOf(te.data).size_bytes(); });
    for (const LayerSlot& slot : m_layers) {
        bytes += slot.get() != nullptr ? slot.get()->memoryUsed() : 0;
    }
    return bytes;
}

World World::copyForClient() const {
    constexpr std::uint8_t pastWorldWrites = 64;
    World copy;
    copy.m_tagShift = pastWorldWrites;
    copy.m_tes = TeTable(clientTeBase);
    copy.m_foreignIds = m_foreignIds;
    copy.m_beyond = m_beyond;
    for (const Chunk& chunk : m_chunks) {
        copy.adoptSections(chunk.pos, chunk.sections);
        // The player keeps a chunk that the scenario takes away from the server.
        copy.setChunkHeader(chunk.pos, {.allocatedSections = chunk.header.allocatedSections,
                                        .loaded = chunk.header.loaded || chunk.saved != nullptr});
    }
    return copy;
}

void World::advanceToNextTick() {
    ++m_tick;
    for (TeList& list : m_lists) {
        list.compact();
    }
    for (const TeRef te : m_loosened) {
        const auto holdsIt = [te](const TeList& list) { return list.contains(te); };
        if (m_tes[te].id != TeId::None && !m_tes[te].mapped && std::ranges::none_of(m_lists, holdsIt)) {
            m_tes.release(te);
        }
    }
    m_loosened.clear();
    m_entities.compact();
    for (const LayerSlot& slot : m_layers) {
        if (LayerState* state = slot.get()) {
            state->advanceToNextTick();
        }
    }
}

} // namespace tickscope
