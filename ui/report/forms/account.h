#pragma once

#include "ui/report/forms/report_run.h"

namespace tickscope::ui {

/// A report in words, all of them plain text.
struct Account {
    struct Version {
        QString name;
        QString result;
    };

    QString title;
    /// Paragraphs.
    QStringList symptom;
    std::vector<Version> versions;
    QStringList steps;
    /// Empty if there is no finding, and the author has not said.
    QString expected;
    QString actual;
    /// Where the run may differ from the game.
    QStringList caveats;
    QString credit;
};

/// Runs the scenario in every version.
Account accountOf(ReportRun& run, const ReportPlan& plan, const Stills& stills);

/// What to build and do, up to the end of a tick.
QStringList stepsToReproduce(const Scenario& scenario, int lastTick);

} // namespace tickscope::ui
