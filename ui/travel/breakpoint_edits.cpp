#include "ui/travel/breakpoint_edits.h"

#include "ui/display_text.h"

namespace tickscope::ui {

QString breakpointText(const Breakpoint& breakpoint) {
    if (!breakpoint.box && breakpoint.te == TeId::None && breakpoint.entity == EntityId::None && !breakpoint.step &&
        !breakpoint.finding && !breakpoint.becomes && breakpoint.field.empty()) {
        return breakpoint.tick ? Controller::tr("the start of tick %1").arg(countText(*breakpoint.tick))
                               : Controller::tr("nothing");
    }
    QString text = breakpoint.finding   ? Controller::tr("the finding %1").arg(qText(nameOf(*breakpoint.finding)))
                   : breakpoint.becomes ? Controller::tr("a change to %1").arg(qText(breakpoint.becomes->text))
                   : !breakpoint.field.empty() ? Controller::tr("a change in the %1").arg(qText(breakpoint.field))
                   : breakpoint.step           ? qText(nameOf(*breakpoint.step))
                                               : Controller::tr("any step");
    for (const BadgeId id : {BadgeId(breakpoint.te), BadgeId(breakpoint.entity)}) {
        text += id ? Controller::tr(" of %1").arg(badgeText(id)) : QString();
    }
    if (const std::optional<BlockBox>& box = breakpoint.box) {
        const QString first = qText(toString(box->min));
        text += box->min == box->max ? Controller::tr(" at %1").arg(first)
                                     : Controller::tr(" from %1 to %2").arg(first, qText(toString(box->max)));
    }
    if (breakpoint.tick) {
        text += Controller::tr(" in tick %1").arg(countText(*breakpoint.tick));
    }
    return text;
}

bool editBreakpoints(Controller& controller, const QString& text,
                     const std::function<void(std::vector<Breakpoint>&)>& change) {
    Scenario scenario = controller.scenario();
    change(scenario.breakpoints);
    return controller.edit(text, std::move(scenario));
}

bool hasBreakpoint(const Scenario& scenario, const Breakpoint& breakpoint) {
    return std::ranges::find(scenario.breakpoints, breakpoint) != scenario.breakpoints.end();
}

void toggleBreakpoint(Controller& controller, const Breakpoint& breakpoint) {
    const bool removes = hasBreakpoint(controller.scenario(), breakpoint);
    Breakpoint disabled = breakpoint;
    disabled.enabled = false;
    editBreakpoints(controller, removes ? Controller::tr("remove breakpoint") : Controller::tr("add breakpoint"),
                    [&](std::vector<Breakpoint>& all) {
                        std::erase(all, removes ? breakpoint : disabled);
                        if (!removes) {
                            all.push_back(breakpoint);
                        }
                    });
}

} // namespace tickscope::ui
