#pragma once

#include "ui/report/forms/report_run.h"

namespace tickscope::ui {

/// What every form says first, as plain text.
struct Headline {
    QString title;
    QString summary;
    /// Both are empty if nothing is found to be wrong, and the author has not said.
    QString expected;
    QString actual;
    QString credit;
    /// The entry of Capture::problems that `actual` tells already.
    QString toldProblem;
};

/// `lastShown` is the latest step that the form shows.
Headline headlineOf(ReportRun& run, const ReportPlan& plan, Moment lastShown);

} // namespace tickscope::ui
