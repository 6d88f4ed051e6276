#include "core/scenario/report/report_png.h"
#include "core/storage/world_writer.h"
#include "core/support/files.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/ui/entities/entity_scenes.h"
#include "ui/report/forms/report_forms.h"

#include <catch2/catch.hpp>

#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QTest>

namespace tickscope::ui {
namespace {

/// Two chunks, each with one block.
void writeTwoChunks(const QString& folder, int id) {
    Terrain terrain;
    put(terrain, {1, 64, 1}, id);
    put(terrain, {17, 64, 1}, id);
    QDir(folder).removeRecursively();
    writeWorld(folder.toStdString(), terrain, SaveFormat::McRegion);
}

} // namespace

TEST_CASE("A scenario is made to refer to a world, whose path no report carries", "[entities]") {
    EditingWindow test;
    const QString world = test.folder.filePath("Hideout");
    const std::string file = test.folder.filePath("linked.json").toStdString();
    writeTwoChunks(world, 41);
    REQUIRE(test.open(world));
    test.press("Z, W");
    test.set("To chunk x", "0");
    test.set("World", world + "s");
    CHECK(test.submit().contains("Hideouts"));
    test.set("World", world);
    CHECK(test.submit() == "");
    CHECK(numberOf(test.controller.world().cell({1, 64, 1}).id()) == 41);
    CHECK(test.controller.world().cell({17, 64, 1}).isAir());
    test.saveAs(QString::fromStdString(file));
    CHECK_THAT(readFile(file, mebibyte), Catch::Contains(R"("save": "Hideout")") && !Catch::Contains("terrain"));

    ReportRun run(test.scenario());
    const QByteArray markdown = makeReport(run, {}, ReportForm::Markdown).bytes;
    const std::string carried = scenarioTextInPicture(makeReport(run, {}, ReportForm::Png).bytes.toStdString());
    for (const std::string& text : {markdown.toStdString(), carried}) {
        CHECK_THAT(text, !Catch::Contains(test.folder.path().toStdString()) && !Catch::Contains(R"("save")"));
    }

    SECTION("a changed or missing world is named") {
        writeTwoChunks(world, 42);
        CHECK_FALSE(test.open(QString::fromStdString(file)));
        CHECK(test.takeError().contains("Hideout: this world has changed"));
        QDir(world).removeRecursively();
        CHECK_FALSE(test.open(QString::fromStdString(file)));
        CHECK(test.takeError().contains("Hideout"));
    }
    SECTION("with no world, the file holds the chunks") {
        test.press("Z, W");
        auto& field = *QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&field, Qt::Key_Delete);
        CHECK(test.submit() == "");
        test.press("Ctrl+S");
        QDir(world).removeRecursively();
        CHECK(loadScenario(file).terrain->cellAt({1, 64, 1}).id() == BlockId{41});
    }
}

} // namespace tickscope::ui
