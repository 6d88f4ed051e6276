#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

enum class Lane : std::uint8_t { Tes, Pistons, BlockTicks, Packets, Cell };
inline constexpr std::size_t laneCount = 5;

/// How much goes on in each tick of a run. Finding the peak of any stretch costs only its logarithm.
class Activity {
public:
    using Counts = std::array<std::uint32_t, laneCount>;

    /// A longer run is measured no further.
    static constexpr int mostTicks = 1'000'000;

    /// How many ticks have been measured, from tick 0.
    int tickCount() const { return static_cast<int>(m_levels.front().size()); }
    void append(const Counts& counts);
    /// For each lane, the most in any tick from `first` to `last`.
    Counts peak(int first, int last) const;

private:
    /// Each level has the peaks of the pairs of the one before it.
    std::vector<std::vector<Counts>> m_levels{1};
};

/// Runs the scenario on record. It counts the TEs in the loaded list, the moving blocks that tick, the block ticks, the
/// packets, and the changes of `cell`. `report` gets the result so far now and then, and at the end. It stops the run
/// by returning false.
void measureActivity(const Scenario& scenario, std::optional<BlockPos> cell,
                     const std::function<bool(const Activity&, bool isDone)>& report);

} // namespace tickscope
