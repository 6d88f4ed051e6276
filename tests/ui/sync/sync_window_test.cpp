#include "core/sync/sync_state.h"
#include "tests/ui/window/test_window.h"
#include "ui/theme/theme.h"

#include <catch2/catch.hpp>

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QLabel>
#include <QTableWidget>
#include <QTest>

namespace tickscope::ui {
namespace {

using Catch::Contains;
using Catch::VectorContains;

std::string rowText(const QTableWidget& table, int row) {
    QStringList cells;
    for (int column = 0; column < table.columnCount(); ++column) {
        cells << (table.item(row, column) != nullptr ? table.item(row, column)->text() : QString());
    }
    return cells.join('|').toStdString();
}

void stepToKind(TestWindow& test, StepKind kind) {
    do {
        REQUIRE_FALSE(test.debugger().atEnd());
        test.click("Step into");
    } while (test.debugger().step().kind != kind);
}

} // namespace

TEST_CASE("A write is followed from the dirty buffer to the client's copy", "[sync]") {
    TestWindow test("example:sync-three-writes");
    const auto& copies = test.find<QTableWidget>("Copies");
    const auto warningPixels = [&] {
        return countPixels(copies.viewport()->grab().toImage(), Theme::of(copies.palette()).warningFill);
    };
    REQUIRE(copies.isVisible());
    CHECK(test.find<ListPanel>("Postponed TEs").isVisible());
    CHECK(warningPixels() == 0);

    stepToKind(test, StepKind::QueueDelta);
    CHECK_THAT(test.rows("TARDIS Manager"), VectorContains(std::string("Delta queue Idris: TRAVEL")));
    CHECK(rowText(copies, 0) == "speed|1|≠ 0");
    CHECK(warningPixels() > 500);
    CHECK(test.rows("Sync deltas") == std::vector<std::string>{"Idris in the dirty buffer TRAVEL owed"});
    test.press("Z, 3");
    CHECK(test.rows("Packets").empty());

    stepToKind(test, StepKind::UpdateCopy);
    CHECK(rowText(copies, 0) == "power|true|≠ false");
    REQUIRE(test.rows("Packets").size() == 2);
    CHECK(test.row("Packets", 0).mark == Row::Mark::Done);
    CHECK(test.row("Packets", 1).mark == Row::Mark::Pending);
    test.clickRow("Packets", 1);
    CHECK_THAT(test.rows("Packets"), VectorContains(std::string("power true")));

    stepToKind(test, StepKind::TickEnd);
    CHECK(warningPixels() == 0);

    test.press("Z, 4");
    QTest::mouseClick(test.find<QAbstractScrollArea>("Sequence diagram").viewport(), Qt::LeftButton, {}, {150, 50});
    CHECK(test.debugger().step().kind == StepKind::SendPacket);
    CHECK(SyncState::of(test.controller.world())->totals.all.packets == 1);

    REQUIRE(test.open("example:furnace-lights"));
    CHECK_FALSE(copies.isVisible());
}

TEST_CASE("Sync deltas lists a DELTA in flight, and keeps the stale player in view", "[sync]") {
    TestWindow test("example:sync-stale-item");
    test.window.resize(1366, 768);
    test.controller.seek(Moment{2, 0});
    stepToKind(test, StepKind::SendPacket);
    auto& panel = test.find<ListPanel>("Sync deltas");
    CHECK(panel.caption() == "1");
    CHECK_THAT(test.rows("Sync deltas").at(0), Contains("DELTA to Amy") && Contains("in flight"));
    const auto& alert = *panel.findChild<QLabel*>("alert");
    CHECK_FALSE(alert.isVisible());

    stepToKind(test, StepKind::TickEnd);
    CHECK_THAT(test.rows("Sync deltas").at(0), Contains("applied"));
    CHECK(alert.text() == "Rory's Idris is stale: speed is 0, not 3");
    CHECK(countPixels(panel.grab().toImage(), Theme::of(panel.palette()).warningFill) > 2000);
    CHECK(test.find<QAbstractScrollArea>("Sequence diagram").accessibleDescription() == "Server, Amy, Rory");
    CHECK(test.find<QTableWidget>("Copies").horizontalHeaderItem(2)->text() == "Rory");
}

TEST_CASE("Two protocols run side by side", "[sync]") {
    TestWindow test("example:sync-stale-item");
    test.controller.seek(Moment{3, noStep});
    test.press("Ctrl+K");
    CHECK(test.find<QComboBox>("Compare with").currentText() == "protocol: lean");
    const auto isStale = [&](const QString& run) {
        return std::ranges::any_of(test.find(run).findChildren<QLabel*>("alert"), &QLabel::isVisible);
    };
    REQUIRE(eventually([&] { return test.window.findChild<QLabel*>("firstOutcome")->text().contains("stale-copy"); }));
    CHECK(isStale("Left run"));
    CHECK_FALSE(isStale("Right run"));

    test.controller.seek(Moment{});
    test.click("First differing outcome");
    CHECK(eventually([&] { return isStale("Left run"); }));
}

TEST_CASE("The comparison lists every protocol, and one can be chosen from it", "[sync]") {
    TestWindow test("example:sync-three-writes");
    test.press("Ctrl+Shift+J");
    auto& table = test.find<QTableWidget>("Protocols");
    REQUIRE(QTest::qWaitFor([&] { return table.item(8, 1) != nullptr; }, 60'000));
    CHECK(rowText(table, 0) == "ask|3|82|3|1|1 packet-burst");
    CHECK(rowText(table, 3) == "future|1|54|1|1|none");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(3, 0)).center());
    test.click("Use this protocol");
    CHECK(test.controller.scenario().sync.protocol == "future");
    CHECK(test.find<QComboBox>("Protocol").currentText() == "future");
}

TEST_CASE("A TARDIS action is added at the cursor, and a wrong value is refused", "[sync]") {
    TestWindow test("example:sync-resend-hack");
    test.press("Ctrl+J");
    auto& value = test.find<QComboBox>("Value");
    const auto enter = [&](const QString& text) {
        QTest::keyClick(&value, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&value, text);
        QTest::keyClick(value.window(), Qt::Key_Return);
    };
    enter("fast");
    REQUIRE(value.isVisible());
    CHECK(test.controller.scenario().actions.empty());
    enter("5");
    REQUIRE(test.controller.scenario().actions.size() == 1);
    stepToKind(test, StepKind::SendPacket);
    CHECK_THAT(test.rows("Packets").at(0), Contains("UPDATE_PROPERTY") && Contains("speed") && Contains("28 B"));
}

} // namespace tickscope::ui
