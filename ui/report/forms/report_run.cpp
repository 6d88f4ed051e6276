#include "ui/report/forms/report_run.h"

#include "core/debugger/search/minimise.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/report/needed_chunks.h"
#include "core/storage/terrain.h"
#include "core/sync/sync_state.h"
#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/saved_camera.h"

#include <QDir>
#include <QtMath>

#include <numeric>

namespace tickscope::ui {
namespace {

/// A run may be millions of ticks long, and is searched in every version.
constexpr int ticksLookedAhead = 1000;

/// Keeps the first and the last.
template <typename Element>
std::vector<Element> spreadEvenly(const std::vector<Element>& all, std::size_t atMost) {
    std::vector<Element> kept(std::min(all.size(), atMost));
    for (std::size_t index = 0; index < kept.size(); ++index) {
        kept[index] = all[index * (all.size() - 1) / std::max<std::size_t>(1, kept.size() - 1)];
    }
    return kept;
}

std::optional<BlockBox> boxAroundBoth(const std::optional<BlockBox>& first, const std::optional<BlockBox>& second) {
    if (!second) {
        return first;
    }
    const BlockBox lower = grownTo(first, second->min);
    return grownTo(lower, second->max);
}

} // namespace

QStringList Stills::caveats() const {
    QStringList both = captures.front().stamp.caveats + captures.back().stamp.caveats;
    both.removeDuplicates();
    return both;
}

ReportRun::ReportRun(const Scenario& scenario, Monitor monitor)
    : m_monitor(std::move(monitor)), m_redactor(scenario, QDir::homePath().toStdString()),
      m_first(m_redactor.redacted(scenario)) {}

const Scenario& ReportRun::scenario() const {
    return m_first.scenario();
}

QString ReportRun::redacted(const QString& text) const {
    return qText(m_redactor.redacted(text.toStdString()));
}

QString ReportRun::title(const ReportPlan& plan) const {
    const QString title = (plan.title.isEmpty() ? qText(scenario().title) : redacted(plan.title)).simplified();
    return title.isEmpty() ? QObject::tr("Tickscope report") : title;
}

QString ReportRun::summary(const ReportPlan& plan) const {
    return (plan.summary.isEmpty() ? qText(scenario().description) : redacted(plan.summary)).simplified();
}

const Debugger& ReportRun::seek(Debugger& debugger, const std::variant<Moment, Place>& target) {
    std::visit([&](const auto& where) { debugger.seek(where, m_monitor); }, target);
    return debugger;
}

Debugger& ReportRun::secondRun(const Scenario& scenario) {
    const bool isSame =
        m_second && m_second->scenario().settings == scenario.settings && m_second->scenario().sync == scenario.sync;
    return isSame ? *m_second : m_second.emplace(scenario);
}

Place ReportRun::placeOf(const std::string& where) {
    seekWhere(m_first, where, m_monitor);
    return m_first.place();
}

Moment ReportRun::momentOf(const Place& place) {
    return seek(m_first, place).cursor();
}

std::array<Moment, 2> ReportRun::endsOf(const ReportPlan& plan) {
    const Moment at = momentOf(plan.at);
    const Moment to = plan.to ? momentOf(*plan.to) : at;
    return {std::min(at, to), std::max(at, to)};
}

int ReportRun::horizonOf(const ReportPlan& plan) const {
    return std::min(scenario().ticks, std::max(plan.at.tick, plan.to.value_or(plan.at).tick) + ticksLookedAhead);
}

std::optional<Finding> ReportRun::findingOf(const ReportPlan& plan) {
    const std::array<Moment, 2> ends = endsOf(plan);
    const SyncState* state = SyncState::of(seek(m_first, ends[1]).world());
    const bool hasWrongCopy = state != nullptr && !state->faults.empty();
    m_first.explore(horizonOf(plan), m_monitor);
    const std::vector<Finding>& findings = m_first.findings();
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

Shot ReportRun::steadyShot(const ReportPlan& plan, const std::array<Moment, 2>& ends) {
    Shot shot = plan.shot;
    if (m_first.world().hasLayers()) {
        const std::optional<Finding> finding = findingOf(plan);
        shot.isAboutSync = !finding || isSync(finding->kind) || finding->side == Side::Client ||
                           seek(m_first, plan.at).side() == Side::Client;
    }
    for (Note& note : shot.notes) {
        note.text = redacted(note.text).simplified();
    }
    for (const Moment end : ends) {
        shot.box = boxAroundBoth(shot.box, boxToFrame(seek(m_first, end), shot.notes));
    }
    return shot;
}

Capture ReportRun::captureAt(Moment moment, const Shot& shot) {
    seek(m_first, moment);
    if (m_monitor) {
        m_monitor(moment.tick);
    }
    return m_capturers[0].capture(m_first, shot);
}

Stills ReportRun::stills(const ReportPlan& plan) {
    // So that the caveats cover all that the report speaks of.
    findingOf(plan);
    const std::array<Moment, 2> ends = endsOf(plan);
    Shot shot = steadyShot(plan, ends);
    if (!plan.to && !plan.against) {
        return {{captureAt(ends[0], shot)}};
    }
    shot.size = halfSceneSize;
    shot.maxRows = 6;
    // It would cover the badges, and the lists name each shape.
    shot.showsLegend = false;
    Stills pair{.labels = {QObject::tr("Before"), QObject::tr("After")}};
    Debugger& second = secondRun(plan.against ? varied(scenario(), *plan.against) : scenario());
    if (plan.against) {
        shot.box = boxAroundBoth(shot.box, boxToFrame(seek(second, plan.at), shot.notes));
        pair.labels = {QObject::tr("In %1").arg(qText(runName(scenario(), *plan.against))),
                       QObject::tr("In %1").arg(qText(runName(second.scenario(), *plan.against)))};
    } else {
        seek(second, ends[1]);
    }
    pair.captures.push_back(captureAt(ends[0], shot));
    pair.captures.push_back(m_capturers[1].capture(second, shot));
    return pair;
}

std::optional<Pin> ReportRun::pinAt(std::size_t side, QPointF point) const {
    return m_capturers.at(side == 2 ? 1 : 0).pinAt(point);
}

Pin ReportRun::cellOf(const Pin& pin) const {
    return m_capturers[1].cellOf(m_capturers[0].cellOf(pin));
}

Sequence ReportRun::sequenceOf(const ReportPlan& plan, std::size_t atMost) {
    const Moment first = plan.to ? endsOf(plan)[0] : momentOf({.tick = plan.at.tick});
    const Moment last = plan.to ? endsOf(plan)[1] : momentOf({.tick = plan.at.tick, .atEnd = true});
    const auto ticks = static_cast<std::size_t>(last.tick - first.tick) + 1;
    std::vector<Moment> all{first};
    if (ticks >= atMost) {
        for (std::size_t index = 1; index + 1 < atMost; ++index) {
            all.push_back({first.tick + static_cast<int>(index * (ticks - 1) / (atMost - 1)), noStep});
        }
        all.push_back(last);
        return {all, QObject::tr("The range has %1 ticks; %2 of them show.")
                         .arg(countText(static_cast<qint64>(ticks)))
                         .arg(atMost)};
    }
    std::vector<Moment> changing{first};
    for (int tick = first.tick; tick <= last.tick; ++tick) {
        const Journal& journal = seek(m_first, Moment{tick, 0}).journal();
        for (StepIndex step = 0; step < journal.size(); ++step) {
            const Moment moment{tick, step};
            if (first < moment && moment <= last && (moment == last || !isIdleUpdate(journal, step))) {
                all.push_back(moment);
                if (moment == last || journal.writesEnd(step) > journal[step].firstWrite) {
                    changing.push_back(moment);
                }
            }
        }
    }
    if (all.size() <= atMost) {
        return {all};
    }
    std::vector<Moment> kept = spreadEvenly(changing, atMost);
    return {kept, QObject::tr("The range has %1 steps; %2 of those that change something show.")
                      .arg(countText(std::ssize(all)), countText(std::ssize(kept)))};
}

ShownContents ReportRun::shownBy(const ReportPlan& plan) {
    constexpr int widestToRead = 32;
    const std::array<Moment, 2> ends = endsOf(plan);
    const Shot shot = steadyShot(plan, ends);
    ShownContents shown;
    if (const BlockPos span = shot.box ? shot.box->max - shot.box->min : BlockPos{};
        std::max({span.x, span.y, span.z}) <= widestToRead) {
        shown.box = shot.box;
    }
    if (const std::optional<Finding> finding = findingOf(plan)) {
        shown.cells.push_back(finding->pos);
    }
    for (const Moment end : ends) {
        const Debugger& debugger = seek(m_first, end);
        if (hasPosition(debugger.step().kind)) {
            shown.cells.push_back(debugger.step().pos());
        }
        for (const Note& note : shot.notes) {
            if (const std::optional<BlockPos> cell = cellOfPin(note.pin, sceneAtCursor(debugger))) {
                shown.cells.push_back(*cell);
            }
        }
    }
    return shown;
}

QStringList ReportRun::describeCarried(const ReportPlan& plan) {
    const Scenario part = carried(plan);
    const ContentCount kept = countContents(part);
    const ContentCount all = countContents(scenario());
    QStringList lines{QObject::tr("Embedded: %1.").arg(qText(toString(sizeOf(part))))};
    if (part.terrain) {
        lines << QObject::tr("Of the save: %1 of %2 chunks, or only their TEs, and no mobs, players or seed.")
                     .arg(countText(std::ssize(part.terrain->chunks)),
                          countText(std::ssize(scenario().terrain->chunks)));
    }
    if (all.signs + all.containers != 0) {
        lines << QObject::tr("Signs with their text: %1 of %2. Containers with their items: %3 of %4.")
                     .arg(countText(kept.signs), countText(all.signs), countText(kept.containers),
                          countText(all.containers));
    }
    return lines << QObject::tr("Player names, home paths, bookmarks and other branches stay out.");
}

Scenario ReportRun::carried(const ReportPlan& plan) {
    if (!m_trimmed) {
        Scenario trimmed = withOnlyNeededChunks(scenario(), m_monitor);
        m_needed = neededContentsOf(trimmed, m_monitor);
        m_trimmed = std::move(trimmed);
    }
    const ShownContents shown = shownBy(plan);
    Scenario carried = *m_trimmed;
    if (scenario().terrain) {
        std::vector<BlockPos> inView = shown.cells;
        const Shot shot = steadyShot(plan, endsOf(plan));
        if (!shot.frames) {
            inView.push_back({qFloor(shot.camera.x), 0, qFloor(shot.camera.z)});
        } else if (const std::optional<BlockBox>& box = shot.box) {
            inView.push_back({std::midpoint(box->min.x, box->max.x), 0, std::midpoint(box->min.z, box->max.z)});
        }
        carried = withChunksAround(std::move(carried), *scenario().terrain, inView);
    }
    carried = withOnlyContents(std::move(carried), m_needed, shown);
    carried.title = title(plan).toStdString();
    carried.description = summary(plan).toStdString();
    carried.cursor = plan.at;
    carried.camera = plan.shot.frames ? scenario().camera : savedCameraOf(plan.shot.camera);
    if (plan.to) {
        const bool atIsFirst = momentOf(plan.at) == endsOf(plan)[0];
        carried.bookmarks = {{"Before", atIsFirst ? plan.at : *plan.to}, {"After", atIsFirst ? *plan.to : plan.at}};
    }
    return carried;
}

} // namespace tickscope::ui
