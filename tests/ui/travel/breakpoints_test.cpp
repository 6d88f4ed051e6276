#include "core/scenario/scenario_file.h"
#include "tests/ui/travel/travel_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

using Catch::Contains;

TEST_CASE("A breakpoint is made, hit both ways, edited, disabled and removed", "[travel]") {
    TravelWindow test(crashExample);
    const auto breakpoints = [&] { return test.controller.scenario().breakpoints; };
    test.press("Home");
    test.press("Ctrl+Shift+F9");
    test.click("Add a breakpoint");
    test.type("1 65 1", "Cell");
    test.type("-1,60,-1", "Opposite corner");
    test.type("#2", "TE");
    test.pickKind("Step", "map-put");
    test.confirm();
    REQUIRE(breakpoints() == std::vector<Breakpoint>{
                                 {.box = BlockBox{{-1, 60, -1}, {1, 65, 1}}, .te = TeId{2}, .step = StepKind::MapPut}});

    for (const auto& [button, tick] : {std::pair{"Continue", 1}, {"Continue", 3}, {"Continue backwards", 1}}) {
        test.click(button);
        CHECK(test.tick() == tick);
        CHECK(test.step() == "map-put 0,64,0 #2");
        CHECK(test.stopReason() == "Stopped by the breakpoint on map-put of #2 from -1,60,-1 to 1,65,1.");
    }
    test.press("Right");
    CHECK(test.stopReason().empty());

    test.click("Edit the breakpoint");
    test.pickKind("Or finding", "wrong-type");
    test.confirm();
    CHECK_FALSE(breakpoints().at(0).step);
    test.press("F5");
    CHECK(test.debugger().place() == Place{.tick = 3, .atEnd = true});

    auto& list = test.find<QListWidget>("Breakpoints");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {10, 11});
    CHECK_FALSE(breakpoints().at(0).enabled);
    test.press("Shift+F5");
    CHECK(test.stopReason() == "This is the start of the run. No breakpoint is set.");

    list.setFocus();
    test.press("Space");
    CHECK(breakpoints().at(0).enabled);
    test.press("Del");
    CHECK(breakpoints().empty());
    test.press("Ctrl+Z");
    CHECK(list.count() == 1);
}

TEST_CASE("The breakpoint form says what is wrong, and cannot be confirmed then", "[travel]") {
    const auto [field, text, complaint] = GENERATE(table<const char*, const char*, const char*>({
        {"Cell", "", "at least one condition"},
        {"Cell", "1,2", "three numbers"},
        {"Cell", "30000001,0,0", "30,000,000"},
        {"Opposite corner", "1,2,3", "first corner"},
        {"TE", "0", "from 1"},
        {"Tick", "soon", "100,000,000"},
    }));
    TravelWindow test(crashExample);
    test.press("Ctrl+F9");
    test.type(text, field);
    CHECK_THAT(TravelWindow::dialog().findChild<QLabel*>("meaning")->text().toStdString(), Contains(complaint));
    test.confirm();
    CHECK(TravelWindow::dialog().isVisible());
    CHECK(test.controller.scenario().breakpoints.empty());
}

TEST_CASE("A right click in 3D sets a breakpoint, which shows there", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "blocks": [{"pos": [0, 64, 0], "block": "stone"}]})"));
    Viewport& view = test.window.scene().viewport();
    const auto redPixels = [&] { return countPixels(view.grab().toImage(), QColor(0xff, 0x52, 0x52)); };
    REQUIRE(redPixels() == 0);
    test.rightClick(view, view.pointOf({0, 64, 0}).value().toPoint());
    test.choose("Break on this TE, entity or cell");
    CHECK(test.controller.scenario().breakpoints == std::vector<Breakpoint>{{.box = BlockBox{{0, 64, 0}, {0, 64, 0}}}});
    CHECK(redPixels() > 40);
    test.press("F9");
    CHECK(test.controller.scenario().breakpoints.empty());
    CHECK(redPixels() == 0);
}

TEST_CASE("At the end of the run, one click runs on", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "ticks": 2, "blocks": [], "breakpoints": [{"tick": 10}]})"));
    test.press("F5");
    CHECK(test.stopReason() == "This is the end of the run. No breakpoint was hit.");
    test.click("Run 20 more ticks");
    CHECK(test.controller.scenario().ticks == 22);
    CHECK(test.debugger().cursor() == Moment{10, 0});
    CHECK_THAT(test.stopReason(), Contains("the start of tick 10"));
}

TEST_CASE("A long run shows its progress and can be stopped", "[travel]") {
    TravelWindow test(parseScenario(R"({"format": 1, "ticks": 100000000,
        "blocks": [{"from": [0, 64, 0], "to": [9, 64, 9], "block": "furnace"}], "breakpoints": [{"step": "crash"}]})"));
    const ImpatientJobs impatient;
    test.press("F5");
    REQUIRE(eventually([&] { return test.window.findChild<QWidget*>("progress")->isVisible(); }));
    test.controller.flush();
    test.press("Esc");
    REQUIRE(eventually([&] { return test.controller.isSettled(); }));
    CHECK_FALSE(test.debugger().atEnd());
    CHECK_THAT(test.stopReason(), Contains("You stopped the run"));
}

} // namespace tickscope::ui
