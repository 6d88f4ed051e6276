#pragma once

#include "core/debugger/search/hit.h"

#include <functional>

namespace tickscope {

struct ScenarioSize {
    /// Cells, counted once for each entry that fills them, and those of a save that are not air.
    std::int64_t blocks = 0;
    std::int64_t actions = 0;
    /// Stacks in the start state's `blocks`.
    std::int64_t items = 0;
    int ticks = 0;
    /// Those of the start state, with all that a save's chunks hold.
    std::int64_t entities = 0;

    friend bool operator==(const ScenarioSize&, const ScenarioSize&) = default;
};

ScenarioSize sizeOf(const Scenario& scenario);

/// "3 blocks, 1 entity, 1 action, 2 item stacks, 4 ticks"
std::string toString(const ScenarioSize& size);

struct MinimiseOptions {
    /// Only set-ups and actions that are open to a player. The scenario must be one itself.
    bool survival = false;
    /// Called about thirty times a second with the smallest so far, one call at a time but not always on the calling
    /// thread. False stops the work.
    std::function<bool(const ScenarioSize&)> monitor;
};

struct Minimised {
    /// Its cursor is at the hit. It has no other branches, bookmarks, breakpoints or marks for a search.
    Scenario scenario;
    Hit hit;
    /// How many smaller scenarios were run.
    std::int64_t trials = 0;
    /// False if the monitor stopped it. The scenario still reaches the goal.
    bool isMinimal = true;
};

/// Removes blocks, entities, actions, contents, settings and ticks for as long as the goal comes about with the same
/// cause, until no single removal keeps it. Nothing if the monitor stops it before the goal has first come about.
/// Throws InputError if the run never reaches the goal.
std::optional<Minimised> minimise(const Scenario& scenario, const Goal& goal, const MinimiseOptions& options = {});

} // namespace tickscope
