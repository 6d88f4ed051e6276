#pragma once

#include "core/debugger/search/goal_watcher.h"
#include "core/debugger/search/space.h"
#include "core/game/action_schedule.h"

#include <atomic>

namespace tickscope {

/// Another thread sets it to end the work.
using StopFlag = std::atomic<bool>;

/// The quick first look at each candidate of a search: one unrecorded run. Each thread needs its own, and a deep stack.
class Sieve {
public:
    /// Both must outlive it.
    Sieve(const SearchSpace& space, const Goal& goal) : m_space(space), m_goal(goal) {}

    /// Whether the goal may have come about; findHit knows.
    bool passes(const Candidate& candidate, const StopFlag& stop = false);

private:
    /// What the candidates of one version share.
    struct Stage {
        GameSettings settings;
        std::shared_ptr<const BehaviourTable> blocks;
        World start;
        GoalWatcher watcher;
    };

    Stage& stageFor(GameVersion version);

    const SearchSpace& m_space;
    const Goal& m_goal;
    std::array<std::unique_ptr<Stage>, allGameVersions.size()> m_stages;
    std::shared_ptr<const ActionSchedule> m_actions;
};

} // namespace tickscope
