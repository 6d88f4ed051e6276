// How long a step takes to reach the screen, and what an idle window costs. It needs a display: see docs/window.md.

#include "core/scenario/scenario_file.h"
#include "ui/workbench.h"

#include <fmt/core.h>

#include <QApplication>
#include <QElapsedTimer>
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
    ui::Controller controller(std::move(scenario));
    controller.seek(start);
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

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    fmt::print("{:<16} {:>13} {:>9} {:>9} {:>9}\n", "scenario", "steps in tick", "median ms", "worst ms", "idle CPU%");
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1) {
        measure("given file", loadScenario(arguments[1].toStdString(), {.startsSmall = true}), {1, 0},
                Direction::Forward);
        return 0;
    }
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

    Scenario wide = loadScenario("example:furnace-lights");
    wide.actions.assign(1'000'000, {.action = {.kind = ActionKind::UpdateNeighbours, .pos = {8, 8, 8}}, .tick = 1});
    measure("1,000,000 calls", wide, {1, noStep}, Direction::Backward);
}
