#include "core/scenario/trace.h"
#include "tests/ui/editing/editing_window.h"

#include <catch2/catch.hpp>

namespace tickscope::ui {
namespace {

constexpr BlockPos furnace{0, 64, 0};

} // namespace

TEST_CASE("Each action forks a branch from deep inside the TE phase") {
    EditingWindow test;
    test.stepTo("invalidate");
    const Scenario parent = test.scenario();
    const Moment cursor = test.debugger().cursor();
    const QString keys = "PWBMXNGRTIULCKSHY";
    test.press("X, Z");
    for (std::size_t index = 0; index < actionKindNames.size(); ++index) {
        const auto kind = static_cast<ActionKind>(index);
        CAPTURE(nameOf(kind));
        test.controller.select(Selection::of(furnace));
        test.press(QString("X, ") + keys[static_cast<int>(index)]);
        if (kind == ActionKind::SetSlot) {
            test.set("Item", "coal");
        }
        if (test.scenario() == parent) {
            REQUIRE(test.submit() == "");
        }
        const TimedAction& added = test.scenario().actions.at(parent.actions.size());
        CHECK(added.action.kind == kind);
        CHECK(added.action.pos == (hasPosition(kind) ? furnace : BlockPos{}));
        CHECK(std::holds_alternative<AfterLine>(added.moment));
        CHECK(test.scenario().otherBranches == std::vector<Branch>{{"main", parent.actions}});
        CHECK(test.banner("drift") == "");
        test.press("Ctrl+Z");
        REQUIRE(test.scenario() == parent);
        REQUIRE(test.debugger().cursor() == cursor);
    }
}

TEST_CASE("Branches are chosen, renamed and deleted, and an edit that drifts says so") {
    EditingWindow test;
    const std::string trace = traceText(test.scenario());
    test.stepTo("validate");
    test.chooseInMenu(furnace, "Look up");
    test.activate();
    CHECK(traceText(test.scenario()) != trace);
    test.press("Alt+5");
    CHECK(test.banner("drift").contains("was made after"));
    test.press("Alt+1");
    CHECK(test.banner("drift") == "");

    test.click("Rename the branch");
    test.set("Name", "main");
    CHECK(test.submit().contains("already"));
    test.set("Name", "lookup");
    REQUIRE(test.submit() == "");
    test.set("Branch", "main");
    CHECK(traceText(test.scenario()) == trace);
    test.set("Branch", "lookup");
    test.click("Delete the branch");
    CHECK(test.scenario().branch == "main");
    CHECK(test.scenario().otherBranches.empty());
}

TEST_CASE("Actions are added, retimed and deleted in their list") {
    EditingWindow test(Scenario{.ticks = 2});
    test.press("Ctrl+Shift+X");
    test.click("Add an action");
    test.set("Do", "Set a block, without");
    test.set("Block", "chest");
    test.setPosition("At", {1, 2, 3});
    REQUIRE(test.submit() == "");
    CHECK(test.rows("Actions") == std::vector<std::string>{"set-block-raw 1,2,3 chest Tick 1, player phase"});

    test.clickRow("Actions", 0);
    test.click("Edit the action");
    test.set("Tick", "4");
    test.set("When", "In the TE phase");
    test.set("After TEs", "2");
    test.set("Repeat", "3");
    REQUIRE(test.submit() == "");
    const TimedAction expected{{ActionKind::SetBlockRaw, {1, 2, 3}, Cell{BlockId::Chest}}, 4, 3, AfterTe{2}};
    CHECK(test.scenario().actions == std::vector{expected});
    CHECK(test.scenario().ticks == 4);
    test.click("Delete the action");
    CHECK(test.rows("Actions").empty());
}

TEST_CASE("Without postponing the game crashes, and a picture says that it is not the game") {
    EditingWindow test;
    const QColor danger = Theme::of(test.window.palette()).dangerFill;
    const int before = countPixels(test.window.picture(), danger);
    test.press("Alt+0");
    CHECK(test.banner("whatIf").contains("NOT THE GAME"));
    CHECK(countPixels(test.window.picture(), danger) > before + 5000);
    Controller unseen(test.scenario());
    CHECK(countPixels(Workbench(unseen).picture(), danger) > before + 5000);
    test.press("End");
    CHECK(test.banner("crash").contains("ConcurrentModificationException"));
    test.click("Back to the game");
    CHECK(test.scenario().settings.postponing);
    CHECK(test.banner("whatIf") == "");
}

} // namespace tickscope::ui
