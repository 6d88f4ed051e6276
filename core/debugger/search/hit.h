#pragma once

#include "core/debugger/search/cause.h"
#include "core/debugger/search/goal.h"
#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

/// A goal that came about in a run.
struct Hit {
    Place place;
    BlockPos pos;
    Cause cause;
    /// An `unmodelled` step bears on it; see unmodelledBearsOn.
    bool followsUnmodelled = false;
    /// The tick that the run must finish to show it. Only for a ghost is that later than `place`.
    int knownIn = 0;

    bool isInStartState() const { return cause.how == inStartState; }
};

/// The first hit with that cause, or with any; one in the start state only if the run brings none about. It must lie
/// in the scenario's area, unless the goal says where. Nothing also if the monitor stops it. Throws InputError at the
/// step limit.
std::optional<Hit> findHit(const Scenario& scenario, const Goal& goal, const std::optional<Cause>& cause = {},
                           const Monitor& monitor = {});

} // namespace tickscope
