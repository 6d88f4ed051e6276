#pragma once

#include "core/debugger/stepping/moment.h"
#include "core/scenario/scenario.h"

namespace tickscope {

/// Whether an `unmodelled` step could have changed what happens at `pos` by `until`. It could if it comes no later,
/// and near `pos` or near a chain of changes that leads there; see docs/search.md. This runs the scenario that far.
bool unmodelledBearsOn(const Scenario& scenario, BlockPos pos, Moment until, const Monitor& monitor = {});

} // namespace tickscope
