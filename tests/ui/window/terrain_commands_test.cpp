#include "core/scenario/scenario_file.h"
#include "tests/ui/window/test_window.h"
#include "ui/panels/block_browser.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

using Catch::Contains;

constexpr BlockPos tank{-20, 70, 3};
constexpr auto tankScenario = R"({"format": 1, "block_types": [
    {"id": 200, "name": "copper_tank", "te": "Tank", "colour": "#ff0000", "light": 9,
     "properties": [{"name": "facing", "values": ["north", "south"]}]}],
    "blocks": [{"pos": [-20, 70, 3], "block": "copper_tank[facing=south]"}]})";

} // namespace

TEST_CASE("A scenario's own block shows in 3D and in the inspector, with its light and its place", "[terrain]") {
    TestWindow test(parseScenario(tankScenario));
    Viewport& view = test.window.scene().viewport();
    const QPoint point = view.pointOf(tank).value().toPoint() + QPoint(-12, 12);
    const QColor colour = view.grab().toImage().pixelColor(point);
    CHECK(colour.red() > 3 * colour.green());
    QTest::mouseClick(&view, Qt::LeftButton, {}, point);
    test.controller.flush();
    const std::string rows = fmt::format("{}", fmt::join(test.rows("Inspector"), "\n"));
    CHECK_THAT(rows, Contains("Copper tank") && Contains("200:1") && Contains("south") && Contains("Tank TE"));
    CHECK_THAT(rows, Contains("sky 0, block 9") && Contains("4 of chunk -2,0") && Contains("region/r.-1.0.mcr"));
}

TEST_CASE("A scenario's own block is in the palette", "[terrain]") {
    TestWindow test(parseScenario(tankScenario));
    const auto lists = test.window.findChildren<QListWidget*>();
    CHECK(std::ranges::any_of(
        lists, [](QListWidget* list) { return !list->findItems("copper tank", Qt::MatchExactly).isEmpty(); }));
}

TEST_CASE("Keys slice, x-ray and shade the view", "[terrain]") {
    TestWindow test(parseScenario(tankScenario));
    const Viewport& view = test.window.scene().viewport();
    for (const char* keys : {"H", "J", "J", "Shift+J", "Shift+X", "Shift+H", "Shift+B", "Shift+L"}) {
        test.press(keys);
    }
    CHECK(view.options() == ViewOptions{tank.y - 1, true, true, true, true});
    for (const char* keys : {"H", "Shift+X", "Shift+H", "Shift+B", "Shift+L"}) {
        test.press(keys);
    }
    CHECK(view.options() == ViewOptions{});
}

TEST_CASE("A flying camera moves along its sight, and turns about its eye", "[terrain]") {
    TestWindow test(parseScenario(tankScenario));
    Viewport& view = test.window.scene().viewport();
    const auto camera = [&] { return Camera(view.cameraPose(), view.size()); };
    const auto eyeToTank = [&] { return camera().centreOf(tank) - camera().eye(); };
    test.press("V");
    const float distance = eyeToTank().length();
    QTest::keyClick(&view, Qt::Key_W);
    CHECK(eyeToTank().length() == Approx(distance - 1));

    const QVector3D before = eyeToTank();
    const double yaw = view.cameraPose().yaw;
    QTest::mousePress(&view, Qt::LeftButton, {}, {100, 100});
    QTest::mouseMove(&view, {200, 100});
    QTest::mouseRelease(&view, Qt::LeftButton, {}, {200, 100});
    CHECK(view.cameraPose().yaw < yaw - 10);
    CHECK((eyeToTank() - before).length() < 0.01);
    test.press("V");
    CHECK_FALSE(view.cameraPose().flying);
}

TEST_CASE("The browser shows the selected block's states, and any other's", "[terrain]") {
    TestWindow test(parseScenario(tankScenario));
    test.controller.select(Selection::of(tank));
    test.controller.flush();
    test.press("Ctrl+Shift+B");
    const auto& table = test.find<QTableView>("States");
    CHECK(table.model()->rowCount() == 2);
    CHECK(table.currentIndex().siblingAtColumn(1).data() == "south");

    QTest::keyClicks(&test.find("Filter the blocks"), "wooden door");
    CHECK(table.model()->rowCount() == 16);
    test.find<QComboBox>("Release").setCurrentText("1.8");
    CHECK(table.model()->rowCount() == 64);
}

} // namespace tickscope::ui
