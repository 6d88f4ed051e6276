#include "core/storage/terrain.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/ui/entities/entity_scenes.h"
#include "ui/report/capture.h"

#include <catch2/catch.hpp>

#include <QLabel>
#include <QTest>

namespace tickscope::ui {

TEST_CASE("The view, lists and findings open on the chosen area, and count the rest", "[entities]") {
    Scenario scenario = onFloor(R"("block_ticks": [{"pos": [20, 64, 1], "block": 12, "delay": 30}],
                                   "entities": [{"id": "Minecart", "Pos": [20.5, 65, 2.5]}])",
                                R"({"pos": [1, 64, 1], "block": "chest"}, {"pos": [20, 64, 0], "block": "chest"},
                                   {"pos": [22, 64, 0], "block": "furnace", "te": null})");
    scenario.area = BlockBox{{-16, 0, -16}, {15, 255, 15}};
    EditingWindow test(std::move(scenario));
    test.press("N");
    CHECK(test.find<ListPanel>("Loaded TEs").caption() == "1 (+1 outside)");
    CHECK(test.find<ListPanel>("Entities").caption() == "0 (+1 outside)");
    CHECK(test.find<ListPanel>("Scheduled ticks").caption() == "0 (+1 outside)");
    CHECK(test.rows("Findings").empty());
    CHECK(test.window.findChild<QLabel*>("findingTotals")->text().contains("1 more outside"));
    CHECK(test.banner("area") == "Showing the chosen area. Chunks that run around it: 1.");
    const auto picksFarChest = [&] {
        viewOf(test).frame({{20, 64, 0}, {20, 64, 0}});
        return viewOf(test).cellAt(viewOf(test).pointOf({20, 64, 0}).value()).value_or(CellPick{}).pos.x == 20;
    };
    CHECK_FALSE(picksFarChest());
    CHECK(countPixels(viewOf(test).grab().toImage(), badgeColour(TeId{2})) == 0);

    test.click("Show all");
    CHECK(test.rows("Loaded TEs").size() == 2);
    CHECK(test.rows("Findings").size() == 1);
    CHECK(countPixels(viewOf(test).grab().toImage(), badgeColour(TeId{2})) > 50);
    test.press("Ctrl+Shift+W");
    CHECK(test.rows("Loaded TEs").size() == 1);
}

TEST_CASE("Unmodelled steps are one finding for each cause, which can be muted", "[entities]") {
    EditingWindow test(
        onFloor(R"("luck": 0, "actions": [{"tick": 1, "every": 1, "do": "random-tick", "pos": [0, 64, 0]}])",
                R"({"pos": [0, 63, 0], "block": "dirt"}, {"pos": [0, 64, 0], "block": "6:8"})"));
    test.press("End");
    test.press("Ctrl+F8");
    REQUIRE(test.rows("Findings").size() == 1);
    CHECK_THAT(test.rows("Findings")[0], Catch::StartsWith("unmodelled ×40") && Catch::Contains("sapling"));
    test.click("Mute");
    CHECK(test.rows("Findings").empty());
    CHECK(test.window.findChild<QLabel*>("findingTotals")->text().contains("muted"));
    CHECK(Capturer().capture(test.controller.debugger()).problems.join(' ').contains("40 unmodelled steps"));
    test.click("Unmute");
    CHECK(test.rows("Findings").size() == 1);
}

TEST_CASE("What a mod's block is taken for can be corrected by its id", "[entities]") {
    Terrain terrain;
    put(terrain, {1, 64, 0}, 230);
    put(terrain, {1, 64, 3}, 231);
    Scenario scenario = onFloor(R"("actions": [{"tick": 1, "do": "set-block", "pos": [0, 64, 2], "block": "76:5"}])",
                                R"({"pos": [0, 64, 3], "block": "33:5"})");
    scenario.terrain = std::make_shared<Terrain>(std::move(terrain));
    EditingWindow test(std::move(scenario));
    const auto takeFor = [&](const QString& likeness) {
        test.controller.select(Selection::of(BlockPos{1, 64, 3}));
        test.press("Home");
        test.press("X, F");
        test.set("Take it for", likeness);
        CHECK(test.submit() == "");
        test.press("End");
    };
    takeFor("a solid cube that no piston moves");
    CHECK(numberOf(test.controller.world().cell({1, 64, 3}).id()) == 231);
    takeFor("a cube that carries no power");
    CHECK(numberOf(test.controller.world().cell({2, 64, 3}).id()) == 231);
    CHECK_FALSE(test.scenario().settings.blockSet().traits(BlockId{230}).exists);
}

} // namespace tickscope::ui
