#pragma once

#include "core/journal/journal.h"

namespace tickscope {

struct Counterpart {
    StepIndex step = 0;
    /// False if the other run takes no such step. `step` is then the last one before the gap.
    bool isSameStep = false;
};

/// The step of another run's tick that matches this one: the same call at the same position or for the same entity,
/// within matching calls. TE numbers and answers do not count, so two runs find each other again after they have
/// parted.
Counterpart counterpartOf(const Journal& journal, StepIndex step, const Journal& other);

} // namespace tickscope
