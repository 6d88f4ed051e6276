#include "ui/travel/timeline_marks.h"

#include "core/debugger/stepping/places.h"
#include "core/scenario/action_text.h"
#include "ui/display_text.h"
#include "ui/travel/breakpoint_edits.h"

#include <map>

namespace tickscope::ui {
namespace {

using Kind = TimelineMark::Kind;

constexpr double findingWidth = 14;
constexpr double actionWidth = 16;
// How far into its tick each kind of mark stands, so that they do not hide each other where there is room.
constexpr double findingOffset = 0.4;
constexpr double actionOffset = 0.7;

bool isInView(int tick, const TickScale& scale) {
    return tick >= scale.firstTick() && tick <= scale.lastTick();
}

/// Only the cursor's tick is recorded, so only there can a mark stand at its very step.
double timeOfStep(const Debugger& debugger, StepIndex step) {
    return debugger.cursor().tick + static_cast<double>(step) / std::max<double>(debugger.journal().size() - 1, 1);
}

void addFindings(std::vector<TimelineMark>& marks, const Debugger& debugger, const TickScale& scale) {
    const std::vector<Finding>& findings = debugger.findings();
    const auto firstFrom = [&](int tick) {
        return static_cast<std::size_t>(std::ranges::lower_bound(findings, Moment{tick, 0}, {}, &Finding::cause) -
                                        findings.begin());
    };
    const bool crashes = !findings.empty() && findings.back().kind == FindingKind::Crash && !findings.back().kicks;
    const std::size_t end = std::min(firstFrom(scale.lastTick() + 1), findings.size() - (crashes ? 1 : 0));
    const int shared = static_cast<int>(std::ceil(findingWidth / scale.pixelsPerTick()));
    for (std::size_t index = firstFrom(scale.firstTick()); index < end;) {
        const int tick = findings[index].cause.tick;
        const std::size_t next = std::min(firstFrom(tick + shared), end);
        const double time =
            tick == debugger.cursor().tick ? timeOfStep(debugger, findings[index].cause.step) : tick + findingOffset;
        marks.push_back({Kind::Finding, scale.xOf(time), tick, index, next - index});
        index = next;
    }
    if (crashes && isInView(findings.back().cause.tick, scale)) {
        const int tick = findings.back().cause.tick;
        const double x = std::max(scale.xOf(tick + 1.0) - findingWidth, scale.xOf(tick + 0.5));
        marks.push_back({Kind::Crash, x, tick, findings.size() - 1});
    }
}

} // namespace

double timeOfCursor(const Debugger& debugger) {
    return timeOfStep(debugger, debugger.cursor().step);
}

std::vector<TimelineMark> actionMarks(const Scenario& scenario, const TickScale& scale) {
    const int shared = scale.roundTicksFor(actionWidth);
    std::map<int, TimelineMark> byStretch;
    for (std::size_t index = 0; index < scenario.actions.size(); ++index) {
        const TimedAction& action = scenario.actions[index];
        const auto firstFrom = [&](std::int64_t tick) -> std::int64_t {
            if (tick <= action.tick) {
                return action.tick;
            }
            return action.every == 0 ? maxTicks + 1
                                     : tick + (action.every - (tick - action.tick) % action.every) % action.every;
        };
        for (std::int64_t due = firstFrom(scale.firstTick()); due <= scale.lastTick();) {
            const int tick = static_cast<int>(due);
            const TimelineMark mark{Kind::Action, scale.xOf(tick + actionOffset), tick, index, 0};
            TimelineMark& kept = byStretch.try_emplace(tick / shared, mark).first->second;
            const int last = std::min((tick / shared + 1) * shared - 1, scale.lastTick());
            const std::size_t count =
                kept.count + 1 + static_cast<std::size_t>(action.every == 0 ? 0 : (last - tick) / action.every);
            kept = tick < kept.tick ? mark : kept;
            kept.count = count;
            due = firstFrom(last + 1);
        }
    }
    std::vector<TimelineMark> marks;
    marks.reserve(byStretch.size());
    for (const auto& [stretch, mark] : byStretch) {
        marks.push_back(mark);
    }
    return marks;
}

std::vector<TimelineMark> eventMarks(const Debugger& debugger, const TickScale& scale) {
    const Scenario& scenario = debugger.scenario();
    std::vector<TimelineMark> marks;
    for (std::size_t index = 0; index < scenario.breakpoints.size(); ++index) {
        const Breakpoint& breakpoint = scenario.breakpoints[index];
        if (breakpoint.tick && isInView(*breakpoint.tick, scale)) {
            marks.push_back({Kind::Breakpoint, scale.xOf(*breakpoint.tick), *breakpoint.tick, index});
        }
    }
    addFindings(marks, debugger, scale);
    for (std::size_t index = 0; index < scenario.bookmarks.size(); ++index) {
        const Place& place = scenario.bookmarks[index].place;
        const double offset = place.phase ? 0.5 : place.atEnd ? 1.0 : 0.0;
        if (isInView(place.tick, scale)) {
            const double time = place.tick == debugger.cursor().tick
                                    ? timeOfStep(debugger, stepAt(debugger.journal(), place))
                                    : place.tick + offset;
            marks.push_back({Kind::Bookmark, scale.xOf(time), place.tick, index});
        }
    }
    return marks;
}

QString markText(const TimelineMark& mark, const Debugger& debugger) {
    const Scenario& scenario = debugger.scenario();
    QString text;
    if (mark.kind == Kind::Action) {
        const Action& action = scenario.actions[mark.index].action;
        text = action.sync
                   ? QObject::tr("Action: %1").arg(qText(actionText(action)))
                   : QObject::tr("Action: %1 at %2").arg(qText(nameOf(action.kind)), qText(toString(action.pos)));
    } else if (mark.kind == Kind::Breakpoint) {
        const Breakpoint& breakpoint = scenario.breakpoints[mark.index];
        text = (breakpoint.enabled ? QObject::tr("Breakpoint on %1") : QObject::tr("Disabled breakpoint on %1"))
                   .arg(breakpointText(breakpoint));
    } else if (mark.kind == Kind::Bookmark) {
        text = QObject::tr("Bookmark: %1").arg(qText(scenario.bookmarks[mark.index].name));
    } else {
        const Finding& finding = debugger.findings()[mark.index];
        text = qText(nameOf(finding.kind)) + ": " + qText(finding.problem);
    }
    return mark.count == 1 ? text
                           : text + QObject::tr("\nand %1 more").arg(countText(static_cast<qint64>(mark.count) - 1));
}

} // namespace tickscope::ui
