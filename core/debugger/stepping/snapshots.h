#pragma once

#include "core/world/world.h"

namespace tickscope {

/// States at the ends of ticks, spaced by the work between them. Past the memory limit every other one goes.
class Snapshots {
public:
    Snapshots(World start, std::size_t memoryLimit);

    /// Offers the state after a tick of that many steps. Returns whether enough work lay behind it to copy it.
    bool offer(const World& world, std::uint64_t steps);
    /// The start state is the one after tick -1, and is always kept.
    const World& latestUpTo(int tick) const;
    void dropAfter(int tick);

    std::size_t count() const { return m_snapshots.size(); }
    /// Without the start state.
    std::size_t memoryUsed() const { return m_memoryUsed; }

private:
    void thinOut();
    void recount();

    std::deque<World> m_snapshots;
    std::size_t m_memoryLimit;
    std::size_t m_memoryUsed = 0;
    /// Some ten milliseconds of rerunning.
    std::uint64_t m_stepsApart = 1'000'000;
    std::uint64_t m_stepsSinceLast = 0;
};

} // namespace tickscope
