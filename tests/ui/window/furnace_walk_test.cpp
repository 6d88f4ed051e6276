#include "core/debugger/stepping/cursor_views.h"
#include "tests/ui/window/test_window.h"
#include "ui/panels/rule_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/sentence_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

using Rows = std::vector<std::string>;
using Catch::VectorContains;

QImage sceneImage(const TestWindow& test) {
    return test.window.scene().viewport().grab().toImage();
}

/// Pixels of fire near the furnace's centre.
int flamePixels(const TestWindow& test) {
    const QImage image = sceneImage(test);
    const QPoint centre = test.window.scene().viewport().pointOf({0, 64, 0}).value().toPoint();
    int count = 0;
    for (int y = centre.y(); y < std::min(centre.y() + 60, image.height()); ++y) {
        for (int x = centre.x() - 60; x < centre.x() + 20; ++x) {
            const QColor pixel = image.pixelColor(x, y);
            count += pixel.red() > 170 && pixel.blue() < 70 ? 1 : 0;
        }
    }
    return count;
}

QString flagText(const TestWindow& test) {
    return test.window.findChild<QLabel*>("postponeFlag")->text();
}

} // namespace

TEST_CASE("clicking through the furnace example shows the leak", "[window]") {
    TestWindow test;
    CHECK(test.rows("Loaded TEs") == Rows{"#1 furnace 0,64,0 mapped"});
    CHECK(test.rows("Postponed TEs").empty());
    CHECK(flagText(test) == "Postponing: off");
    const int solidMarker = countPixels(sceneImage(test), badgeColour(TeId{1}));
    CHECK(solidMarker > 300);
    const int unlit = flamePixels(test);

    test.stepTo("tick-te #1");
    CHECK(flagText(test) == "Postponing: ON");
    CHECK(test.row("Loaded TEs", 0).mark == Row::Mark::Current);
    CHECK_THAT(test.rows("Inspector"), VectorContains(std::string("BurnTime 1600 was 0")));

    test.stepTo("invalidate #1");
    CHECK(test.rows("Loaded TEs") == Rows{"#1 furnace 0,64,0 invalid"});
    CHECK(test.row("Loaded TEs", 0).lit);
    CHECK(countPixels(test.find<RowList>("Loaded TEs").grab().toImage(), Theme::light().litFill) > 1000);
    CHECK(countPixels(sceneImage(test), badgeColour(TeId{1})) < solidMarker / 2);

    test.stepTo("postponed-add #2");
    CHECK(test.rows("Postponed TEs") == Rows{"#2 furnace 0,64,0 postponed, no world"});
    CHECK(test.rows("Chunk TE map") == Rows{"#1 furnace 0,64,0 invalid"});

    test.stepTo("map-put 0,64,0 #2");
    CHECK(test.row("Postponed TEs", 0).mark == Row::Mark::Current);
    CHECK(test.row("Postponed TEs", 1).mark == Row::Mark::Pending);
    CHECK(test.find<ListPanel>("Chunk TE map").findChild<QLabel*>("removal")->text() == "#1 left the map");

    test.click("End");
    CHECK(test.rows("Loaded TEs") == Rows{"#1 furnace 0,64,0 mapped", "#2 furnace 0,64,0 orphaned"});
    CHECK(test.rows("Postponed TEs").empty());
    CHECK(test.rows("Chunk TE map") == Rows{"#1 furnace 0,64,0 mapped"});
    CHECK(test.rows("Sync deltas") ==
          Rows{"0,64,0 furnace[south] → lit_furnace[south] 61:3 → 62:3", "Block change (53) 0,64,0 12 B"});
    CHECK(test.window.scene().viewport().markerRect(TeId{2}));
    CHECK(flamePixels(test) > unlit + 20);

    test.click("Start");
    CHECK(test.rows("Loaded TEs") == Rows{"#1 furnace 0,64,0 mapped"});
    CHECK(test.rows("Sync deltas").empty());
    CHECK(flamePixels(test) == unlit);
}

TEST_CASE("every step has a sentence and a lit line, and ends the call tree", "[window]") {
    TestWindow test;
    while (!test.debugger().atEnd()) {
        const Moment before = test.debugger().cursor();
        test.press("Right");
        REQUIRE(before < test.debugger().cursor());
        CHECK(test.window.findChild<SentenceView*>()->toPlainText().size() > 10);
        CHECK_FALSE(test.window.findChild<RulePanel*>()->currentLine().isEmpty());
        CHECK(test.rows("Steps").size() == test.debugger().cursor().step + 1);
    }
    CHECK_FALSE(test.find<QToolButton>("Step into").isEnabled());
}

TEST_CASE("a TE clicked anywhere is selected everywhere", "[window]") {
    TestWindow test;
    test.stepTo("postponed-add #2");
    const Viewport& viewport = test.window.scene().viewport();
    const auto expectSelected = [&](std::uint32_t number) {
        QCoreApplication::processEvents();
        CHECK(viewport.content().selected == TeId{number});
        CHECK(test.row("Inspector", 0).badge.value().id == TeId{number});
        CHECK(test.row("Loaded TEs", 0).selected == (number == 1));
        CHECK(test.row("Chunk TE map", 0).selected == (number == 1));
        CHECK(test.row("Postponed TEs", 0).selected == (number == 2));
    };

    test.clickRow("Chunk TE map", 0);
    expectSelected(1);

    auto& sentence = *test.window.findChild<SentenceView*>();
    QTextCursor link = sentence.document()->find("#2");
    link.movePosition(QTextCursor::Left);
    link.movePosition(QTextCursor::Right);
    QTest::mouseClick(sentence.viewport(), Qt::LeftButton, {}, sentence.cursorRect(link).center());
    expectSelected(2);

    QTest::mouseClick(&test.window.scene().viewport(), Qt::LeftButton, {},
                      viewport.markerRect(TeId{1}).value().center().toPoint());
    expectSelected(1);

    test.clickRow("Postponed TEs", 0);
    test.click("Start");
    CHECK(test.find<RowList>("Inspector").rows().summary().emptyText == "#2 is not made yet.");
}

TEST_CASE("each stride has a button and a key, in both directions", "[window]") {
    const auto [forward, back, key, stride] = GENERATE(table<const char*, const char*, const char*, Stride>(
        {{"Step into", "Step back", "I", Stride::Into},
         {"Step over", "Step back over", "O", Stride::Over},
         {"Step out", "Step back out", "U", Stride::Out},
         {"Next TE", "Previous TE", "T", Stride::Te},
         {"Next sub-phase", "Previous sub-phase", "P", Stride::Phase},
         {"Next tick", "Previous tick", "N", Stride::Tick}}));
    TestWindow test;
    test.stepTo("set-block");
    const Moment from = test.debugger().cursor();
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
        Debugger expected(test.controller.scenario());
        expected.seek(from);
        REQUIRE(expected.move(stride, direction));

        test.click(direction == Direction::Forward ? forward : back);
        CHECK(test.debugger().cursor() == expected.cursor());
        test.controller.seek(from);
        test.press(QString(direction == Direction::Forward ? "" : "Shift+") + key);
        CHECK(test.debugger().cursor() == expected.cursor());
        test.controller.seek(from);
    }
}

TEST_CASE("the phase bar goes to a sub-phase, and play runs to the end", "[window]") {
    TestWindow test;
    test.click("Add postponed");
    CHECK(phaseAt(test.debugger()) == Phase::AddPostponed);
    test.click("Restart");
    CHECK(test.debugger().atStart());

    test.find<QComboBox>("Speed").setCurrentText("20 ticks/s");
    test.click("Play or pause");
    CHECK(QTest::qWaitFor([&] { return test.debugger().atEnd(); }));
}

TEST_CASE("switching the version is an edit that can be undone", "[window]") {
    TestWindow test;
    test.click("End");
    test.press("Alt+2");
    CHECK(test.find<QComboBox>("Version").currentText() == "b1.8.1");
    CHECK(test.rows("Loaded TEs").size() == 5);
    CHECK(test.window.isWindowModified());

    test.press("Ctrl+Z");
    CHECK(test.find<QComboBox>("Version").currentText() == "b1.7.3");
    CHECK(test.rows("Loaded TEs").size() == 2);
    CHECK_FALSE(test.window.isWindowModified());
}

TEST_CASE("a crash shows only once the cursor reaches it", "[window]") {
    TestWindow test("example:furnace-orphan-under-chest");
    const auto& banner = *test.window.findChild<Banner*>("crash");
    test.press("End");
    CHECK(banner.isVisible());
    CHECK(banner.message() == "The game crashes: ClassCastException");
    test.click("Start");
    CHECK_FALSE(banner.isVisible());
}

} // namespace tickscope::ui
