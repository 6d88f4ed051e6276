#pragma once

#include "core/debugger/compare/outcome.h"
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

/// How the run that a report is about stands to the one beside it.
struct Contrast {
    /// "in b1.7.3", "with the protocol lean"
    QString own;
    QString other;
    /// Where the runs first end a tick differently. Only looked for if there is no finding.
    std::optional<Outcome> difference;
    /// The other run lacks the fault, and so shows what was expected.
    bool otherIsSound = false;
    /// It may have another fault even so.
    std::optional<FindingKind> othersFinding;

    /// To stand over the two.
    std::array<QString, 2> labels() const;
};

/// The run that a report shows: that of the redacted scenario, so that no form can tell more than the one it carries.
/// It keeps its cursors and renderers from one call to the next, for a live preview.
/// While a job uses it, the window may only ask about pins.
class ReportRun {
public:
    /// The monitor must never return false, but may throw. The run is then of no further use.
    explicit ReportRun(const Scenario& scenario, Monitor monitor = {});
    ReportRun(const ReportRun&) = delete;
    ReportRun& operator=(const ReportRun&) = delete;
    void setMonitor(Monitor monitor) { m_monitor = std::move(monitor); }

    const Scenario& scenario() const;
    const Monitor& monitor() const { return m_monitor; }
    QString redacted(const QString& text) const;
    QString title(const ReportPlan& plan) const;
    QString summary(const ReportPlan& plan) const;

    /// See seekWhere.
    Place placeOf(const std::string& where);
    Moment momentOf(const Place& place);
    /// It holds until the run is next used.
    const Debugger& debuggerAt(Moment moment);
    /// The plan's one or two moments in the order of time, or the same one twice.
    std::array<Moment, 2> endsOf(const ReportPlan& plan);
    /// What the report is about: a finding that holds at its moments, or else the next to come soon. Beside another
    /// run, one of a kind that that run lacks comes first, unless it is less grave.
    std::optional<Finding> findingOf(const ReportPlan& plan);
    /// What a report of one step may rather want to show: a crash that is to come, or else its own finding if that is.
    /// `own` comes from findingOf, which has run the ticks ahead.
    std::optional<Finding> findingAhead(const ReportPlan& plan, const std::optional<Finding>& own);
    /// The last tick that is searched for what is to come.
    int horizonOf(const ReportPlan& plan) const;

    // Two runs. These throw InputError if the other version cannot run the scenario.
    struct Aim {
        ReportRun& run;
        ReportPlan plan;
        /// It is the run that the plan named as the other.
        bool isTurned = false;
    };
    /// The one of the plan's runs that has the fault, with the plan as seen from there.
    Aim aimed(const ReportPlan& plan);
    /// It lasts until another is asked for.
    ReportRun& otherRun(const Variation& against);
    /// Nothing for a plan of one run.
    std::optional<Contrast> contrastOf(const ReportPlan& plan);

    /// The plan's own, or else those that suit its finding.
    ReportPanels panelsOf(const ReportPlan& plan);
    /// One framing for all these moments, so that the camera stands still.
    Shot steadyShot(const ReportPlan& plan, std::span<const Moment> moments);
    Stills stills(const ReportPlan& plan);
    /// That moment, and beside it the matching one of the plan's other run.
    Stills stillsAt(const ReportPlan& plan, Moment moment, const Shot& shot);
    /// What the last stills show at a point of a 3D view. See scenePart for the column.
    std::optional<Pin> pinAt(std::size_t column, QPointF point) const;
    /// See Capturer::cellOf.
    Pin cellOf(const Pin& pin, std::size_t column) const;

    /// What a reader gets: it opens at the plan's step, and has only the chunks, sign texts and items that show or that
    /// the runs need.
    Scenario carried(const ReportPlan& plan);
    /// Lists what that holds, in sentences.
    QStringList describeCarried(const ReportPlan& plan);

private:
    /// Without what the runs do not need.
    struct Trimmed {
        std::optional<Variation> against;
        Scenario scenario;
        NeededContents contents;
    };

    std::optional<Finding> nearestFindingOf(const ReportPlan& plan);
    /// Of the kinds that the other run lacks.
    std::optional<Finding> ownFindingOf(const ReportPlan& plan, const Variation& against);
    bool hasFinding(FindingKind kind, int lastTick);
    /// Ranks the two runs of a plan: the higher has the fault.
    int blameOf(const ReportPlan& plan, const Variation& against);
    ReportPlan turned(ReportPlan plan, const Variation& against);
    /// The other run, at the step that matches this moment.
    const Debugger& counterpartAt(const Variation& against, Moment moment);

    bool isAboutSync(const ReportPlan& plan);
    /// The runs that show at a moment, each with its own notes.
    std::vector<std::pair<const Debugger*, std::vector<Note>>> sidesAt(const ReportPlan& plan, Moment moment,
                                                                       const std::vector<Note>& notes);
    /// The steps' own cells, the finding and the notes, and the box in view.
    ShownContents shownBy(const ReportPlan& plan);
    const Trimmed& trimmedFor(const std::optional<Variation>& against);
    ReportSetup carriedSetup(const ReportPlan& plan) const;

    Monitor m_monitor;
    /// Not redacted, and with the branches that another run may take.
    Scenario m_given;
    Redactor m_redactor;
    Debugger m_debugger;
    /// For the left and the right. Two runs of a pair share them.
    std::shared_ptr<std::array<Capturer, 2>> m_capturers = std::make_shared<std::array<Capturer, 2>>();
    std::optional<Trimmed> m_trimmed;

    /// Of a pair, one owns the other, which points back.
    std::unique_ptr<ReportRun> m_other;
    std::optional<Variation> m_otherVariation;
    ReportRun* m_owner = nullptr;
    /// Another file has players of its own.
    std::optional<Redactor> m_othersRedactor;
};

} // namespace tickscope::ui
