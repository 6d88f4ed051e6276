// window_benchmark [steps [NAME]|stalls [SAVE]|leaks]: how long a step takes to reach the screen, how long the window
// can go without answering, and what a closed 3D view leaves behind. It needs a display: see docs/speed.md.

#include "core/scenario/export.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/flat_style.h"
#include "ui/workbench.h"

#include <fmt/core.h>
#include <malloc.h>

#include <QAction>
#include <QApplication>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>

namespace {

using namespace tickscope;

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Times single steps from `start`, each with its refresh and repaint.
void measure(std::string_view name, Scenario scenario, Moment start, Direction direction) {
    constexpr std::size_t stepCount = 40;
    if (name.find(QApplication::arguments().value(2).toStdString()) == std::string_view::npos) {
        return;
    }
    Debugger debugger(std::move(scenario));
    debugger.seek(start);
    ui::Controller controller(std::move(debugger));
    ui::Workbench window(controller);
    window.show();
    runEventsFor(1000);
    const StepIndex stepsInTick = controller.debugger().journal().size();

    std::vector<double> times;
    for (QElapsedTimer clock; times.size() < stepCount;) {
        clock.start();
        controller.move(Stride::Into, direction);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);

    runEventsFor(500);
    const std::clock_t before = std::clock();
    runEventsFor(1000);
    const double idle = 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    fmt::print("{:<16} {:>13} {:>9.1f} {:>9.1f} {:>9.2f}\n", name, stepsInTick, times[stepCount / 2], times.back(),
               idle);
}

Scenario millionCalls() {
    Scenario wide = loadScenario("example:furnace-lights");
    wide.cursor.reset();
    wide.actions.assign(1'000'000, {.action = {.kind = ActionKind::UpdateNeighbours, .pos = {8, 8, 8}}, .tick = 1});
    return wide;
}

void measureSteps() {
    fmt::print("{:<16} {:>13} {:>9} {:>9} {:>9}\n", "scenario", "steps in tick", "median ms", "worst ms", "idle CPU%");
    measure("furnace", loadScenario("example:furnace-lights"), {1, 0}, Direction::Forward);

    Scenario deep = loadScenario("example:furnace-piston-overflow");
    deep.settings.maxDepth = largestMaxDepth;
    measure("65,536 levels", deep, {deep.ticks, noStep}, Direction::Backward);

    measure("100,000 TEs", parseScenario(R"({"format": 1, "ticks": 1,
        "blocks": [{"from": [0, 0, 0], "to": [99, 9, 99], "block": "furnace"}]})"),
            {1, 50'000}, Direction::Forward);

    measure("100,000 findings", parseScenario(R"({"format": 1, "ticks": 20,
        "blocks": [{"from": [0, 0, 0], "to": [99, 9, 99], "block": "17:5"}]})"),
            {1, 0}, Direction::Forward);

    Scenario items = parseScenario(R"({"format": 2, "ticks": 1,
        "blocks": [{"from": [0, 63, 0], "to": [99, 63, 99], "block": "stone"}]})");
    BlockBox{{0, 70, 0}, {99, 70, 99}}.forEach([&](BlockPos pos) {
        items.entities.push_back({.pos = Vec3::cornerOf(pos), .data = ItemData{{280, 0, 1, true}}});
    });
    measure("10,000 entities", items, {1, 5'000}, Direction::Forward);

    measure("1,000,000 calls", millionCalls(), {1, noStep}, Direction::Backward);
}

/// The longest wait of a timer that asks for every millisecond, from `start` until a second after `isDone` holds.
void measureStall(std::string_view name, const std::function<void()>& start, const std::function<bool()>& isDone) {
    QElapsedTimer whole;
    QElapsedTimer gap;
    qint64 longest = 0;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] { longest = std::max(longest, gap.restart()); });
    beat.start(1);
    whole.start();
    gap.start();
    start();
    while (!isDone()) {
        runEventsFor(5);
    }
    const qint64 took = whole.elapsed();
    runEventsFor(1000);
    fmt::print("{:<44} {:>9} {:>9}\n", name, longest, took);
}

void exportThroughDialog(ui::Workbench& window, const QString& path) {
    for (QAction* command : window.actions()) {
        if (command->text().startsWith("&Export this moment")) {
            command->trigger();
        }
    }
    runEventsFor(300);
    auto* output = window.findChild<QLineEdit*>("output");
    output->setText(path);
    measureStall(
        "Exporting them as a save", [&] { emit output->window()->findChild<QDialogButtonBox*>()->accepted(); },
        [&] { return QFileInfo::exists(path); });
}

void measureStalls(QString save) {
    const QTemporaryDir folder;
    if (save.isEmpty()) {
        save = folder.filePath("world");
        const Scenario flat = parseScenario(R"({"format": 2, "blocks": [
            {"from": [-160, 60, -160], "to": [175, 63, 175], "block": "stone"},
            {"from": [-4, 64, -4], "to": [4, 64, 4], "block": "furnace"}]})");
        exportMoment(startStateOf(flat), flat, {.output = save.toStdString(), .form = ExportForm::McRegion});
    }
    fmt::print("{:<44} {:>9} {:>9}\n", "work", "stall ms", "took ms");
    ui::Controller controller(loadScenario("example:furnace-lights"));
    ui::Workbench window(controller);
    window.show();
    runEventsFor(2000);
    const auto isSettled = [&] { return controller.isSettled() && !window.scene().viewport().isMeshing(); };
    measureStall(
        "Opening a save", [&] { window.open(save); }, [&] { return controller.source() == save && isSettled(); });
    fmt::print("  ({} chunks run)\n", controller.world().chunks().size());
    Scenario longer = controller.scenario();
    longer.ticks = 1'000'000;
    controller.edit({}, longer);
    measureStall("Seeking a million ticks in them", [&] { controller.seek(Moment{longer.ticks, noStep}); }, isSettled);
    exportThroughDialog(window, folder.filePath("exported"));

    controller.open(millionCalls(), {});
    do {
        runEventsFor(2000);
    } while (controller.job().isRunning());
    measureStall(
        "Stepping into a tick of a million steps", [&] { controller.move(Stride::Tick, Direction::Forward); },
        isSettled);
    measureStall("Seeking to that tick's end", [&] { controller.seek(Moment{1, noStep}); }, isSettled);
}

void measureLeaks() {
    constexpr int warmUps = 10;
    constexpr int views = 40;
    const Debugger debugger(loadScenario("example:furnace-lights"));
    std::size_t before = 0;
    for (int count = -warmUps; count < views; ++count) {
        before = count == 0 ? mallinfo2().uordblks : before;
        auto view = std::make_unique<ui::Viewport>();
        view->setContent(ui::sceneAtCursor(debugger));
        view->grab();
        view.reset();
        runEventsFor(10);
    }
    fmt::print("A closed 3D view leaves {:.0f} bytes behind\n",
               (static_cast<double>(mallinfo2().uordblks) - static_cast<double>(before)) / views);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ui::applyFlatTheme(ui::Theme::light());
    const QString part = QApplication::arguments().value(1);
    if (part.isEmpty() || part == "steps") {
        measureSteps();
    }
    if (part.isEmpty() || part == "stalls") {
        measureStalls(QApplication::arguments().value(2));
    }
    if (part.isEmpty() || part == "leaks") {
        measureLeaks();
    }
}
