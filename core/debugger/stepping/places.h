#pragma once

#include "core/journal/journal.h"
#include "core/scenario/scenario.h"

namespace tickscope {

Place placeOf(const Journal& journal, int tick, StepIndex step);

/// The step that the place names in this journal, or the nearest one.
StepIndex stepAt(const Journal& journal, const Place& place);

/// The last line that the step's phase has in a trace up to that step, with no answer; else the phase's name.
std::string lastTraceLineUpTo(const Journal& journal, StepIndex step);

} // namespace tickscope
