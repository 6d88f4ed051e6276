#pragma once

#include "core/journal/step.h"

#include <functional>

namespace tickscope {

/// A step of a run. The state there is the one after the step's own writes, and before those of its children.
struct Moment {
    int tick = 0;
    /// noStep stands for the tick's last step.
    StepIndex step = 0;

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// Long work calls this on the calling thread about thirty times a second, with the tick that it has reached.
/// False stops the work. It may be empty.
using Monitor = std::function<bool(int tick)>;

} // namespace tickscope
