#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

struct Fork {
    Scenario scenario;
    /// The action's own step, and the last of the steps that it takes.
    Place action;
    Place done;
    /// It is the old branch, which had ended, made longer.
    bool extends = false;
};

/// A scenario with a new, selected branch on which `action` happens before the first call after the cursor's step.
/// The old branch stays as it was. Later mid-phase edits are left to it, since the calls that they follow may no longer
/// come; the other later actions carry over.
/// Throws InputError if the version cannot take the action, or the game stops before it could happen.
Fork forkAtCursor(const Debugger& debugger, const Action& action);

/// The same for a player's click, which the server handles in the player phase of the cursor's tick. At the end of the
/// run, the selected branch takes it and goes on.
Fork forkInPlayerPhase(const Debugger& debugger, const Action& action);

/// The same for the Draw step at the cursor, which goes by `luck` on the new branch. All other draws keep their luck.
/// `done` is that draw. Throws InputError if the cursor is at no draw, or the luck is not at least 0 and less than 1.
Fork forkAtDraw(const Debugger& debugger, double luck);

/// The selected one and the others, forks in the order of their making.
std::vector<std::string> branchNames(const Scenario& scenario);

/// Throws InputError for an unknown name.
Scenario withBranchSelected(Scenario scenario, const std::string& name);

/// Renames the selected branch. Throws InputError for a name that is blank or taken.
Scenario withBranchRenamed(Scenario scenario, const std::string& name);

/// Deletes the selected branch and selects the one listed before it. Throws InputError if it is the only one.
Scenario withBranchDeleted(Scenario scenario);

/// Inserts it after the other actions of its tick, so that a file reads in the order of time. Returns its index.
std::size_t insertAction(std::vector<TimedAction>& actions, const TimedAction& action);

} // namespace tickscope
