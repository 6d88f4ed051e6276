#include "ui/report/capture.h"

#include "core/debugger/explain/explanation.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/save_scenario.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/models/entity_model.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/models/scheduled_tick_model.h"
#include "ui/models/step_model.h"
#include "ui/models/sync_delta_model.h"
#include "ui/models/te_models.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/viewport.h"

#include <QPainter>
#include <QThread>

#include <ranges>

namespace tickscope::ui {
namespace {

constexpr int stackRows = 12;
constexpr qsizetype problemsShown = 2;

QStringList caveatsOf(const Debugger& debugger) {
    const Scenario& scenario = debugger.scenario();
    QStringList caveats;
    // A draw that goes another way is no edit: the game might have drawn so by itself.
    const auto isMidCall = [](const TimedAction& timed) {
        return std::holds_alternative<AfterLine>(timed.moment) && timed.action.kind != ActionKind::SetLuck;
    };
    if (!scenario.settings.postponing) {
        caveats << QObject::tr("NOT THE GAME: what if TEs were never postponed?");
    } else if (const auto edit = std::ranges::find_if(scenario.actions, isMidCall); edit != scenario.actions.end()) {
        caveats << QObject::tr("WHAT IF: this run was edited inside tick %1, where no player can act.")
                       .arg(countText(edit->tick));
    }
    if (const std::string doubts = toString(doubtsOf(debugger)); !doubts.empty()) {
        caveats << qText(doubts + '.');
    }
    caveats << qText(rulesNotice(scenario));
    caveats.removeAll(QString());
    return caveats;
}

Stamp stampOf(const Debugger& debugger) {
    const std::optional<Phase> phase = phaseAt(debugger);
    return {.version = qText(nameOf(debugger.version())),
            .order = QObject::tr("%1 order").arg(qText(nameOf(debugger.scenario().settings.order))),
            .tick = debugger.cursor().tick,
            .phase = phase                    ? QObject::tr("Sub-phase: %1").arg(phaseLabel(*phase))
                     : debugger.place().atEnd ? QObject::tr("End of the tick")
                                              : QObject::tr("Start of the tick"),
            .postponing = debugger.world().registers().postponing,
            .caveats = caveatsOf(debugger)};
}

QStringList problemsOf(const Debugger& debugger) {
    if (const Crash crash = debugger.world().registers().crash; crash != Crash::None) {
        return {QObject::tr("The game crashes: %1").arg(qText(nameOf(crash)))};
    }
    std::vector<const Finding*> holding;
    for (auto finding = debugger.findings().rbegin(); finding != debugger.findings().rend(); ++finding) {
        if (finding->showsAt(debugger.cursor())) {
            holding.push_back(&*finding);
        }
    }
    std::ranges::stable_partition(holding,
                                  [](const Finding* finding) { return finding->kind != FindingKind::Unmodelled; });
    const qsizetype count = std::ssize(holding);
    QStringList problems;
    for (const Finding* finding : holding | std::views::take(problemsShown)) {
        problems << qText(nameOf(finding->kind)) + ": " + qText(finding->problem);
    }
    if (count > problemsShown) {
        problems.last() += QObject::tr(" (And %1 more.)").arg(countText(count - problemsShown));
    }
    return problems;
}

/// A muted step has no finding, but no report may pass for the game's own run if it has one.
QStringList unlistedOf(const Debugger& debugger) {
    const std::string totals = toString(debugger.findingTotals());
    return totals.empty() ? QStringList() : QStringList{QObject::tr("Counted in this run: %1.").arg(qText(totals))};
}

Row gapRow(qint64 count) {
    return {
        .mark = Row::Mark::Blank, .style = Row::Style::Muted, .title = QObject::tr("… %1 more").arg(countText(count))};
}

CapturedList stackOf(const Debugger& debugger) {
    constexpr int outerRows = 3;
    const std::vector<StepIndex> calls = callStack(debugger.journal(), debugger.cursor().step);
    CapturedList stack{.title = QObject::tr("Call stack"), .caption = QObject::tr("outermost first")};
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (index == outerRows && calls.size() > stackRows) {
            stack.rows.push_back(gapRow(std::ssize(calls) - stackRows + 1));
            index += calls.size() - stackRows + 1;
        }
        stack.rows.push_back(stepRow(debugger, calls[index]));
    }
    return stack;
}

/// The row that the step is about, or else the first that is alarming.
int focusOf(const RowModel& model) {
    constexpr int rowsSearched = 10'000;
    if (const std::optional<int> row = model.summary().focusRow) {
        return *row;
    }
    for (int row = 0; row < std::min(model.rowCount(), rowsSearched); ++row) {
        if (model.row(row).alarming) {
            return row;
        }
    }
    return 0;
}

std::optional<BlockBox> boxAround(const SceneContent& scene, std::span<const Note> notes) {
    // In a wider view, a block is too small to read.
    constexpr int widestSpan = 24;
    constexpr BlockPos surroundings{4, 2, 4};
    std::optional<BlockBox> box = boxOfInterest(scene);
    const std::optional<BlockPos> subject =
        scene.activeCell || scene.flags.empty() ? scene.activeCell : scene.flags.back().pos;
    if (subject) {
        const BlockBox withSubject = grownTo(box, *subject);
        const BlockPos span = withSubject.max - withSubject.min;
        if (std::max({span.x, span.y, span.z}) > widestSpan) {
            box = BlockBox{*subject - surroundings, *subject + surroundings};
        }
    }
    if (scene.blast) {
        box = grownTo(box, scene.blast->centre.cell());
    }
    for (const Note& note : notes) {
        if (const std::optional<BlockPos> cell = cellOfPin(note.pin, scene)) {
            box = grownTo(box, *cell);
        }
    }
    return box;
}

} // namespace

CapturedList capturedList(const QString& title, const RowModel& model, int maxRows) {
    CapturedList list{.title = title, .caption = model.summary().caption, .removal = model.summary().removal};
    const int count = model.rowCount();
    const int first = count <= maxRows ? 0 : std::clamp(focusOf(model) - maxRows / 2, 0, count - maxRows);
    const int end = std::min(count, first + maxRows);
    for (int row = first; row < end; ++row) {
        if (row == first && first > 0) {
            list.rows.push_back(gapRow(first + 1));
        } else if (row + 1 == end && end < count) {
            list.rows.push_back(gapRow(count - row));
        } else {
            list.rows.push_back(model.row(row));
        }
    }
    return list;
}

QString Stamp::text() const {
    return QStringList{version, order, QObject::tr("tick %1").arg(countText(tick)), phase}.join(" · ");
}

void requireScene(const QString& problem) {
    if (!problem.isEmpty()) {
        throw InputError(QObject::tr("the 3D view cannot be drawn: %1 Mesa's software renderer will do, and a Markdown "
                                     "report needs none.")
                             .arg(problem)
                             .toStdString());
    }
}

std::optional<BlockBox> boxToFrame(const Debugger& debugger, std::span<const Note> notes) {
    return boxAround(sceneAtCursor(debugger), notes);
}

Capturer::Capturer() = default;

Capturer::~Capturer() {
    if (m_view && m_view->thread() != QThread::currentThread()) {
        m_view.release()->deleteLater();
    }
}

Capture Capturer::capture(const Debugger& debugger, const Shot& shot) {
    return madeOnWindowThread([&] { return captureHere(debugger, shot); });
}

Capture Capturer::captureHere(const Debugger& debugger, const Shot& shot) {
    Controller controller(debugger.twin());
    controller.select(shot.selection);
    Capture capture{
        .stamp = stampOf(debugger),
        .sentence = qText(sentenceAt(debugger)),
        .problems = problemsOf(debugger) + unlistedOf(debugger),
        .stack = stackOf(debugger),
        .lists = {capturedList(QObject::tr("Loaded TEs"), TeListModel(controller, TeListKind::Loaded), shot.maxRows),
                  capturedList(QObject::tr("Postponed TEs"), TeListModel(controller, TeListKind::Postponed),
                               shot.maxRows),
                  capturedList(QObject::tr("Chunk TE map"), ChunkMapModel(controller), shot.maxRows),
                  // Its rows are taller.
                  capturedList(QObject::tr("Sync deltas"), SyncDeltaModel(controller), (2 * shot.maxRows + 2) / 3)},
        .scene = picture(debugger, shot),
        .sceneProblem = m_view->renderProblem(),
        .blocks = shownBlocksOf(debugger.scenario())};
    for (CapturedList list :
         {capturedList(QObject::tr("Entities"), EntityModel(controller), shot.maxRows),
          capturedList(QObject::tr("Scheduled ticks"), ScheduledTickModel(controller), shot.maxRows)}) {
        if (!list.rows.empty() || !list.removal.isEmpty()) {
            capture.lists.push_back(std::move(list));
        }
    }
    std::ranges::copy_if(shot.notes, std::back_inserter(capture.notes), [this](const Note& note) {
        return !note.text.isEmpty() && cellOfPin(note.pin, m_view->content());
    });
    return capture;
}

QImage Capturer::picture(const Debugger& debugger, const Shot& shot) {
    if (!m_view) {
        m_view = std::make_unique<Viewport>();
        m_view->setPalette(Theme::light().palette());
    }
    SceneContent scene = sceneAtCursor(debugger, shot.selection);
    scene.breakpoints.clear();
    const std::optional<BlockBox> box = shot.box || !shot.frames ? shot.box : boxAround(scene, shot.notes);
    m_view->setFixedSize(shot.size);
    m_view->setOptions(shot.options);
    m_view->setLegendVisible(shot.showsLegend);
    m_view->setContent(std::move(scene));
    m_view->setCameraPose(shot.camera);
    if (shot.frames && box) {
        m_view->frame(*box);
    }
    QImage image(shot.size * shot.scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(shot.scale);
    m_view->render(&image);
    QPainter painter(&image);
    paintPinnedNotes(painter, *m_view, shot.notes);
    painter.end();
    return image;
}

Pin Capturer::cellOf(const Pin& pin) const {
    const std::optional<BlockPos> cell = m_view ? cellOfPin(pin, m_view->content()) : std::nullopt;
    return cell ? Pin(*cell) : pin;
}

std::optional<Pin> Capturer::pinAt(QPointF point) const {
    if (!m_view) {
        return std::nullopt;
    }
    if (const BadgeId id = m_view->markerAt(point)) {
        return pinOn(id);
    }
    const std::optional<CellPick> pick = m_view->cellAt(point);
    return pick && !pick->onGround ? std::optional<Pin>(pick->pos) : std::nullopt;
}

} // namespace tickscope::ui
