#include "core/debugger/stepping/snapshots.h"

#include "core/game/client/client_state.h"

namespace tickscope {
namespace {

std::size_t sectionsAddedBy(const World& snapshot, const World& previous) {
    std::size_t bytes = 0;
    for (const Chunk& chunk : snapshot.chunks()) {
        const Chunk* earlier = previous.findChunk(chunk.pos);
        for (std::size_t level = 0; level < chunk.sections.size(); ++level) {
            if (chunk.sections[level] && (earlier == nullptr || earlier->sections[level] != chunk.sections[level])) {
                bytes += sizeof(Section);
            }
        }
    }
    return bytes;
}

std::size_t memoryAddedBy(const World& snapshot, const World& previous) {
    const ClientState* client = ClientState::of(snapshot);
    return snapshot.memoryUsed() + sectionsAddedBy(snapshot, previous) +
           (client != nullptr ? sectionsAddedBy(client->world(), ClientState::of(previous)->world()) : 0);
}

} // namespace

Snapshots::Snapshots(World start, std::size_t memoryLimit) : m_memoryLimit(memoryLimit) {
    m_snapshots.push_back(std::move(start));
}

bool Snapshots::offer(const World& world, std::uint64_t steps) {
    // Copying a TE or an entity costs about as much as this many of the cheapest steps, and should stay a small part of
    // the work.
    constexpr std::uint64_t stepsPerTe = 200;
    m_stepsSinceLast += steps;
    if (m_stepsSinceLast < std::max(m_stepsApart, (world.tes().slotCount() + world.entities().size()) * stepsPerTe)) {
        return false;
    }
    m_stepsSinceLast = 0;
    m_memoryUsed += memoryAddedBy(world, m_snapshots.back());
    m_snapshots.push_back(world);
    while (m_memoryUsed > m_memoryLimit) {
        thinOut();
    }
    return true;
}

const World& Snapshots::latestUpTo(int tick) const {
    return *std::prev(std::ranges::upper_bound(m_snapshots, tick, {}, &World::tick));
}

void Snapshots::dropAfter(int tick) {
    m_snapshots.erase(std::ranges::upper_bound(m_snapshots, tick, {}, &World::tick), m_snapshots.end());
    m_stepsSinceLast = 0;
    recount();
}

void Snapshots::thinOut() {
    std::deque<World> kept;
    for (std::size_t index = 0; index < m_snapshots.size(); index += 2) {
        kept.push_back(std::move(m_snapshots[index]));
    }
    m_snapshots = std::move(kept);
    m_stepsApart *= 2;
    recount();
}

void Snapshots::recount() {
    m_memoryUsed = 0;
    for (std::size_t index = 1; index < m_snapshots.size(); ++index) {
        m_memoryUsed += memoryAddedBy(m_snapshots[index], m_snapshots[index - 1]);
    }
}

} // namespace tickscope
