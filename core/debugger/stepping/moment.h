#pragma once

#include "core/journal/step.h"
#include "core/support/monitor.h"

#include <compare>

namespace tickscope {

/// A step of a run. The state there is the one after the step's own writes, and before those of its children.
struct Moment {
    int tick = 0;
    /// noStep stands for the tick's last step.
    StepIndex step = 0;

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

} // namespace tickscope
