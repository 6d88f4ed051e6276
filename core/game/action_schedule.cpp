#include "core/game/action_schedule.h"

namespace tickscope {
namespace {

int slotInPeriod(int tick, int every) {
    return every == 0 ? tick : tick % every;
}

/// Their addresses give the order of the file.
template <typename Key>
void sortActions(std::vector<const TimedAction*>& actions, const Key& key) {
    const auto rank = [&](const TimedAction* action) { return std::pair{key(*action), action}; };
    if (!std::ranges::is_sorted(actions, {}, rank)) {
        std::ranges::sort(actions, {}, rank);
    }
}

} // namespace

ActionSchedule::ActionSchedule(std::vector<TimedAction> actions) : m_actions(std::move(actions)) {
    for (const TimedAction& action : m_actions) {
        m_byPeriod[action.every][slotInPeriod(action.tick, action.every)].push_back(&action);
    }
}

void ActionSchedule::collect(int tick, DueActions& due) const {
    const std::array byMoment{&due.inPlayerPhase, &due.afterTe, &due.afterLine};
    for (auto* list : byMoment) {
        list->clear();
    }
    for (const auto& [every, bySlot] : m_byPeriod) {
        if (const auto found = bySlot.find(slotInPeriod(tick, every)); found != bySlot.end()) {
            for (const TimedAction* action : found->second) {
                if (action->tick <= tick) {
                    byMoment[action->moment.index()]->push_back(action);
                }
            }
        }
    }
    sortActions(due.inPlayerPhase, [](const TimedAction&) { return 0; });
    sortActions(due.afterTe, [](const TimedAction& action) { return std::get<AfterTe>(action.moment).visited; });
    sortActions(due.afterLine, [](const TimedAction& action) {
        const auto& anchor = std::get<AfterLine>(action.moment);
        return std::pair{anchor.lines, anchor.draw};
    });
}

} // namespace tickscope
