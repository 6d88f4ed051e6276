#pragma once

#include "core/scenario/scenario.h"
#include "core/world/world.h"

namespace tickscope {

/// The world before tick 0, as if loaded from a save: no hook has run.
World startStateOf(const Scenario& scenario);

} // namespace tickscope
