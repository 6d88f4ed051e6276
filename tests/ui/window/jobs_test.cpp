#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "tests/ui/window/test_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QDialog>
#include <QTest>
#include <QThread>

namespace tickscope::ui {
namespace {

Scenario endlessRun() {
    return parseScenario(R"({"format": 1, "ticks": 100000000,
        "blocks": [{"from": [0, 0, 0], "to": [9, 0, 9], "block": "furnace"}],
        "actions": [{"tick": 1, "every": 1, "do": "get-te", "pos": [0, 0, 0]}]})");
}

/// A window that has been sent to the end of a run that it will never reach.
class RunningWindow : public TestWindow {
public:
    RunningWindow() : TestWindow(endlessRun()) {
        press("End");
        REQUIRE(eventually([this] { return progress().message().startsWith("Running: tick"); }));
    }

    const Banner& progress() const { return *window.findChild<Banner*>("progress"); }
    void settle() const {
        REQUIRE(eventually([this] { return controller.isSettled(); }));
    }

private:
    ImpatientJobs m_impatient;
};

} // namespace

TEST_CASE("a long run leaves the window alive at the old moment, and can be stopped", "[jobs]") {
    RunningWindow test;
    CHECK(test.debugger().atStart());
    test.clickRow("Loaded TEs", 2);
    CHECK(test.controller.selection().te == TeId{3});
    test.press("Right");
    test.click("Stop");
    test.settle();
    CHECK(test.debugger().cursor().tick > 0);
    CHECK(test.debugger().cursor().step == 0);
    CHECK_FALSE(test.debugger().atEnd());
    CHECK_FALSE(test.progress().isVisible());
}

TEST_CASE("a new seek displaces the one that runs and those that wait", "[jobs]") {
    RunningWindow test;
    bool displacedOneWentOn = false;
    test.controller.seek(Moment{90'000'000, 0});
    test.controller.then(&test.window, [&] { displacedOneWentOn = true; });
    test.controller.seek(Moment{7, 2});
    test.settle();
    CHECK(test.debugger().cursor() == Moment{7, 2});
    CHECK_FALSE(displacedOneWentOn);
}

TEST_CASE("edits made during a long run all hold", "[jobs]") {
    RunningWindow test;
    test.press("Alt+3");
    test.press("Alt+9");
    CHECK(test.controller.scenario().settings.version == GameVersion::Release100);
    test.press("Home");
    test.settle();
    CHECK(test.debugger().version() == GameVersion::Release100);
    CHECK(test.debugger().scenario().settings.order == TickOrder::Singleplayer);
    CHECK(test.debugger().atStart());
    test.press("Ctrl+Z");
    test.press("Ctrl+Z");
    test.settle();
    CHECK(test.debugger().scenario() == endlessRun());
}

TEST_CASE("another scenario opens during a long run", "[jobs]") {
    RunningWindow test;
    test.window.open("example:piston-push");
    REQUIRE(eventually([&] { return test.controller.source() == "example:piston-push"; }));
    test.settle();
    CHECK(test.debugger().scenario() == loadScenario("example:piston-push"));
}

TEST_CASE("a window may close while its job runs", "[jobs]") {
    auto test = std::make_unique<RunningWindow>();
    const std::weak_ptr<const Scenario> scenario = test->debugger().sharedScenario();
    test.reset();
    CHECK(eventually([&] { return scenario.expired(); }));
}

TEST_CASE("slow work gets a dialog, and cancelling it changes nothing", "[jobs]") {
    TestWindow test;
    const ImpatientJobs impatient;
    bool finished = false;
    test.window.runJob("Counting", [&finished](const JobLink& link) -> Finish {
        while (link.reportOrThrow("Nearly there")) {
            QThread::msleep(5);
        }
        return [&finished] { finished = true; };
    });
    REQUIRE(eventually([&] { return test.window.findChild<QDialog*>("job") != nullptr; }));
    test.click("Cancel");
    REQUIRE(eventually([&] { return test.window.findChild<QDialog*>("job") == nullptr; }));
    CHECK_FALSE(finished);
    CHECK(test.takeError().isEmpty());
}

TEST_CASE("a job passes on failures, runs calls on the window's thread, and lets go of abandoned work", "[jobs]") {
    Job job;
    QString failure;
    const QThread* caller = nullptr;
    job.start(
        [&](const JobLink&) {
            onWindowThread([&] {
                caller = QThread::currentThread();
                throw InputError("no good");
            });
        },
        [&](const QString& text) { failure = text; });
    job.linger();
    CHECK(caller == QThread::currentThread());
    CHECK(failure == "no good");

    bool wasHeard = false;
    auto owned = std::make_shared<int>();
    const std::weak_ptr<int> watched = owned;
    job.start([&wasHeard, owned = std::move(owned)](const JobLink&) { onWindowThread([&] { wasHeard = true; }); },
              [&](const QString&) { wasHeard = true; });
    job.abandon();
    CHECK(eventually([&] { return watched.expired(); }));
    CHECK_FALSE(wasHeard);
}

TEST_CASE("a banner lies over the 3D view, and moves nothing", "[window]") {
    TestWindow test;
    const Viewport& view = test.window.scene().viewport();
    const QRect before = view.geometry();
    const int fill = countPixels(test.window.picture(), Theme::light().dangerFill);
    test.press("Alt+0");
    CHECK(countPixels(test.window.picture(), Theme::light().dangerFill) > fill + 5000);
    CHECK(view.geometry() == before);
    CHECK(view.uncoveredRect().height() < before.height());
}

} // namespace tickscope::ui
