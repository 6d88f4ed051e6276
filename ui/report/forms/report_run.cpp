#include "ui/report/forms/report_run.h"

#include "core/debugger/stepping/where.h"
#include "core/sync/sync_state.h"
#include "ui/display_text.h"
#include "ui/viewport/framing.h"

#include <QDir>

namespace tickscope::ui {
namespace {

/// A run may be millions of ticks long, and is searched in every version.
constexpr int ticksLookedAhead = 1000;

std::optional<BlockBox> boxAroundBoth(const std::optional<BlockBox>& first, const std::optional<BlockBox>& second) {
    if (!second) {
        return first;
    }
    const BlockBox lower = grownTo(first, second->min);
    return grownTo(lower, second->max);
}

Shot halved(Shot shot) {
    constexpr int mostRows = 6;
    shot.size = halfSceneSize;
    shot.maxRows = std::min(shot.maxRows, mostRows);
    // It would cover the badges, and the lists name each shape.
    shot.showsLegend = false;
    return shot;
}

} // namespace

QStringList Stills::caveats() const {
    QStringList both = captures.front().stamp.caveats + captures.back().stamp.caveats;
    both.removeDuplicates();
    return both;
}

ReportRun::ReportRun(const Scenario& scenario, Monitor monitor)
    : m_monitor(std::move(monitor)), m_given(scenario), m_redactor(scenario, QDir::homePath().toStdString()),
      m_debugger(m_redactor.redacted(scenario)) {}

const Scenario& ReportRun::scenario() const {
    return m_debugger.scenario();
}

QString ReportRun::redacted(const QString& text) const {
    const std::string own = m_redactor.redacted(text.toStdString());
    return qText(m_othersRedactor ? m_othersRedactor->redacted(own) : own);
}

QString ReportRun::title(const ReportPlan& plan) const {
    const QString title = (plan.title.isEmpty() ? qText(scenario().title) : redacted(plan.title)).simplified();
    return title.isEmpty() ? QObject::tr("Tickscope report") : title;
}

QString ReportRun::summary(const ReportPlan& plan) const {
    return (plan.summary.isEmpty() ? qText(scenario().description) : redacted(plan.summary)).simplified();
}

Place ReportRun::placeOf(const std::string& where) {
    seekWhere(m_debugger, where, m_monitor);
    return m_debugger.place();
}

Moment ReportRun::momentOf(const Place& place) {
    m_debugger.seek(place, m_monitor);
    return m_debugger.cursor();
}

const Debugger& ReportRun::debuggerAt(Moment moment) {
    m_debugger.seek(moment, m_monitor);
    return m_debugger;
}

std::array<Moment, 2> ReportRun::endsOf(const ReportPlan& plan) {
    const Moment at = momentOf(plan.at);
    const Moment to = plan.to ? momentOf(*plan.to) : at;
    return {std::min(at, to), std::max(at, to)};
}

int ReportRun::horizonOf(const ReportPlan& plan) const {
    return std::min(scenario().ticks, std::max(plan.at.tick, plan.to.value_or(plan.at).tick) + ticksLookedAhead);
}

std::optional<Finding> ReportRun::nearestFindingOf(const ReportPlan& plan) {
    const std::array<Moment, 2> ends = endsOf(plan);
    const SyncState* state = SyncState::of(debuggerAt(ends[1]).world());
    const bool hasWrongCopy = state != nullptr && !state->faults.empty();
    m_debugger.explore(horizonOf(plan), m_monitor);
    const std::vector<Finding>& findings = m_debugger.findings();
    const Finding* best = nullptr;
    for (const Finding& finding : findings) {
        // A copy stays wrong after the tick in which that is found.
        const bool isWrongCopy = finding.kind >= FindingKind::StaleCopy && hasWrongCopy && finding.cause <= ends[1];
        const bool holds = finding.showsAt(ends[0]) || finding.showsAt(ends[1]) || isWrongCopy;
        const bool isNext = best == nullptr && finding.cause > ends[0] && finding.cause.tick <= horizonOf(plan);
        // A gap in the simulation is no fault of the game.
        if (finding.kind != FindingKind::Unmodelled && (holds || isNext)) {
            best = &finding;
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

std::optional<Finding> ReportRun::findingAhead(const ReportPlan& plan, const std::optional<Finding>& own) {
    if (plan.against || plan.to) {
        return std::nullopt;
    }
    const Moment at = momentOf(plan.at);
    const auto crash = std::ranges::find_if(m_debugger.findings(), [&](const Finding& finding) {
        return finding.kind == FindingKind::Crash && at < finding.cause && finding.cause.tick <= horizonOf(plan);
    });
    if (crash != m_debugger.findings().end()) {
        return *crash;
    }
    return own && at < own->cause ? own : std::nullopt;
}

bool ReportRun::isAboutSync(const ReportPlan& plan) {
    if (!m_debugger.world().hasLayers()) {
        return false;
    }
    const std::optional<Finding> finding = findingOf(plan);
    return !finding || isSync(finding->kind) || finding->side == Side::Client ||
           debuggerAt(momentOf(plan.at)).side() == Side::Client;
}

ReportPanels ReportRun::panelsOf(const ReportPlan& plan) {
    if (plan.shot.panels) {
        return *plan.shot.panels;
    }
    const bool showsSync = isAboutSync(plan);
    const std::optional<Finding> finding = showsSync ? std::nullopt : findingOf(plan);
    using enum ReportPanel;
    ReportPanels panels = usualPanels(scenario(), showsSync);
    if (finding && isAboutMatter(finding->kind)) {
        panels = {Scene, Stack, Entities};
        // Between two versions the packets differ anyway, which would draw the eye from the fault.
        if (!plan.against) {
            panels.insert(SyncDeltas);
        }
    } else if (finding && finding->te != TeId::None) {
        panels = {Scene, Stack, Loaded, Postponed, ChunkMap};
    }
    // Between ticks no call is open, and a pair is tall enough as it is.
    if (plan.against && !plan.at.phase) {
        panels.erase(Stack);
    }
    return panels;
}

std::vector<std::pair<const Debugger*, std::vector<Note>>> ReportRun::sidesAt(const ReportPlan& plan, Moment moment,
                                                                              const std::vector<Note>& notes) {
    const auto notesOn = [&](ReportSide side) {
        std::vector<Note> own;
        std::ranges::copy_if(notes, std::back_inserter(own), [side](const Note& note) { return note.side == side; });
        return own;
    };
    std::vector sides{std::pair(&debuggerAt(moment), notesOn(ReportSide::Own))};
    if (plan.against) {
        sides.emplace_back(&counterpartAt(*plan.against, moment), notesOn(ReportSide::Against));
    }
    return sides;
}

Shot ReportRun::steadyShot(const ReportPlan& plan, std::span<const Moment> moments) {
    Shot shot = plan.shot;
    shot.isAboutSync = isAboutSync(plan);
    const std::optional<Finding> finding = findingOf(plan);
    shot.hidesOddCalls = finding && !isOddCall(finding->kind);
    if (!shot.panels.emplace(panelsOf(plan)).contains(ReportPanel::Stack)) {
        shot.size.setWidth(bandWidth);
    }
    for (Note& note : shot.notes) {
        note.text = redacted(note.text).simplified();
    }
    for (const Moment moment : moments) {
        for (const auto& [debugger, notes] : sidesAt(plan, moment, shot.notes)) {
            shot.box = boxAroundBoth(shot.box, boxToFrame(*debugger, notes));
        }
    }
    return shot;
}

Stills ReportRun::stillsAt(const ReportPlan& plan, Moment moment, const Shot& shot) {
    if (m_monitor) {
        m_monitor(moment.tick);
    }
    Stills stills;
    Shot ownShot = plan.against ? halved(shot) : shot;
    for (const auto& [debugger, notes] : sidesAt(plan, moment, shot.notes)) {
        ownShot.notes = notes;
        stills.captures.push_back(m_capturers->at(stills.captures.size()).capture(*debugger, ownShot));
    }
    return stills;
}

Stills ReportRun::stills(const ReportPlan& plan) {
    // So that the caveats cover all that the report speaks of.
    const std::optional<Finding> finding = findingOf(plan);
    const std::array<Moment, 2> ends = endsOf(plan);
    Shot shot = steadyShot(plan, ends);
    if (const std::optional<Contrast> contrast = contrastOf(plan)) {
        Stills pair{stillsAt(plan, momentOf(plan.at), shot).captures, contrast->labels()};
        // A tick's last sentence counts its TEs, which says nothing of a dupe or a loss.
        if (plan.at.atEnd && finding && isAboutMatter(finding->kind)) {
            std::ranges::for_each(pair.captures, &QString::clear, &Capture::sentence);
        }
        return pair;
    }
    if (!plan.to) {
        return stillsAt(plan, ends[0], shot);
    }
    shot = halved(shot);
    std::erase_if(shot.notes, [](const Note& note) { return note.side != ReportSide::Own; });
    Stills pair{.labels = {QObject::tr("Before"), QObject::tr("After")}};
    for (const Moment end : ends) {
        pair.captures.push_back(m_capturers->at(pair.captures.size()).capture(debuggerAt(end), shot));
    }
    return pair;
}

std::optional<Pin> ReportRun::pinAt(std::size_t column, QPointF point) const {
    return m_capturers->at(column == 2 ? 1 : 0).pinAt(point);
}

Pin ReportRun::cellOf(const Pin& pin, std::size_t column) const {
    return m_capturers->at(column == 2 ? 1 : 0).cellOf(pin);
}

} // namespace tickscope::ui
