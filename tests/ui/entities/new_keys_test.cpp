#include "tests/ui/entities/entity_scenes.h"
#include "ui/report/forms/account.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

TEST_CASE("The start state's entities are added, edited and deleted", "[entities]") {
    EditingWindow test(onFloor(R"("game": "1.2.5")", R"({"pos": [1, 64, 0], "block": "66:1"})"));
    test.press("N");
    test.controller.select(Selection::of(BlockPos{1, 64, 0}));
    test.press("Z, A");
    test.set("Entity", "furnace cart");
    test.set("Fuel", "100");
    test.set("Motion x", "0.125");
    CHECK(test.submit() == "");
    const SavedEntity cart{.pos = {1.5, 64.5, 0.5}, .motion = {0.125, 0, 0}, .data = CartData{CartType::Furnace, 100}};
    CHECK(test.scenario().entities == std::vector{cart});
    CHECK(test.debugger().atStart());
    CHECK(countPixels(viewOf(test).grab().toImage(), badgeColour(EntityId{1})) > 100);

    test.click("Edit the entity");
    test.set("Entity", "item");
    test.set("Item", "diamnod");
    CHECK(test.submit().contains("diamond"));
    test.set("Item", "stick");
    CHECK(test.submit() == "");
    CHECK(test.rows("Entities") == std::vector<std::string>{"@1 1 × stick 1.5, 64.5, 0.5"});

    test.press("Del");
    CHECK(test.scenario().entities.empty());
    CHECK(test.blockAt({1, 64, 0}).starts_with("rail"));
    test.press("Ctrl+Z");
    CHECK(test.scenario().entities.size() == 1);
}

TEST_CASE("A form changes no digit that the user leaves alone", "[entities]") {
    EditingWindow test(onFloor(R"("luck": 0.30000000000000004, "entities": [{"id": "PrimedTnt", "Fuse": 9,
        "Pos": [0.1234567890123457, 64.49000000953674, -2999.000000001], "Motion": [-1.7484555314695172e-9, 0, 12]}])"));
    const Scenario before = test.scenario();
    test.clickRow("Entities", 0);
    test.press("Z, E");
    for (int field = 0; field < 10; ++field) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    }
    CHECK(test.submit() == "");
    test.press("Alt+Return");
    CHECK(test.submit() == "");
    CHECK(test.scenario() == before);
}

TEST_CASE("The start state's scheduled ticks are added, edited and deleted", "[entities]") {
    EditingWindow test(onFloor(R"("game": "1.2.5")", R"({"pos": [1, 66, 0], "block": "sand"})"));
    test.controller.select(Selection::of(BlockPos{1, 66, 0}));
    test.press("Z, S");
    CHECK(test.submit() == "");
    test.click("Edit the scheduled tick");
    test.set("Due in tick", "7");
    CHECK(test.submit() == "");
    CHECK(test.rows("Scheduled ticks") == std::vector<std::string>{"sand 1,66,0 tick 7"});
    test.press("Z, S");
    CHECK(test.submit().contains("keeps only one"));
    test.click("Cancel");
    test.activate();
    test.press("Z, K");
    CHECK(test.scenario().blockTicks.empty());
}

TEST_CASE("Luck, light and drops are among the details", "[entities]") {
    EditingWindow test;
    test.press("Alt+Return");
    test.set("Luck", "0.25");
    test.set("Light", "7");
    test.set("Drops", "are only counted");
    CHECK(test.submit() == "");
    CHECK(test.scenario().settings.luck == 0.25);
    CHECK(test.scenario().settings.light == 7);
    CHECK(test.scenario().settings.drops == DropMode::Counted);
}

TEST_CASE("Spawning, setting the luck and a random tick act at the cursor", "[entities]") {
    EditingWindow test(
        onFloor(R"("game": "1.2.5")", R"({"pos": [1, 63, 0], "block": "60:7"}, {"pos": [1, 64, 0], "block": "59"})"));
    test.controller.select(Selection::of(BlockPos{1, 64, 0}));
    test.press("X, K");
    test.set("Luck", "0");
    CHECK(test.submit() == "");
    test.press("X, C");
    CHECK(test.controller.world().cell({1, 64, 0}).meta() == 1);
    test.press("X, S");
    test.set("Entity", "primed TNT");
    CHECK(test.submit() == "");
    CHECK(test.rows("Entities") == std::vector<std::string>{"@1 primed TNT 1.5, 64.5, 0.5 fuse 80"});
    CHECK(test.rows("Actions").size() == 3);
}

TEST_CASE("A draw offers its other outcomes, by a button and by a key", "[entities]") {
    EditingWindow test(onFloor(R"("actions": [{"tick": 1, "do": "random-tick", "pos": [1, 64, 0]}])",
                               R"({"pos": [1, 63, 0], "block": "60:7"}, {"pos": [1, 64, 0], "block": "59"})"));
    const QWidget& card = test.find("Other outcomes");
    CHECK_FALSE(card.isVisible());
    const QSize viewSize = viewOf(test).size();
    test.stepTo("draw");
    REQUIRE(card.isVisible());
    CHECK(viewOf(test).size() == viewSize);
    CHECK(viewOf(test).rect().contains(card.geometry()));
    if (GENERATE(true, false)) {
        QTest::mouseClick(card.findChild<QPushButton*>(), Qt::LeftButton);
    } else {
        test.press("X, O");
    }
    CHECK(test.debugger().step().kind == StepKind::Draw);
    CHECK(test.scenario().otherBranches.size() == 1);
    test.press("End");
    CHECK_FALSE(card.isVisible());
    CHECK(test.controller.world().cell({1, 64, 0}).meta() == 1);
    test.press("Ctrl+Z");
    test.press("End");
    CHECK(test.controller.world().cell({1, 64, 0}).meta() == 0);
}

TEST_CASE("The palette has the blocks that flow, burn and carry carts", "[entities]") {
    EditingWindow test(onFloor(R"("game": "1.2.5")"));
    test.press("Ctrl+E");
    for (int x = 0; const int id : {8, 10, 27, 51, 46}) {
        test.hold(QString::number(id));
        test.clickCell({x, 63, 0});
        CHECK(numberOf(test.controller.world().cell({x++, 64, 0}).id()) == id);
    }
}

TEST_CASE("Steps to reproduce word entities and chance", "[entities]") {
    const QStringList steps = stepsToReproduce(onFloor(R"("luck": 0.25,
        "entities": [{"id": "Minecart", "Pos": [1.5, 64.5, 0.5], "Motion": [0.4, 0, 0], "Type": 1, "Items": [{"Slot": 2, "id": 4, "Count": 9}]}],
        "actions": [{"tick": 1, "do": "spawn", "entity": {"id": "PrimedTnt", "Pos": [0.5, 65, 0.5], "Fuse": 20}},
                    {"tick": 2, "do": "set-luck", "luck": 0, "once": true}, {"tick": 2, "do": "random-tick", "pos": [0, 63, 0]}])"),
                                               2);
    CHECK(steps.mid(1).join('\n').toStdString() ==
          "Have every random number come out as 0.25, on a scale from 0 to 1.\n"
          "Have a light level of 15 everywhere.\n"
          "Fill -3,63,-3 to 6,63,3 with stone.\n"
          "Add a chest cart at 1.5,64.5,0.5, moving by 0.4,0,0 a tick, with 9 × cobblestone in slot 2.\n"
          "In tick 1, add primed TNT at 0.5,65,0.5, with a fuse of 20 ticks.\n"
          "In tick 2, have the next random number that decides something come out as 0, on a scale from 0 to 1.\n"
          "In tick 2, wait for a random tick at 0,63,0.\n"
          "Let the game run to the end of tick 2.");
}

} // namespace tickscope::ui
