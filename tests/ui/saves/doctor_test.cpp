#include "core/debugger/doctor/save_check.h"
#include "core/storage/world_writer.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/ui/window/test_window.h"
#include "ui/saves/map_view.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>

namespace tickscope::ui {
namespace {

constexpr auto castLog = "java.lang.ClassCastException: fk cannot be cast to qp\n\tat nu.c(SourceFile:105)\n";

/// A world of b1.7.3 with a chest that loses its chunk, a sign over air and a row of levers.
struct SickWorldWindow : TestWindow {
    SickWorldWindow() {
        Terrain terrain{.version = {GameVersion::Beta173}};
        BlockBox{{0, 1, 0}, {127, 1, 15}}.forEach([&](BlockPos pos) { put(terrain, pos, 2); });
        BlockBox{{68, 2, 8}, {75, 2, 8}}.forEach([&](BlockPos pos) { put(terrain, pos, 69, 5); });
        put(terrain, {2, 2, 3}, 54);
        const nbt::Compound diamonds =
            nbt::Writer().integer("id", nbt::Type::Short, 264).integer("Count", nbt::Type::Int, 3).finish();
        terrain.chunkFor({}).tes.push_back(storedTe("Chest", {2, 2, 3}).list("Items", {diamonds}).finish());
        put(terrain, {120, 2, 3}, 0, 0, "Sign");
        writeWorld(folder.filePath("world").toStdString(), terrain, SaveFormat::McRegion);
        REQUIRE(TestWindow::open(folder.filePath("world")));
        REQUIRE(eventually([this] { return !rows(list).empty() && !session().isPainting(); }));
    }

    SaveSession& session() const { return *window.findChild<SaveSession*>(); }

    std::vector<std::string> answer() const {
        REQUIRE(eventually([this] { return session().inquiry().isOpen() && !session().inquiry().isRunning(); }));
        return rows(list);
    }

    QColor colourOnMap(BlockPos pos) const {
        auto& map = find<MapView>("Map");
        const QImage picture = map.grab().toImage();
        return picture.pixelColor(map.pointOf(pos).toPoint());
    }

    QString list = "What the save holds";
};

} // namespace

TEST_CASE("A finding of a save shows the line that the server prints") {
    SickWorldWindow test;
    REQUIRE(test.rows(test.list).size() == 2);
    test.clickRow(test.list, 1);
    CHECK(test.find("The row in full").isVisible());
    CHECK(test.find<QPlainTextEdit>("The row in full").toPlainText().contains("Attempted to place a tile entity"));
}

TEST_CASE("A fault in another dimension shows as soon as the world opens") {
    TestWindow test;
    Terrain terrain;
    put(terrain, {0, 1, 0}, 1);
    writeWorld(test.folder.filePath("world").toStdString(), terrain, SaveFormat::Anvil);
    put(terrain, {0, 2, 0}, 54, 2);
    writeWorld(test.folder.filePath("world_nether").toStdString(), terrain, SaveFormat::Anvil);
    REQUIRE(test.open(test.folder.path()));
    REQUIRE(eventually([&] { return test.window.findChild<SaveSession*>()->faultsElsewhere() == 1; }));
    test.click("List them");
    REQUIRE(eventually([&] { return test.rows("What the save holds").size() == 1; }));
    CHECK_THAT(test.rows("What the save holds").front(), Catch::Contains("missing-te 0,2,0"));
}

TEST_CASE("The map marks redstone, and the blocks that a search has found") {
    SickWorldWindow test;
    const QColor cluster = test.colourOnMap({72, 0, 8});
    CHECK(cluster.blue() > cluster.green() + 60);
    test.press("Ctrl+Shift+F");
    QTest::keyClicks(&test.find<QLineEdit>("Search the save"), "lever");
    CHECK(test.answer().size() == 8);
    CHECK(test.colourOnMap({68, 0, 8}) == QColor(0, 225, 255));
    test.click("Back to the findings, TEs and entities");
    CHECK(test.rows(test.list).size() == 2);
}

TEST_CASE("A crash log lists the finding that would throw its exception") {
    SickWorldWindow test;
    SECTION("pasted") {
        test.click("Crash log…");
        test.find<QPlainTextEdit>("The server's log").setPlainText(castLog);
        test.click("Find the causes");
    }
    SECTION("opened") {
        test.window.open(test.writeFile("server.log", castLog));
    }
    REQUIRE(test.answer().size() == 1);
    CHECK_THAT(test.answer().front(), Catch::Contains("chunk-lost 2,2,3"));
}

TEST_CASE("Repair writes a copy with the fixes that are ticked") {
    SickWorldWindow test;
    test.press("Z, R");
    auto& table = test.find<QTableView>("Fixes");
    REQUIRE(eventually([&] { return table.model()->rowCount() == 2; }));
    const QRect second = table.visualRect(table.model()->index(1, 0));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {second.left() + 10, second.center().y()});
    test.click("Write the mended copy");
    REQUIRE(eventually([&] { return test.window.findChild<QMessageBox*>() != nullptr; }));
    CHECK(test.takeError().startsWith("1 finding mended, and 1 left"));

    const Save copy = openSave(test.folder.filePath("world-mended").toStdString());
    const std::vector<SaveFinding> left = checkDimension(copy, copy.dimensions.front(), copy.version).findings;
    REQUIRE(left.size() == 1);
    CHECK(left.front().kind == SaveFindingKind::NoContainer);
}

TEST_CASE("A backup shows what has changed in the world") {
    SickWorldWindow test;
    Terrain backup = loadTerrain(*test.session().save(), test.session().dimension()).terrain;
    put(backup, {30, 2, 3}, 57);
    writeWorld(test.folder.filePath("backup").toStdString(), backup, SaveFormat::McRegion);
    test.session().inquiry().compareWith(test.folder.filePath("backup/level.dat"));
    REQUIRE(test.answer().size() == 1);
    CHECK_THAT(test.answer().front(), Catch::Contains("30,2,3") && Catch::Contains("diamond"));
}

} // namespace tickscope::ui
