#pragma once

#include "ui/report/forms/report_run.h"

// Which steps a GIF or a page shows, and for how long.
namespace tickscope::ui {

inline constexpr std::size_t mostKeySteps = 9;

/// The steps of a range, or as many of them as a reader can take.
struct Sequence {
    std::vector<Moment> moments;
    /// Says that not all steps show. Empty if they do, or if only the key steps were wanted.
    QString thinning;
    /// The step that causes the report's finding, if that shows.
    std::optional<std::size_t> fault;
};

/// Without `to`, the steps of the whole tick.
Sequence everyStepOf(ReportRun& run, const ReportPlan& plan, std::size_t atMost);

/// The ends of the range, the plan's step, the finding's cause, and the steps that do most to bring that about.
/// Without `to`, the range is the whole tick, stretched to the tick of that cause.
Sequence keyStepsOf(ReportRun& run, const ReportPlan& plan, std::size_t atMost);

/// In milliseconds: as long as each step's sentence takes to read, at the plan's speed. At speed 1, key steps take
/// under 25 seconds in all.
std::vector<int> frameTimesOf(ReportRun& run, const ReportPlan& plan, const Sequence& sequence);

} // namespace tickscope::ui
