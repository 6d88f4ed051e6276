#include "core/blocks/block_text.h"
#include "core/scenario/placement.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state_edits.h"
#include "core/scenario/trace.h"
#include "tests/ui/editing/editing_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <QListWidget>

namespace tickscope::ui {
namespace {

constexpr BlockPos origin{0, 64, 0};

BlockPos under(BlockPos pos) {
    return pos + Facing::Down;
}

} // namespace

TEST_CASE("The 0-tick sticky push is built from nothing, parts the versions, and reopens as the example") {
    EditingWindow test;
    test.press("Ctrl+N");
    REQUIRE(test.scenario().blocks.empty());
    test.click("Fill…");
    test.setPosition("From", {-4, 63, -4});
    test.setPosition("To", {8, 63, 4});
    REQUIRE(test.submit() == "");

    const BlockPos front{1, 64, 0};
    const BlockPos lever{0, 64, 1};
    test.hold("lever");
    test.clickCell(under(lever));
    test.hold("sticky");
    test.set("Facing", "east");
    test.activate();
    test.clickCell(under(origin));
    test.hold("gold block");
    test.clickCell(origin, Facing::East);
    test.press("Alt+Return");
    test.set("Title", "Mine");
    test.set("Last tick", "5");
    REQUIRE(test.submit() == "");

    for (const char* key : {"N", "P", "P", "P"}) {
        test.press(key);
    }
    REQUIRE(test.debugger().place() == Place{.tick = 1, .phase = Phase::TickTes});
    CHECK(test.banner("buildGuide") == "");
    test.press("X, Z");
    test.clickCell(lever, Facing::Up, Qt::ControlModifier);
    CHECK(test.blockAt(lever) == "lever[facing=up_z,powered=true]");
    test.chooseInMenu(lever, "Use");
    test.activate();

    test.press("End");
    CHECK(test.blockAt(front) == "air");
    test.press("Alt+3");
    CHECK_THAT(test.blockAt(front), Catch::StartsWith("piston_head"));

    const QString path = test.folder.filePath("mine.json");
    test.saveAs(path);
    CHECK_FALSE(test.window.isWindowModified());
    EditingWindow reopened;
    REQUIRE(reopened.open(path));
    CHECK(reopened.scenario().title == "Mine");
    CHECK(reopened.scenario().otherBranches.size() == 2);
    CHECK(reopened.debugger().cursor() == test.debugger().cursor());
    CHECK(reopened.window.scene().viewport().cameraPose() == test.window.scene().viewport().cameraPose());
    const Scenario example = loadScenario("example:zero-tick-sticky-push");
    for (const GameVersion version : allGameVersions) {
        CHECK(traceText(inVersion(reopened.scenario(), version)) == traceText(inVersion(example, version)));
    }
}

TEST_CASE("Blocks are previewed, placed, rotated, picked, copied and removed, and all of it is undone") {
    EditingWindow test;
    test.press("Ctrl+N");
    Viewport& view = test.window.scene().viewport();
    test.hold("gold block");
    test.pointAt(under(origin));
    const QImage withGhost = view.grab().toImage();
    test.press("2");
    CHECK(view.grab().toImage().pixel(view.pointOf(origin)->toPoint()) !=
          withGhost.pixel(view.pointOf(origin)->toPoint()));

    test.hold("piston");
    test.clickCell(under(origin));
    CHECK(test.blockAt(origin) == "piston[extended=false,facing=south]");
    test.click("Select");
    test.clickCell(origin);
    test.press("R");
    CHECK(test.blockAt(origin) == "piston[extended=false,facing=west]");
    test.hold("dirt");
    test.clickCell(origin, Facing::Up, {}, Qt::MiddleButton);
    test.clickCell(origin, Facing::East);
    CHECK(test.blockAt({1, 64, 0}) == test.blockAt(origin));

    test.clickCell(origin, Facing::Up, Qt::ShiftModifier);
    test.clickCell({1, 64, 0}, Facing::Up, Qt::ShiftModifier);
    test.press("Ctrl+C");
    test.pointAt({0, 63, 3});
    test.press("Ctrl+V");
    CHECK(test.blockAt({1, 64, 3}) == test.blockAt(origin));
    test.press("R");
    CHECK(test.blockAt({1, 64, 3}) == "air");
    CHECK(test.blockAt({0, 64, 4}) == "piston[extended=false,facing=north]");
    test.press("Del");
    test.clickCell(origin, Facing::Up, Qt::ControlModifier);
    CHECK(test.scenario().blocks.size() == 1);

    const Scenario built = test.scenario();
    const int edits = test.controller.edits().count();
    for (int edit = 0; edit < edits; ++edit) {
        test.press("Ctrl+Z");
    }
    CHECK(test.scenario().blocks.empty());
    for (int edit = 0; edit < edits; ++edit) {
        test.press("Ctrl+Y");
    }
    CHECK(test.scenario() == built);
}

TEST_CASE("The palette holds only the version's blocks") {
    EditingWindow test;
    test.press("Ctrl+N");
    const auto& palette = test.find<QListWidget>("Palette");
    CHECK(palette.findItems("brewing stand", Qt::MatchExactly).isEmpty());
    test.press("Alt+3");
    test.hold("brew");
    test.clickCell(under(origin));
    CHECK(test.controller.world().cell(origin).id() == BlockId::BrewingStand);
}

TEST_CASE("A form edits a cell's metadata, TE fields and inventory, or gives it another TE or none") {
    EditingWindow test;
    test.press("Ctrl+N");
    test.hold("furnace");
    test.clickCell(under(origin));
    test.chooseInMenu(origin, "Edit");
    test.set("Metadata", "0");
    test.set("BurnTime", "7");
    test.set("Fuel", "coall");
    CHECK(test.submit().contains("coal"));
    test.set("Fuel", "blaze rod");
    CHECK(test.submit().contains("b1.7.3"));
    test.set("Fuel", "coal");
    test.set("Fuel count", "12");
    REQUIRE(test.submit() == "");
    CHECK(test.blockAt(origin) == "furnace:0");
    const FurnaceData furnace{.clock = {7, 0}, .items = {ItemStack{}, ItemStack{263, 0, 12, true}}};
    CHECK(entryAt(test.scenario(), origin)->te == TeSetup{furnace});

    test.press("E");
    test.set("TE", "sign");
    test.set("Text2", "<b>hi");
    REQUIRE(test.submit() == "");
    CHECK(entryAt(test.scenario(), origin)->te == TeSetup{SignData{{"", "<b>hi", "", ""}}});
    test.press("E");
    test.set("TE", "no TE");
    REQUIRE(test.submit() == "");
    CHECK(test.rows("Loaded TEs").empty());
}

TEST_CASE("A block faces as a player would place it") {
    const auto placed = [](const char* block, Facing face, double yaw, double pitch = 30) {
        const GameVersion version = GameVersion::Release125;
        return blockText(turnedAsByPlayer(parseBlock(block, version), version, face, {.yaw = yaw, .pitch = pitch}),
                         version);
    };
    CHECK(placed("furnace", Facing::Up, 90, 80) == "furnace[facing=east]");
    CHECK(placed("piston", Facing::Up, 90, 80) == "piston[extended=false,facing=up]");
    CHECK(placed("torch", Facing::West, 0) == "torch[facing=west]");
    CHECK(placed("lever[powered=true]", Facing::East, -90) == "lever[facing=east,powered=true]");
    CHECK(placed("ladder", Facing::Up, 0) == "ladder[facing=south]");
    CHECK(placed("bed", Facing::West, 0).starts_with("bed[facing=north"));
    CHECK(placed("standing_sign", Facing::Up, 90) == "standing_sign[rotation=12]");
    CHECK(placed("oak_stairs", Facing::Up, 0) == "oak_stairs[facing=north,half=bottom]");
    CHECK(otherHalfOf(parseBlock("bed[facing=east]", GameVersion{}), origin, {}).value().box.min ==
          origin + Facing::East);
}

} // namespace tickscope::ui
