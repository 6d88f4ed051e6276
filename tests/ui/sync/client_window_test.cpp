#include "core/blocks/block_text.h"
#include "core/scenario/scenario_file.h"
#include "tests/ui/window/test_window.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/world_views.h"
#include "ui/report/forms/account.h"
#include "ui/report/forms/report_forms.h"
#include "ui/viewport/overlay/difference_marks.h"
#include "ui/viewport/viewport.h"

#include <catch2/catch.hpp>

#include <QSpinBox>
#include <QTest>

namespace tickscope::ui {
namespace client_window_test {
namespace {

using Catch::Contains;

int differencePixels(Viewport& view) {
    return countPixels(view.grab().toImage(), differenceColour);
}

std::string markdownOf(const std::string& source, const std::string& where) {
    ReportRun run(loadScenario(source));
    return makeReport(run, {.at = run.placeOf(where)}, ReportForm::Markdown).bytes.toStdString();
}

TEST_CASE("One switch adds a client, which shows beside the server with one camera", "[client]") {
    TestWindow test("example:piston-push");
    const WorldViews& views = test.window.scene().views();
    CHECK_FALSE(test.find<ListPanel>("Client's undo list").isVisible());
    test.press("Z, C");
    REQUIRE(eventually([&] { return views.secondView() != nullptr; }));
    CHECK(test.find<ListPanel>("Client's undo list").isVisible());
    Viewport& client = *views.secondView();

    test.controller.seek(Moment{1, noStep});
    test.controller.flush();
    CHECK(differencePixels(client) > 100);
    test.controller.seek(Moment{test.debugger().lastTick(), noStep});
    test.controller.flush();
    CHECK(differencePixels(client) == 0);

    const CameraPose before = client.cameraPose();
    QTest::keyClick(&client, Qt::Key_A);
    CHECK(client.cameraPose() != before);
    CHECK(views.mainView().cameraPose() == client.cameraPose());

    test.press("Z, L");
    test.find<QSpinBox>("Latency").setValue(30);
    test.click("Apply");
    REQUIRE(eventually([&] { return test.controller.scenario().settings.client == ClientSettings{30}; }));
    CHECK(test.controller.scenario().ticks > 30);

    test.window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&test.window));
    test.press("Alt+9");
    CHECK_THAT(test.takeError().toStdString(), Contains("server's tick order"));
    test.press("Z, C");
    CHECK(eventually([&] { return !client.isVisible(); }));
}

TEST_CASE("A ghost is followed from its packet to its undo", "[client]") {
    TestWindow test("example:ghost-invisible-wall");
    test.controller.seek(Moment{1, noStep});
    test.controller.flush();
    CHECK_THAT(test.rows("Sync deltas").at(0), Contains("Block event (54)") && Contains("due in tick 2"));

    test.stepTo("note-undo 7,64,4 0:0");
    CHECK(test.rows("Client's undo list") == std::vector<std::string>{"7,64,4 back to air in 80 ticks"});
    CHECK(test.row("Client's undo list", 0).lit);
    CHECK(test.row("Sync deltas", 0).lit);
    test.stepTo("loaded-add #c1");
    CHECK_THAT(test.rows("Loaded TEs").at(0), Contains("#c1"));
    test.stepTo("note-undo 6,64,4");
    CHECK(test.window.scene().views().secondView()->markerRect(parseTeId("#c1").value_or(TeId::None)).has_value());

    test.controller.seek(Moment{80, noStep});
    test.controller.flush();
    CHECK_THAT(test.rows("Client's undo list").at(0), Contains("in 1 tick"));

    test.press("F8");
    REQUIRE(eventually([&] { return test.debugger().cursor().tick == 84; }));
    test.controller.seek(Moment{84, noStep});
    test.controller.select(Selection::of(BlockPos{6, 64, 4}));
    test.controller.flush();
    CHECK_THAT(test.rows("Inspector").at(1), Contains("Client has moving block (36:14)"));

    // Only the server has the gold block.
    Viewport& view = test.window.scene().viewport();
    const auto seesGold = [&] {
        const std::optional<CellPick> pick = view.cellAt(view.pointOf({6, 64, 4}).value_or(QPointF()));
        return std::ranges::any_of(view.content().sections, [&](const SceneSection& section) {
            return pick && section.origin.y == 64 &&
                   section.cells->at(pick->pos) == parseBlock("gold_block", GameVersion::Beta173);
        });
    };
    test.click("Show: Server");
    CHECK(seesGold());
    test.click("Show: Client");
    CHECK_FALSE(seesGold());
    CHECK(differencePixels(view) > 100);
}

TEST_CASE("A sync report has the copies, the packets, who is where, and the protocols affected", "[client]") {
    const std::string report = markdownOf("example:sync-stale-item", "finding:stale-copy");
    CHECK_THAT(report, Contains("protocol: delta") && Contains("Player2 has 0 | The server has 3") &&
                           Contains("DELTA to Player1"));
    CHECK_THAT(report,
               Contains("Player1 online, inside Idris") && Contains("carrying an item that is linked to Idris"));
    CHECK_THAT(report, Contains("| delta | Affected") && Contains("| lean | Not affected"));
    CHECK_THAT(report, !Contains("Versions affected") && !Contains("Loaded TEs"));
}

TEST_CASE("A ghost's report has both worlds, the packets that made it, and both orders of the writer", "[client]") {
    const std::string report = markdownOf("example:ghost-invisible-wall", "84");
    CHECK_THAT(report, Contains("the client has moving block (36:14) | The server has gold block (41:0)"));
    CHECK_THAT(report, Contains("Block event (54)") && Contains("| In turns | Affected") && Contains("second player"));

    ReportRun run(loadScenario("example:ghost-invisible-wall"));
    const QImage scene = run.stills({.at = run.placeOf("84")}).captures.at(0).scene;
    const QRect half(0, 0, scene.width() / 2, scene.height());
    CHECK(countPixels(scene.copy(half), differenceColour) > 100);
    CHECK(countPixels(scene.copy(half.translated(half.width(), 0)), differenceColour) > 100);
}

} // namespace
} // namespace client_window_test
} // namespace tickscope::ui
