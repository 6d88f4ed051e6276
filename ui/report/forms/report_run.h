#pragma once

#include "core/scenario/report/needed_contents.h"
#include "core/scenario/report/redactor.h"
#include "ui/report/forms/report_plan.h"

namespace tickscope::ui {

/// One moment, or two side by side.
struct Stills {
    std::vector<Capture> captures;
    /// Of two.
    std::array<QString, 2> labels;

    /// Those of both.
    QStringList caveats() const;
};

/// The steps of a range, or as many of them as a reader can take.
struct Sequence {
    std::vector<Moment> moments;
    /// Says that not all steps show. Empty if they do.
    QString thinning;
};

/// The run that a report shows: that of the redacted scenario, so that no form can tell more than the one it carries.
/// It keeps its cursors and renderers from one call to the next, for a live preview.
/// While a job uses it, the window may only ask about pins.
class ReportRun {
public:
    /// The monitor must never return false, but may throw. The run is then of no further use.
    explicit ReportRun(const Scenario& scenario, Monitor monitor = {});
    void setMonitor(Monitor monitor) { m_monitor = std::move(monitor); }

    const Scenario& scenario() const;
    const Monitor& monitor() const { return m_monitor; }
    QString redacted(const QString& text) const;
    QString title(const ReportPlan& plan) const;
    QString summary(const ReportPlan& plan) const;

    /// See seekWhere.
    Place placeOf(const std::string& where);
    Moment momentOf(const Place& place);
    /// The plan's one or two moments in the order of time, or the same one twice.
    std::array<Moment, 2> endsOf(const ReportPlan& plan);
    /// What the report is about: a finding that holds at its moments, or else the next to come soon.
    std::optional<Finding> findingOf(const ReportPlan& plan);
    /// The last tick that is searched for what is to come.
    int horizonOf(const ReportPlan& plan) const;

    /// Throws InputError if the other version cannot run the scenario.
    Stills stills(const ReportPlan& plan);
    /// What the last stills show at a point of a 3D view.
    std::optional<Pin> pinAt(std::size_t side, QPointF point) const;
    /// See Capturer::cellOf.
    Pin cellOf(const Pin& pin) const;

    /// Without `to`, the steps of the whole tick.
    Sequence sequenceOf(const ReportPlan& plan, std::size_t atMost);
    /// One framing for a whole range, so that the camera stands still.
    Shot steadyShot(const ReportPlan& plan, const std::array<Moment, 2>& ends);
    Capture captureAt(Moment moment, const Shot& shot);

    /// What a reader gets: it opens at the plan's step, and has only the chunks, sign texts and items that show or that
    /// the run needs.
    Scenario carried(const ReportPlan& plan);
    /// Lists what that holds, in sentences.
    QStringList describeCarried(const ReportPlan& plan);

private:
    const Debugger& seek(Debugger& debugger, const std::variant<Moment, Place>& target);
    Debugger& secondRun(const Scenario& scenario);
    /// The steps' own cells, the finding and the notes, and the box in view.
    ShownContents shownBy(const ReportPlan& plan);

    Monitor m_monitor;
    Redactor m_redactor;
    Debugger m_first;
    std::optional<Debugger> m_second;
    std::array<Capturer, 2> m_capturers;
    std::optional<Scenario> m_trimmed;
    NeededContents m_needed;
};

} // namespace tickscope::ui
