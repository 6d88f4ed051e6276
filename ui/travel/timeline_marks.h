#pragma once

#include "core/debugger/debugger.h"
#include "ui/travel/tick_scale.h"

#include <QString>

namespace tickscope::ui {

/// Something on the timeline. Findings, and actions, that lie too close to tell apart share one mark.
struct TimelineMark {
    /// In the order of painting.
    enum class Kind : std::uint8_t { Action, Breakpoint, Finding, Crash, Bookmark };

    Kind kind = Kind::Action;
    double x = 0;
    int tick = 0;
    /// Of the first thing that it stands for, in the scenario's or the debugger's list of those.
    std::size_t index = 0;
    std::size_t count = 1;
};

/// The cursor's time on a TickScale.
double timeOfCursor(const Debugger& debugger);

/// Those of the selected branch. This visits every action, so keep the result while the scale and scenario last.
std::vector<TimelineMark> actionMarks(const Scenario& scenario, const TickScale& scale);
/// All but the actions. Its cost depends on the timeline's width, and hardly on the number of findings.
std::vector<TimelineMark> eventMarks(const Debugger& debugger, const TickScale& scale);

QString markText(const TimelineMark& mark, const Debugger& debugger);

} // namespace tickscope::ui
