#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// A scenario with a new, selected branch on which `action` happens right after the cursor's step, and the place of
/// that action's own step. The old branch stays as it was. Later mid-phase edits are left to it, since the calls that
/// they follow may no longer come; the other later actions carry over.
/// Throws InputError at the step at which the game crashes.
struct Fork {
    Scenario scenario;
    Place action;
};
Fork forkAtCursor(const Debugger& debugger, const Action& action);

/// The selected one and the others, forks in the order of their making.
std::vector<std::string> branchNames(const Scenario& scenario);

/// Throws InputError for an unknown name.
Scenario withBranchSelected(Scenario scenario, const std::string& name);

} // namespace tickscope
