#include "core/scenario/scenario_file.h"
#include "tests/ui/travel/travel_window.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

using Catch::Contains;
using Kind = TimelineMark::Kind;

TEST_CASE("Dragging the timeline scrubs through ticks and steps", "[travel]") {
    TravelWindow test(crashExample);
    const auto settles = [&](const std::function<bool()>& holds) { return QTest::qWaitFor(holds); };
    QTest::mousePress(&test.timeline(), Qt::LeftButton, {}, test.pointOfTime(1.5));
    CHECK(settles([&] { return test.tick() == 1; }));
    const Moment middle = test.debugger().cursor();
    QTest::mouseMove(&test.timeline(), test.pointOfTime(1.9));
    CHECK(settles([&] { return test.debugger().cursor() > middle; }));
    CHECK(test.tick() == 1);
    QTest::mouseMove(&test.timeline(), test.pointOfTime(7));
    CHECK(settles([&] { return test.debugger().atEnd(); }));
    QTest::mouseMove(&test.timeline(), test.pointOfTime(-1));
    CHECK(settles([&] { return test.debugger().atStart(); }));
    QTest::mouseRelease(&test.timeline(), Qt::LeftButton);
}

TEST_CASE("The timeline's marks tell what they are and lead there", "[travel]") {
    TravelWindow test(crashExample);
    const QImage picture = test.timeline().grab().toImage();
    CHECK(countPixels(picture, Theme::light().danger) > 60);
    CHECK(countPixels(picture, Theme::light().warning) > 40);

    const QPoint crash = test.timeline().rectOf(test.marks(Kind::Crash).at(0)).center().toPoint();
    QHelpEvent hover(QEvent::ToolTip, crash, test.timeline().mapToGlobal(crash));
    QCoreApplication::sendEvent(&test.timeline(), &hover);
    CHECK_THAT(QToolTip::text().toStdString(), Contains("Tick 5") && Contains("ClassCastException"));
    QToolTip::hideText();

    test.clickMark(Kind::Crash);
    CHECK(test.step() == "crash ClassCastException");
    test.clickMark(Kind::Action, 1);
    CHECK(test.step() == "action set-block 0,64,0");
    test.clickMark(Kind::Finding);
    CHECK(test.debugger().cursor() == test.debugger().findings().front().cause);

    test.rightClick(test.timeline(), test.pointOfTime(4.5));
    test.choose("Break at tick 4");
    CHECK(test.marks(Kind::Breakpoint).size() == 1);
    test.press("F5");
    CHECK(test.debugger().cursor() == Moment{4, 0});
}

TEST_CASE("Bookmarks are added, visited in order, renamed and removed", "[travel]") {
    TravelWindow test(crashExample);
    const auto bookmarks = [&] { return test.controller.scenario().bookmarks; };
    const auto bookmark = [&](const QString& name) {
        test.press("M");
        test.type(name);
        test.confirm();
        return test.debugger().cursor();
    };
    test.stepTo("map-put");
    const Moment late = bookmark("late");
    test.press("Shift+P");
    const Moment early = bookmark("<b>early</b>");
    CHECK(countPixels(test.timeline().grab().toImage(), Theme::light().successFill) > 200);

    test.press("Home");
    for (const auto& [key, moment] :
         {std::pair{".", early}, {".", late}, {".", late}, {"N", Moment{4, 0}}, {",", late}, {",", early}}) {
        test.press(key);
        CHECK(test.debugger().cursor() == moment);
    }

    test.press("Home");
    const QPoint label = test.timeline().rectOf(test.marks(Kind::Bookmark).at(1)).center().toPoint();
    test.rightClick(test.timeline(), label);
    test.choose("Rename");
    test.type("renamed");
    test.confirm();
    CHECK(bookmarks().at(1).name == "renamed");
    test.rightClick(test.timeline(), label);
    test.choose("Remove");
    REQUIRE(bookmarks().size() == 1);
    test.clickMark(Kind::Bookmark);
    CHECK(test.debugger().cursor() == late);
}

TEST_CASE("A run of 100 million ticks zooms down to single ticks", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "ticks": 2, "blocks": [],
        "actions": [{"tick": 5, "every": 10, "do": "get-te", "pos": [0, 64, 0]}]})"));
    test.press("Ctrl+T");
    QTest::keyClicks(QApplication::focusWidget(), "100000000\r");
    QCoreApplication::processEvents();
    REQUIRE(test.controller.scenario().ticks == maxTicks);

    const std::vector<TimelineMark> actions = test.marks(Kind::Action);
    CHECK(std::ssize(actions) <= test.timeline().width() / 8 + 1);
    std::size_t count = 0;
    for (const TimelineMark& mark : actions) {
        count += mark.count;
    }
    CHECK(count == 10'000'000);

    for (int presses = 0; presses < 11; ++presses) {
        test.click("Zoom the timeline in");
    }
    QTest::mouseClick(&test.timeline(), Qt::LeftButton, {}, test.pointOfTime(17.5));
    CHECK(QTest::qWaitFor([&] { return test.tick() == 17; }));
    test.controller.seek(Moment{3000, 0});
    QCoreApplication::processEvents();
    CHECK(std::abs(test.timeline().scale().firstTick() - 3000) < 24);
}

TEST_CASE("Zooming keeps the time under the pointer", "[travel]") {
    TickScale scale;
    scale.setRun(maxTicks);
    scale.setPixels(10, 1000);
    const double time = scale.timeAt(700);
    scale.zoom(1e12, time);
    CHECK(scale.span() == 1);
    CHECK(scale.xOf(time) == Approx(700).margin(0.01));
    scale.setRun(5);
    CHECK(scale.firstTick() == 5);
    scale.zoom(1e-12, 5);
    CHECK_FALSE(scale.isZoomed());
}

} // namespace tickscope::ui
