#include "ui/report/capture.h"

#include "core/debugger/explain/explanation.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/client_scenario.h"
#include "core/scenario/save_scenario.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/models/packet_rows.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/report/sheet/band.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/overlay/chip.h"
#include "ui/viewport/viewport.h"

#include <QPainter>
#include <QThread>

#include <ranges>

namespace tickscope::ui {
namespace {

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
    caveats << qText(rulesNotice(scenario)) << qText(clientNotice(scenario.settings));
    caveats.removeAll(QString());
    return caveats;
}

QString orderText(const Scenario& scenario) {
    const GameSettings& settings = scenario.settings;
    QStringList parts;
    if (!scenario.sync.empty()) {
        parts << QObject::tr("protocol: %1").arg(qText(scenario.sync.protocol));
    }
    if (const std::optional<ClientSettings>& client = settings.client) {
        parts << QObject::tr("client, latency %1").arg(countText(client->latency)) +
                     (client->writer == WriterOrder::Turns ? QObject::tr(", in turns") : QString());
    }
    if (parts.isEmpty() || settings.order != TickOrder::Server) {
        parts << QObject::tr("%1 order").arg(qText(nameOf(settings.order)));
    }
    if (settings.java == JavaVersion::Java7) {
        parts << QObject::tr("Java 7");
    }
    return parts.join(", ");
}

Stamp stampOf(const Debugger& debugger) {
    const std::optional<Phase> phase = phaseAt(debugger);
    return {.version = qText(nameOf(debugger.version())),
            .order = orderText(debugger.scenario()),
            .tick = debugger.cursor().tick,
            .phase = phase                    ? QObject::tr("Sub-phase: %1").arg(phaseLabel(*phase))
                     : debugger.place().atEnd ? QObject::tr("End of the tick")
                                              : QObject::tr("Start of the tick"),
            .postponing = debugger.actingWorld().registers().postponing,
            .caveats = caveatsOf(debugger)};
}

QStringList problemsOf(const Debugger& debugger, bool hidesOddCalls) {
    if (const Crash crash = debugger.world().registers().crash; crash != Crash::None) {
        return {QObject::tr("The game crashes: %1").arg(qText(nameOf(crash)))};
    }
    if (const Crash crash = debugger.worldOf(Side::Client).registers().crash; crash != Crash::None) {
        return {QObject::tr("The client crashes: %1").arg(qText(nameOf(crash)))};
    }
    std::vector<const Finding*> holding;
    for (auto finding = debugger.findings().rbegin(); finding != debugger.findings().rend(); ++finding) {
        if (finding->showsAt(debugger.cursor()) && !(hidesOddCalls && isOddCall(finding->kind))) {
            holding.push_back(&*finding);
        }
    }
    std::ranges::stable_partition(holding,
                                  [](const Finding* finding) { return finding->kind != FindingKind::Unmodelled; });
    const qsizetype count = std::ssize(holding);
    QStringList problems;
    for (const Finding* finding : holding | std::views::take(problemsShown)) {
        problems << problemText(*finding);
    }
    if (count > problemsShown) {
        problems.last() += QObject::tr(" (And %1 more.)").arg(countText(count - problemsShown));
    }
    return problems.isEmpty() ? staleCopyTexts(debugger).mid(0, problemsShown) : problems;
}

/// A muted step has no finding, but no report may pass for the game's own run if it has one.
QStringList unlistedOf(const Debugger& debugger) {
    const std::string totals = toString(debugger.findingTotals());
    return totals.empty() ? QStringList() : QStringList{QObject::tr("Counted in this run: %1.").arg(qText(totals))};
}

bool flagsOddCall(const SceneFlag& flag) {
    const auto name = std::ranges::find(findingKindNames, flag.label.toStdString());
    return name != findingKindNames.end() && isOddCall(static_cast<FindingKind>(name - findingKindNames.begin()));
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

QString Stamp::text() const {
    return version + " · " + textWithoutVersion();
}

QString Stamp::textWithoutVersion() const {
    return QStringList{order, QObject::tr("tick %1").arg(countText(tick)), phase}.join(" · ");
}

QString problemText(const Finding& finding) {
    return qText(nameOf(finding.kind)) + ": " + qText(finding.problem) +
           (finding.ghost ? ' ' + qText(finding.symptom).section(". ", 0, 0) + '.' : QString());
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
    for (std::unique_ptr<Viewport>& view : m_views) {
        if (view && view->thread() != QThread::currentThread()) {
            view.release()->deleteLater();
        }
    }
}

Capture Capturer::capture(const Debugger& debugger, const Shot& shot) {
    return madeOnWindowThread([&] { return captureHere(debugger, shot); });
}

Capture Capturer::captureHere(const Debugger& debugger, const Shot& shot) {
    Controller controller(debugger.twin());
    controller.select(shot.selection);
    const bool showsBoth = shot.isAboutSync && debugger.scenario().settings.client;
    const ReportPanels panels = shot.panels.value_or(usualPanels(debugger.scenario(), shot.isAboutSync));
    Capture capture{.stamp = stampOf(debugger),
                    .sentence = qText(sentenceAt(debugger)),
                    .problems = problemsOf(debugger, shot.hidesOddCalls) + unlistedOf(debugger),
                    .stack = capturedStack(debugger),
                    .lists = capturedLists(controller, panels, shot.maxRows),
                    .scene = showsBoth ? pictureOfBothSides(debugger, shot) : picture(debugger, shot),
                    .showsBothSides = showsBoth,
                    .sceneProblem = m_views[0]->renderProblem(),
                    .blocks = shownBlocksOf(debugger.scenario()),
                    .showsScene = panels.contains(ReportPanel::Scene),
                    .showsStack = panels.contains(ReportPanel::Stack)};
    std::ranges::copy_if(shot.notes, std::back_inserter(capture.notes), [this](const Note& note) {
        return !note.text.isEmpty() && std::holds_alternative<BlockPos>(cellOf(note.pin));
    });
    return capture;
}

QImage Capturer::picture(const Debugger& debugger, const Shot& shot) {
    m_clientCorner.reset();
    return pictureOf(Side::Server, debugger, shot);
}

QImage Capturer::pictureOf(Side side, const Debugger& debugger, const Shot& shot) {
    std::unique_ptr<Viewport>& view = m_views.at(static_cast<std::size_t>(side));
    if (!view) {
        view = std::make_unique<Viewport>();
        view->setPalette(Theme::light().palette());
    }
    SceneContent scene = sceneAtCursor(debugger, shot.selection, side);
    scene.breakpoints.clear();
    std::erase_if(scene.flags, [&](const SceneFlag& flag) { return shot.hidesOddCalls && flagsOddCall(flag); });
    const std::optional<BlockBox> box = shot.box || !shot.frames ? shot.box : boxAround(scene, shot.notes);
    view->setFixedSize(shot.size);
    view->setOptions(shot.options);
    view->setLegendVisible(shot.showsLegend);
    view->setContent(std::move(scene));
    view->setCameraPose(shot.camera);
    if (shot.frames && box) {
        view->frame(*box);
    }
    QImage image(shot.size * shot.scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(shot.scale);
    view->render(&image);
    QPainter painter(&image);
    paintPinnedNotes(painter, *view, shot.notes);
    painter.end();
    return image;
}

QImage Capturer::pictureOfBothSides(const Debugger& debugger, Shot shot) {
    const bool isWide = shot.size.width() > halfSceneSize.width();
    shot.size = isWide ? halfSceneSize : QSize(shot.size.width(), shot.size.height() * 3 / 4);
    shot.showsLegend = false;
    shot.box = shot.box || !shot.frames ? shot.box : boxToFrame(debugger, shot.notes);
    const QPoint corner = isWide ? QPoint(shot.size.width() + bandGap, 0) : QPoint(0, shot.size.height() + bandGap / 2);
    m_clientCorner = corner;
    QImage image((shot.size + QSize(corner.x(), corner.y())) * shot.scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(shot.scale);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Side side : {Side::Client, Side::Server}) {
        const QPoint place = side == Side::Client ? corner : QPoint();
        const QString name =
            side == Side::Client ? QObject::tr("Client (hatched is invisible)") : QObject::tr("Server");
        painter.drawImage(place, pictureOf(side, debugger, shot));
        paintChip(painter, QRectF(place + QPoint(8, 8), chipSize(name)), name,
                  {Theme::light().text, Theme::light().text, Qt::white});
        // A note has its words once: on the client's side, if it can be pinned there.
        for (Note& note : shot.notes) {
            note.text = cellOfPin(note.pin, m_views[1]->content()) ? QString() : note.text;
        }
    }
    painter.end();
    return image;
}

Pin Capturer::cellOf(const Pin& pin) const {
    for (const std::unique_ptr<Viewport>& view : m_views) {
        if (const std::optional<BlockPos> cell = view ? cellOfPin(pin, view->content()) : std::nullopt) {
            return *cell;
        }
    }
    return pin;
}

std::optional<Pin> Capturer::pinAt(QPointF point) const {
    const bool isOnClient = m_clientCorner && point.x() >= m_clientCorner->x() && point.y() >= m_clientCorner->y();
    const Viewport* view = m_views.at(isOnClient ? 1 : 0).get();
    if (view == nullptr) {
        return std::nullopt;
    }
    point -= isOnClient ? *m_clientCorner : QPoint();
    if (const BadgeId id = view->markerAt(point)) {
        return pinOn(id);
    }
    const std::optional<CellPick> pick = view->cellAt(point);
    return pick && !pick->onGround ? std::optional<Pin>(pick->pos) : std::nullopt;
}

} // namespace tickscope::ui
