#include "ui/report/forms/report_plan.h"

#include "ui/display_text.h"
#include "ui/report/kept_comparison.h"

namespace tickscope::ui {

ReportPlan keptPlanOf(const Scenario& scenario) {
    const ReportSetup& setup = *scenario.report;
    ReportPlan plan{.at = scenario.cursor.value_or(Place{}),
                    .to = setup.to,
                    .against = keptVariationOf(scenario),
                    .faulty = setup.faulty,
                    .title = qText(setup.title),
                    .summary = qText(setup.summary),
                    .expected = qText(setup.expected),
                    .actual = qText(setup.actual),
                    .shot = {.panels = setup.panels},
                    .marks = setup.marks};
    for (const ReportNote& note : setup.notes) {
        plan.shot.notes.push_back({note.pin, qText(note.text), note.side});
    }
    return plan;
}

ReportSetup setupOf(const ReportPlan& plan) {
    ReportSetup setup{.title = plan.title.toStdString(),
                      .summary = plan.summary.toStdString(),
                      .expected = plan.expected.toStdString(),
                      .actual = plan.actual.toStdString(),
                      .marks = plan.marks,
                      .panels = plan.shot.panels,
                      .to = plan.to,
                      .against = plan.against ? keptNameOf(*plan.against) : std::string()};
    setup.faulty = setup.against.empty() ? std::nullopt : plan.faulty;
    for (const Note& note : plan.shot.notes) {
        setup.notes.push_back({note.pin, note.text.toStdString(), note.side});
    }
    return setup;
}

} // namespace tickscope::ui
