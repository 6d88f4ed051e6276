#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

/// The stretch at the start of two runs in which their traces are sure to agree.
struct AlikeTicks {
    /// From tick 0.
    int count = 0;
    /// Of each run's trace, with its header.
    std::array<std::uint64_t, 2> lines{1, 1};
    /// Both runs end with it.
    bool isWholeRun = false;
    Crash crash = Crash::None;
    std::uint64_t unmodelledSteps = 0;
};

enum class Likeness : std::uint8_t { Steps, State };

/// This spends next to nothing on a TE at rest, where a trace has a line for each in every tick.
/// Nothing if the monitor stops it. Throws InputError at the step limit.
std::optional<AlikeTicks> alikeTicks(const Scenario& own, const Scenario& other, Likeness likeness,
                                     const Monitor& monitor);

} // namespace tickscope
