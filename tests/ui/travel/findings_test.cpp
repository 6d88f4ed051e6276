#include "core/scenario/scenario_file.h"
#include "tests/ui/travel/travel_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

using Catch::Contains;
using Catch::StartsWith;

constexpr auto history = "Why is this here?";

int rowStartingWith(const TestWindow& test, const QString& list, const std::string& text) {
    const std::vector<std::string> rows = test.rows(list);
    const auto found = std::ranges::find_if(rows, [&](const std::string& row) { return row.starts_with(text); });
    CAPTURE(rows, text);
    REQUIRE(found != rows.end());
    return static_cast<int>(found - rows.begin());
}

bool isFlagged(const TestWindow& test, const QString& kind) {
    return std::ranges::count(test.window.scene().viewport().content().flags, kind, &SceneFlag::label) > 0;
}

} // namespace

TEST_CASE("From the crash, a finding leads back to the step that mapped the wrong TE", "[travel]") {
    TravelWindow test(crashExample);
    test.click("Continue");
    REQUIRE(test.controller.world().registers().crash == Crash::ClassCast);
    CHECK(test.window.findChild<QWidget*>("crash")->isVisible());

    test.press("Ctrl+F8");
    REQUIRE(test.find<RowList>("Findings").isVisible());
    CHECK_THAT(test.rows("Findings").back(), StartsWith("crash"));
    CHECK(countPixels(test.find<RowList>("Findings").grab().toImage(), Theme::light().danger) > 0);
    test.clickRow("Findings", rowStartingWith(test, "Findings", "wrong-type #2"));

    CHECK(test.tick() == 3);
    CHECK(test.step() == "map-put 0,64,0 #2");
    CHECK(test.controller.world().cell({0, 64, 0}).id() == BlockId::Furnace);
    CHECK(test.controller.selection() == Selection::of(TeId{2}));
    CHECK_THAT(test.find<QTextBrowser>("What is wrong").toPlainText().toStdString(),
               Contains("chest TE #2") && Contains("ClassCastException"));
    CHECK(isFlagged(test, "wrong-type"));
    CHECK_THAT(test.rows("Findings").back(), !StartsWith("crash"));
    CHECK_THAT(test.find<Panel>("Findings").caption().toStdString(), Contains("later"));

    test.press("Left");
    CHECK_FALSE(isFlagged(test, "wrong-type"));
}

TEST_CASE("The next and the previous finding heed the filter", "[travel]") {
    TravelWindow test(crashExample);
    test.press("Home");
    CHECK(test.rows("Findings").empty());
    test.press("F8");
    CHECK(test.rows("Findings") == std::vector<std::string>{"orphan #1 at 0,64,0 tick 0"});
    CHECK(test.window.findChild<QDockWidget*>("findings")->windowTitle() == "Findings (1)");

    test.type("wrong-type", "Filter Findings");
    test.click("Next finding");
    CHECK(test.step() == "map-put 0,64,0 #2");
    CHECK(test.rows("Findings").size() == 1);
    const Moment found = test.debugger().cursor();
    test.click("Next finding");
    CHECK(test.debugger().cursor() == found);
    test.click("Previous finding");
    CHECK(test.debugger().cursor() == found);

    test.type("", "Filter Findings");
    test.click("Previous finding");
    CHECK(test.debugger().cursor() < found);
}

TEST_CASE("A finding far ahead is run to, and is dimmed once it has ended", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "ticks": 6000, "blocks": [{"pos": [0, 64, 0], "block": "chest:0"}],
        "actions": [{"tick": 5000, "do": "remove-te", "pos": [0, 64, 0]}, {"tick": 5001, "do": "get-te", "pos": [0, 64, 0]}]})"));
    REQUIRE(test.debugger().findings().empty());
    test.press("F8");
    CHECK(test.tick() == 5000);
    CHECK(test.row("Findings", 0).style == Row::Style::Heading);
    test.press("End");
    CHECK(test.row("Findings", 0).style == Row::Style::Muted);
    CHECK(test.rows("Findings").front() == "missing-te at 0,64,0 tick 5,000, ended");
}

TEST_CASE("The panel holds 100,000 findings", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "ticks": 1,
        "blocks": [{"from": [0, 0, 0], "to": [99, 9, 99], "block": "17:5"}]})"),
                      false);
    test.press("Ctrl+F8");
    CHECK(test.find<Panel>("Findings").caption() == "100,000");
    test.clickRow("Findings", 76'543);
    CHECK(test.controller.selection() == Selection::of(test.debugger().findings()[76'543].pos));
    CHECK(test.row("Findings", 76'543).selected);
    test.type("99,9,99\r", "Filter Findings");
    CHECK(test.rows("Findings") == std::vector<std::string>{"invalid-meta at 99,9,99 tick 0"});
}

TEST_CASE("A TE's history links to each step and shows its call stack", "[travel]") {
    TravelWindow test(crashExample);
    test.press("End");
    auto& map = test.find<RowList>("Chunk TE map");
    test.rightClick(*map.viewport(), {100, 10});
    test.choose(history);
    REQUIRE(test.find<RowList>(history).isVisible());
    const std::vector<std::string> life = test.rows(history);
    CHECK_THAT(life.front(), StartsWith("made chest TE"));

    const int postponed = rowStartingWith(test, history, "postponed");
    test.clickRow(history, postponed);
    CHECK(test.tick() == 3);
    CHECK(test.step() == "postponed-add #2");
    CHECK(test.row(history, postponed).mark == Row::Mark::Current);
    CHECK(test.rows(history).at(static_cast<std::size_t>(postponed) + 1) == "tick-tes");
    CHECK(rowStartingWith(test, history, "tick-te #1") == postponed + 2);

    // A later entry stays a link.
    const int last = static_cast<int>(test.rows(history).size()) - 1;
    CHECK(test.row(history, last).mark == Row::Mark::Pending);
    test.clickRow(history, last);
    CHECK(test.step() == "clear-postponed");

    const Moment before = test.debugger().cursor();
    test.clickRow(history, static_cast<int>(life.size()) - 1, 22);
    CHECK(test.rows(history) == life);
    CHECK(test.debugger().cursor() == before);
}

TEST_CASE("A cell's history follows the cursor forwards", "[travel]") {
    TravelWindow test(crashExample);
    test.controller.select(Selection::of(BlockPos{0, 64, 0}));
    test.press("Y");
    CHECK_THAT(test.rows(history).at(1), StartsWith("changed to chest from air"));
    CHECK_THAT(test.rows(history).back(), Contains("tick 1"));
    test.press("N");
    CHECK(rowStartingWith(test, history, "changed to furnace from chest") > 1);
}

} // namespace tickscope::ui
