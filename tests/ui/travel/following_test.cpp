#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "tests/ui/window/test_window.h"
#include "ui/compare/file_comparison.h"
#include "ui/panels/scene_view.h"
#include "ui/report/forms/report_forms.h"
#include "ui/travel/activity_lanes.h"
#include "ui/travel/timeline_bar.h"
#include "ui/viewport/overlay/life_marks.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTest>

namespace tickscope::ui {
namespace following_test {
namespace {

using Catch::Contains;

int pixelsInView(TestWindow& test, const QColor& colour) {
    test.controller.flush();
    return countPixels(test.window.scene().viewport().grab().toImage(), colour);
}

TEST_CASE("A block is followed to its dupe, with a path in the view and a link for each step", "[travel]") {
    TestWindow test("example:sand-duplication");
    test.controller.seek(Moment{});
    test.controller.select(Selection::of(BlockPos{0, 66, 0}));
    CHECK(pixelsInView(test, pathColour) == 0);
    test.press("Z, F");
    REQUIRE(eventually([&] { return !test.rows("Its life").empty(); }));
    CHECK(pixelsInView(test, pathColour) > 100);

    const std::vector<std::string> rows = test.rows("Its life");
    const auto dupe = std::ranges::find_if(rows, [](const std::string& row) { return row.starts_with("dupe"); });
    REQUIRE(dupe != rows.end());
    CHECK_THAT(rows.front(), Catch::Contains("stop 1 "));
    test.clickRow("Its life", static_cast<int>(dupe - rows.begin()));
    CHECK(eventually([&] {
        return !test.debugger().findings().empty() &&
               test.debugger().cursor() == test.debugger().findings().front().cause;
    }));
    CHECK(test.rows("Its life") == rows);

    test.press("Z, B");
    CHECK(pixelsInView(test, pathColour) == 0);
}

TEST_CASE("Pistons that wait for an update are marked, and their events have words", "[travel]") {
    TestWindow test("example:torch-dupe");
    CHECK(pixelsInView(test, waitingColour) > 100);
    test.stepTo("block-event");
    CHECK_THAT(test.rows("Steps").back(), Contains("extend"));
    test.press("End");
    CHECK(pixelsInView(test, waitingColour) == 0);
}

TEST_CASE("The lanes show when blocks move", "[travel]") {
    TestWindow test("example:piston-race");
    auto& timeline = test.find<TimelineBar>("Timeline");
    const int height = timeline.height();
    test.press("Z, V");
    REQUIRE(timeline.height() == height + ActivityLanes::height);
    const auto isFilledIn = [&](int tick) {
        const QPoint point(qRound(timeline.scale().xOf(tick + 0.5)), height + 2 * ActivityLanes::laneHeight - 4);
        return timeline.grab().toImage().pixelColor(point) != Theme::of(timeline.palette()).surface;
    };
    CHECK(eventually([&] { return isFilledIn(3) && !isFilledIn(6); }));
}

TEST_CASE("Going to a finding underground cuts the ground away", "[travel]") {
    TestWindow test;
    test.window.open(test.writeFile(
        "deep.json", R"({"format": 2, "ticks": 2, "blocks": [{"from": [0, 40, 0], "to": [8, 64, 8], "block": "stone"},
        {"pos": [4, 45, 4], "block": "chest"}], "actions": [{"tick": 1, "do": "remove-te", "pos": [4, 45, 4]}]})"));
    REQUIRE(eventually([&] { return test.controller.scenario().ticks == 2; }));
    CHECK_FALSE(test.window.scene().viewport().options().slice);
    test.press("F8");
    CHECK(eventually([&] { return test.window.scene().viewport().options().slice == 45; }));
}

TEST_CASE("A click acts in the player phase, and extends a run that has ended", "[editing]") {
    TestWindow test("example:piston-race");
    test.press("End");
    test.controller.select(Selection::of(BlockPos{20, 64, 17}));
    test.press("X, X");
    REQUIRE(eventually([&] { return test.controller.scenario().actions.size() == 2; }));
    CHECK(std::holds_alternative<InPlayerPhase>(test.controller.scenario().actions.back().moment));
    CHECK(test.controller.scenario().otherBranches.empty());
    CHECK(test.controller.scenario().ticks == 28);
}

TEST_CASE("A comparison says what depends on Java and the position, and takes files", "[compare]") {
    TestWindow test("example:piston-race");
    const QString trace = test.writeFile(
        "java7.trace", QByteArray::fromStdString(traceText(varied(test.controller.scenario(), JavaVersion::Java7))));
    test.press("Ctrl+K");
    auto* banner = test.window.findChild<Banner*>("dependence");
    REQUIRE(eventually([&] { return banner->isVisible(); }));
    CHECK(test.find<QComboBox>("Compare with").findText("Java 7") >= 0);
    test.press("Ctrl+K");

    compareWithFile(test.window, trace, {});
    REQUIRE(eventually([&] { return test.window.findChild<QPlainTextEdit*>() != nullptr; }));
    CHECK_THAT(test.find<QPlainTextEdit>("Differences").toPlainText().toStdString(), Contains("First differing step"));
    test.click("Go to the difference");
    CHECK(eventually([&] { return test.debugger().cursor() > Moment{1, 0}; }));
}

TEST_CASE("A dupe's report has a recipe, and covers Java and other positions", "[report]") {
    ReportRun run(loadScenario("example:torch-dupe"));
    const std::string report =
        makeReport(run, {.at = run.placeOf("finding:dupe")}, ReportForm::Markdown).bytes.toStdString();
    CHECK_THAT(report, Contains("1 × redstone torch") && Contains("y = 65, from x = -1") &&
                           Contains("hold redstone torch") && Contains("at 1,64,0 must not have reacted"));
    CHECK_THAT(report, Contains("| b1.7.3, Java 7 | Affected") && Contains("| Other positions | It ends the same") &&
                           Contains("| 1.2.5 | Not affected"));
}

} // namespace
} // namespace following_test
} // namespace tickscope::ui
