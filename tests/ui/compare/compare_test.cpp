#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "tests/ui/window/test_window.h"
#include "ui/compare/compare_view.h"
#include "ui/panels/scene_view.h"
#include "ui/theme/badge.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

using namespace tickscope;
using namespace tickscope::ui;

namespace {

/// Waits until the window has found all the differences.
Comparison& analysed(TestWindow& test) {
    Comparison& comparison = test.find<CompareView>("Comparison").comparison();
    QCoreApplication::processEvents();
    REQUIRE(QTest::qWaitFor([&] { return comparison.analysis().results().versions.has_value(); }, 60'000));
    return comparison;
}

} // namespace

TEST_CASE("b1.7.3 and 1.0.0 part in the 0-tick sticky push", "[compare]") {
    TestWindow test("example:zero-tick-sticky-push");
    test.press("Ctrl+K");
    const Debugger& right = analysed(test).controller(RunSide::Other).debugger();
    REQUIRE(right.version() == GameVersion::Release100);

    test.click("First differing step");
    CHECK(stepText(test.debugger().journal(), test.debugger().step()) == "get-block-te 1,64,0 -> null");
    CHECK(stepText(right.journal(), right.step()) == "set-meta 0,64,0 13");

    test.stepTo("postponed-add #3");
    CHECK(stepText(right.journal(), right.step()) == "postponed-add #3");
    test.click("Step back in the right run");
    CHECK(stepText(test.debugger().journal(), test.debugger().step()) == "set-block-te 0,64,0 #3");

    test.click("First differing outcome");
    CHECK(test.debugger().world().cell({1, 64, 0}).isAir());
    CHECK(right.world().cell({1, 64, 0}).id() == BlockId::MovingBlock);

    test.click("All versions");
    auto& table = test.find<QTableWidget>("Outcome in all five versions");
    CHECK(table.item(4, 2)->text() == "air");
    CHECK(table.item(4, 3)->text() == "≠ piston head (34:13)");
    CHECK(countPixels(table.grab().toImage(), Theme::light().litFill) > 1000);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(0, 5)).center());
    CHECK(right.version() == GameVersion::Release125);
}

TEST_CASE("The right run follows the camera and the edits, and leaving restores the panels", "[compare]") {
    TestWindow test("example:zero-tick-sticky-push");
    test.press("Ctrl+K");
    analysed(test);
    Viewport& left = test.window.scene().viewport();
    Viewport& right = *test.find("Right run").findChild<Viewport*>();
    const CameraPose before = left.cameraPose();
    QTest::keyClick(&right, Qt::Key_A);
    CHECK(left.cameraPose() != before);
    CHECK(left.cameraPose() == right.cameraPose());

    Scenario edited = test.controller.scenario();
    edited.actions.clear();
    test.controller.edit("remove the actions", edited);
    analysed(test);
    CHECK(test.window.findChild<QLabel*>("firstStep")->text() == "None: they take the same steps");

    test.press("Ctrl+K");
    CHECK(test.window.findChild<CompareView*>() == nullptr);
    CHECK(test.find<RowList>("Loaded TEs").isVisible());
    CHECK(left.isVisible());
}

TEST_CASE("A version that lacks a block says so", "[compare]") {
    TestWindow test(parseScenario(R"({"format": 1, "game": "1.2.5", "ticks": 1,
                                      "blocks": [{"pos": [0, 64, 0], "block": "123"}]})"));
    test.press("Ctrl+K");
    analysed(test);
    const QLabel& refusal = *test.find("Right run").findChild<QLabel*>("refusal");
    CHECK(refusal.isVisible());
    CHECK(refusal.text().startsWith("1.1 cannot run this scenario"));
}

TEST_CASE("Both runs list their entities, and share a selected one", "[compare]") {
    TestWindow test("example:sand-duplication");
    test.press("Ctrl+K");
    Comparison& comparison = analysed(test);
    test.stepTo("move-entity @1");
    const auto entitiesOf = [&](const QString& run) -> RowList& {
        const QList<RowList*> lists = test.find(run).findChildren<RowList*>();
        return **std::ranges::find(lists, QString("Entities"), &QWidget::accessibleName);
    };
    for (const char* run : {"Left run", "Right run"}) {
        REQUIRE(entitiesOf(run).isVisible());
        CHECK(entitiesOf(run).rows().row(0).text().startsWith("@1 falling sand"));
        CHECK(countPixels(entitiesOf(run).grab().toImage(), badgeColour(EntityId{1})) > 20);
    }
    QTest::mouseClick(entitiesOf("Right run").viewport(), Qt::LeftButton, {}, {150, RowList::rowHeight / 2});
    QCoreApplication::processEvents();
    CHECK(comparison.controller(RunSide::Own).selection() == Selection::of(EntityId{1}));
}
