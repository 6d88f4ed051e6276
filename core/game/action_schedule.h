#pragma once

#include "core/game/action.h"

#include <map>

namespace tickscope {

/// The actions of one tick, each list in the order in which they run.
struct DueActions {
    std::vector<const TimedAction*> inPlayerPhase;
    std::vector<const TimedAction*> afterTe;
    std::vector<const TimedAction*> afterLine;
};

/// Finds a tick's actions without looking at those of other ticks.
class ActionSchedule {
public:
    explicit ActionSchedule(std::vector<TimedAction> actions);
    ActionSchedule(const ActionSchedule&) = delete;
    ActionSchedule& operator=(const ActionSchedule&) = delete;

    /// Refills `due`, whose entries point into this object.
    void collect(int tick, DueActions& due) const;

private:
    std::vector<TimedAction> m_actions;
    /// By `every`, then by the tick's remainder; for those that happen once, by 0 and the tick.
    std::map<int, std::map<int, std::vector<const TimedAction*>>> m_byPeriod;
};

} // namespace tickscope
