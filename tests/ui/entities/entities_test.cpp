#include "core/debugger/stepping/cursor_views.h"
#include "tests/ui/entities/entity_scenes.h"
#include "tests/ui/viewport/scene_builder.h"
#include "ui/display_text.h"
#include "ui/panels/sentence_view.h"
#include "ui/report/capture.h"
#include "ui/viewport/overlay/blast_marks.h"

#include <catch2/catch.hpp>

#include <QAbstractButton>
#include <QDockWidget>
#include <QLineEdit>
#include <QTest>

namespace tickscope::ui {
namespace {

using Catch::Contains;
using Catch::VectorContains;
using Texts = std::vector<std::string>;

int litPixels(const TestWindow& test, const QString& list) {
    return countPixels(test.find<RowList>(list).grab().toImage(), Theme::light().litFill);
}

} // namespace

TEST_CASE("Entities are drawn as what they are, listed, and picked by body or badge", "[entities]") {
    TestWindow test(fourEntities());
    Viewport& view = viewOf(test);
    REQUIRE(test.find<RowList>("Entities").isVisible());
    CHECK(test.rows("Entities") == Texts{"@1 primed TNT 0.5, 64.5, 0.5 fuse 77", "@2 3 × diamond 2.5, 64.1, 2.5",
                                         "@3 chest cart 4.5, 65.0, 0.5", "@4 falling sand -1.5, 66.0, 0.5"});
    const QColor sand = test::colourAt(view, {-2, 66, 0});
    CHECK(sand.red() > sand.blue() + 30);
    CHECK(view.content().entities.at(2).yaw == 90);
    CHECK(view.content().entities.at(2).pitch == 45);
    for (std::uint32_t number = 1; number <= 4; ++number) {
        CHECK(countPixels(test::picture(view), badgeColour(EntityId{number})) > 100);
        CHECK(countPixels(test.find<RowList>("Entities").grab().toImage(), badgeColour(EntityId{number})) > 100);
    }

    QTest::mouseClick(&view, Qt::LeftButton, {}, view.pointOf({0, 64, 0}).value().toPoint());
    QTest::qWait(0);
    CHECK(test.controller.selection() == Selection::of(EntityId{1}));
    CHECK(test.row("Entities", 0).selected);
    CHECK_THAT(test.rows("Inspector"), VectorContains<std::string>("Fuse 77"));
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.markerRect(EntityId{3}).value().center().toPoint());
    QTest::qWait(0);
    CHECK_THAT(test.rows("Inspector"), VectorContains<std::string>("Slot 2 9 × cobblestone"));
    test.clickRow("Entities", 1);
    CHECK(view.content().selected == EntityId{2});
}

TEST_CASE("A wall hides an entity from the pointer", "[entities]") {
    TestWindow test(onFloor(R"("entities": [{"id": "PrimedTnt", "Pos": [0.5, 64.49, 0.5], "Fuse": 77}])",
                            R"({"from": [-2, 64, 1], "to": [3, 66, 1], "block": "stone"})"));
    CHECK_FALSE(viewOf(test).markerAt(viewOf(test).pointOf({0, 64, 0}).value()));
}

TEST_CASE("An entity moves step by step, and what changed is lit", "[entities]") {
    TestWindow test(fourEntities());
    Viewport& view = viewOf(test);
    test.stepTo("tick-entity @4");
    CHECK(test.row("Entities", 2).mark == Row::Mark::Done);
    CHECK(test.row("Entities", 3).mark == Row::Mark::Current);
    CHECK(view.content().findEntity(EntityId{4})->feet.y == 66);
    const QImage before = test::picture(view);
    test.stepTo("move-entity @4");
    CHECK(view.content().findEntity(EntityId{4})->feet.y == Approx(65.96));
    CHECK(test::picture(view) != before);
    CHECK(test.row("Entities", 3).lit);
    CHECK_FALSE(test.row("Entities", 0).lit);
    CHECK(litPixels(test, "Entities") > 3000);
    CHECK(test.rows("Inspector").at(1) == "Position -1.5000, 65.9600, 0.5000");
    CHECK(test.rows("Inspector").at(2) == "   was -1.5000, 66.0000, 0.5000");
    CHECK(test.find("Sub-phases of the tick").findChildren<QAbstractButton*>().at(2)->text() == "Entities");

    auto& sentence = test.find<SentenceView>("What this step does");
    CHECK(sentence.toHtml().contains(badgeTextColour(EntityId{4}, Theme::light()).name()));
    QTextCursor number = sentence.document()->find("@4");
    number.setPosition(number.selectionStart() + 1);
    QTest::mouseClick(sentence.viewport(), Qt::LeftButton, {}, sentence.cursorRect(number).center());
    CHECK(test.controller.selection() == Selection::of(EntityId{4}));

    test.press("Home");
    CHECK(view.content().findEntity(EntityId{4})->feet.y == 66);
}

TEST_CASE("An entity has breakpoints and a history, also once it is gone", "[entities]") {
    TestWindow test(fourEntities());
    test.clickRow("Entities", 3);
    test.press("F9");
    CHECK(test.controller.scenario().breakpoints == std::vector<Breakpoint>{{.entity = EntityId{4}}});
    test.press("F5");
    CHECK(test.debugger().step().entity() == EntityId{4});
    test.press("End");
    CHECK(test.rows("Inspector").empty());
    CHECK_THAT(test.find<RowList>("Inspector").rows().summary().emptyText.toStdString(), Contains("@4 has left"));
    test.press("Y");
    CHECK_THAT(test.rows("Why is this here?").back(), Contains("removed"));
}

TEST_CASE("An explosion shows its centre and reach while the cursor is in it", "[entities]") {
    TestWindow test(onFloor(R"("entities": [{"id": "PrimedTnt", "Pos": [0.5, 64.49, 0.5], "Fuse": 0}])"));
    CHECK(countPixels(test::picture(viewOf(test)), blastColour) == 0);
    test.stepTo("explode");
    CHECK(viewOf(test).content().blast.value().power == 4);
    CHECK(countPixels(test::picture(viewOf(test)), blastColour) > 20);
    test.press("O");
    CHECK(countPixels(test::picture(viewOf(test)), blastColour) == 0);
}

TEST_CASE("Scheduled ticks are listed in firing order, and none from after the cursor", "[entities]") {
    TestWindow test(onFloor(R"("block_ticks": [{"pos": [3, 64, 0], "block": 12, "delay": 9}],
                               "actions": [{"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "8"}])"));
    REQUIRE(test.find<RowList>("Scheduled ticks").isVisible());
    CHECK(test.rows("Scheduled ticks") == Texts{"sand 3,64,0, gone tick 9"});
    test.stepTo("schedule");
    CHECK(test.rows("Scheduled ticks") == Texts{"flowing water 0,64,0 tick 6", "sand 3,64,0, gone tick 9"});
    CHECK(test.row("Scheduled ticks", 0).lit);
    CHECK(litPixels(test, "Scheduled ticks") > 3000);
    test.press("Left");
    CHECK(test.rows("Scheduled ticks").size() == 1);
    test.clickRow("Scheduled ticks", 0);
    CHECK(test.controller.selection() == Selection::of(BlockPos{3, 64, 0}));
}

TEST_CASE("The two lists open when needed, and leave the four TE lists side by side", "[entities]") {
    TestWindow test;
    CHECK_FALSE(test.find<RowList>("Entities").isVisible());
    test.controller.open(fourEntities(), {});
    QTest::qWait(0);
    CHECK(test.window.size() == QSize(1366, 768));
    CHECK(test.find<RowList>("Entities").height() >= 4 * RowList::rowHeight);
    CHECK(test.find<RowList>("Steps").height() >= 8 * RowList::rowHeight);
    for (const char* name : {"Loaded TEs", "Postponed TEs", "Chunk TE map", "Sync deltas"}) {
        CHECK(test.find<RowList>(name).viewport()->visibleRegion().boundingRect().width() > 300);
    }
    test.click("Close Entities");
    test.press("N");
    CHECK_FALSE(test.find<RowList>("Entities").isVisible());
}

TEST_CASE("Thousands of entities are counted in the view and filtered in the list", "[entities]") {
    Scenario scenario = fourEntities();
    BlockBox{{0, 70, 0}, {59, 70, 49}}.forEach([&](BlockPos pos) {
        scenario.entities.push_back({.pos = Vec3::cornerOf(pos), .data = ItemData{{280, 0, 1, true}}});
    });
    TestWindow test(std::move(scenario), false);
    CHECK(test.find<ListPanel>("Entities").caption() == "3,004");
    CHECK_FALSE(viewOf(test).markerRect(EntityId{1500}));
    QTest::keyClicks(&test.find<QLineEdit>("Filter Entities"), "cart\r");
    CHECK(test.rows("Entities") == Texts{"@3 chest cart 4.5, 65.0, 0.5"});
}

TEST_CASE("A report shows entities, and takes a note on one", "[entities]") {
    Controller controller(fourEntities());
    const Capture capture = Capturer().capture(controller.debugger(), {.notes = {{EntityId{2}, "this one"}}});
    REQUIRE(capture.lists.size() == 5);
    CHECK(capture.lists.back().rows.at(1).text() == "@2 3 × diamond 2.5, 64.1, 2.5");
    CHECK(countPixels(capture.scene, badgeColour(EntityId{2})) > 100);
    CHECK(pinText(capture.notes.at(0).pin) == "@2");
}

} // namespace tickscope::ui
