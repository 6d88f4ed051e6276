#include "core/scenario/export.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state.h"
#include "core/scenario/start_state_edits.h"
#include "core/storage/world_writer.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/ui/window/test_window.h"
#include "ui/saves/map_view.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace tickscope::ui {
namespace {

using Catch::Contains;

/// A strip of eight chunks of 1.8, with the player in the middle: a chest at one end, a furnace without a TE at the
/// other.
struct SaveWindow : TestWindow {
    SaveWindow() {
        Terrain terrain{.version = SaveVersion::of(LaterGame::Release18)};
        BlockBox{{0, 1, 0}, {127, 1, 15}}.forEach([&](BlockPos pos) { put(terrain, pos, 2); });
        put(terrain, {125, 2, 3}, 61, 2);
        put(terrain, {2, 2, 3}, 54, 2);
        const nbt::Compound diamonds =
            nbt::Writer().text("id", "minecraft:diamond").integer("Count", nbt::Type::Byte, 3).finish();
        terrain.chunkFor({}).tes.push_back(
            storedTe("Chest", {2, 2, 3}).text("Lock", "<b>key").list("Items", {diamonds}).finish());
        put(terrain, {40, 2, 3}, 154, 0, "Hopper");
        writeWorld(folder.filePath("world").toStdString(), terrain, SaveFormat::Anvil);
        REQUIRE(TestWindow::open(folder.filePath("world")));
        REQUIRE(QTest::qWaitFor(
            [this] { return !rows(list).empty() && !window.findChild<SaveSession*>()->isPainting(); }, 60'000));
    }

    void type(const QString& name, const QString& text) {
        QTest::keyClicks(&find<QLineEdit>(name), text);
        QTest::keyClick(&find<QLineEdit>(name), Qt::Key_Return);
        QTest::qWait(0);
    }

    void drag(BlockPos from, BlockPos to) {
        auto& map = find<MapView>("Map");
        map.grab();
        QTest::mousePress(&map, Qt::LeftButton, {}, map.pointOf(from).toPoint());
        QTest::mouseMove(&map, map.pointOf(to).toPoint());
        QTest::mouseRelease(&map, Qt::LeftButton, {}, map.pointOf(to).toPoint());
    }

    QString list = "What the save holds";
};

} // namespace

TEST_CASE("A world opens on its map, and a finding leads to its cell") {
    SaveWindow test;
    auto& map = test.find<MapView>("Map");
    REQUIRE(map.isVisible());
    const QImage picture = map.grab().toImage();
    const QColor grass = picture.pixelColor(map.pointOf({20, 0, 10}).toPoint());
    CHECK(grass.green() > grass.red() + 15);
    const QColor finding = picture.pixelColor(map.pointOf({125, 0, 3}).toPoint() + QPoint(-3, 2));
    CHECK(finding.red() > finding.green() + 100);
    CHECK_THAT(test.window.findChild<Banner*>("rules")->message().toStdString(), Contains("rules of 1.2.5"));

    CHECK_THAT(test.rows(test.list).at(0), Contains("missing-te 125,2,3"));
    CHECK_FALSE(test.controller.scenario().area.value().contains({125, 2, 3}));
    test.clickRow(test.list, 0);
    CHECK(test.controller.scenario().area.value().contains({125, 2, 3}));
    CHECK(test.controller.world().cell({125, 2, 3}).id() == BlockId::Furnace);
    CHECK(test.controller.selection() == Selection::of(BlockPos{125, 2, 3}));
}

TEST_CASE("A TE is found by what it holds, and the inspector shows all of its NBT") {
    SaveWindow test;
    test.press("Ctrl+Shift+F");
    test.type("Search the save", "diamond");
    REQUIRE(eventually([&] { return !test.window.findChild<SaveSession*>()->inquiry().isRunning(); }));
    REQUIRE(test.rows(test.list).size() == 1);
    test.clickRow(test.list, 0);
    CHECK_THAT(test.rows("Inspector"), Catch::VectorContains<std::string>("Lock \"<b>key\""));
}

TEST_CASE("The chunks that are dragged over are simulated, or cut out") {
    SaveWindow test;
    test.drag({3, 0, 8}, {20, 0, 8});
    SECTION("simulated") {
        test.click("Simulate 2 × 1 chunks");
        CHECK(test.controller.scenario().area == boxOfChunks({0, 0}, {1, 0}));
        CHECK_FALSE(test.find<MapView>("Map").isVisible());
    }
    SECTION("cut out") {
        test.click("Cut out…");
        test.click("Cut out");
        CHECK(test.controller.source().isEmpty());
        CHECK(test.controller.world().loaded().size() == 1);
    }
}

TEST_CASE("Edits carry over to another area, and can still be undone") {
    SaveWindow test;
    test.clickRow(test.list, 0);
    Scenario edited = withCellReplaced(test.controller.scenario(), {124, 2, 3}, Cell{BlockId::Obsidian}, DefaultTe{});
    edited.actions.push_back({.action = {.kind = ActionKind::BreakBlock, .pos = {123, 1, 3}}, .tick = 1});
    test.controller.edit("build", edited);
    test.window.findChild<SaveSession*>()->simulate(boxOfChunks({0, 0}, {7, 0}), [] {});
    CHECK(test.controller.scenario().area == boxOfChunks({0, 0}, {7, 0}));
    CHECK(test.controller.world().cell({124, 2, 3}).id() == BlockId::Obsidian);
    CHECK(test.controller.scenario().actions == edited.actions);
    test.press("Ctrl+Z");
    CHECK(test.controller.scenario().area == edited.area);
}

TEST_CASE("Enter exports, and with no corners that is the whole save") {
    const TestWindow maker;
    Terrain terrain;
    constexpr int chunks = 40;
    for (int x = 0; x < chunks; ++x) {
        put(terrain, {16 * x, 1, 0}, 1);
    }
    writeWorld(maker.folder.filePath("long").toStdString(), terrain, SaveFormat::McRegion);
    TestWindow test;
    REQUIRE(test.open(maker.folder.filePath("long")));
    test.window.findChild<SaveSession*>()->simulate(boxOfChunks({0, 0}, {0, 0}), [] {});
    test.press("Ctrl+P");
    auto& output = test.find<QLineEdit>("Write to");
    output.window()->findChild<QComboBox*>()->setCurrentIndex(
        static_cast<int>(GENERATE(ExportForm::McRegion, ExportForm::WholeWorld)));
    output.setText(test.folder.filePath("copy"));
    QTest::keyClick(&output, Qt::Key_Return);
    const auto lastStone = loadScenario(test.folder.filePath("copy").toStdString(),
                                        {.area = boxOfChunks({chunks - 1, 0}, {chunks - 1, 0})});
    CHECK(startStateOf(lastStone).cell({16 * (chunks - 1), 1, 0}).id() == BlockId::Stone);
}

TEST_CASE("The window exports a new save, and says why it will not write into one") {
    SaveWindow test;
    test.press("Ctrl+P");
    auto& output = test.find<QLineEdit>("Write to");
    output.setText(test.folder.filePath("world"));
    test.click("Export");
    CHECK_THAT(output.window()->findChild<Banner*>()->message().toStdString(), Contains("existing save"));
    output.setText(test.folder.filePath("new"));
    test.click("Export");
    CHECK(openSave(test.folder.filePath("new").toStdString()).version.isLater());
}

} // namespace tickscope::ui
