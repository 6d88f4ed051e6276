#pragma once

#include "core/debugger/stepping/timeline.h"

namespace tickscope {

struct BreakpointHit {
    Moment moment;
    std::size_t breakpoint = 0;
};

struct BreakpointSearch {
    std::optional<BreakpointHit> hit;
    /// If the monitor stopped it: the tick up to which, or back to which, nothing was hit.
    std::optional<int> interruptedAt;
};

/// Finds the nearest step beyond `from` that meets an enabled breakpoint. At a tick's last step, pass noStep.
BreakpointSearch findBreakpointHit(Timeline& timeline, std::span<const Breakpoint> breakpoints, Moment from,
                                   Direction direction, const Monitor& monitor);

} // namespace tickscope
