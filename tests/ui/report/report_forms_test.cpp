#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/report/report_png.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/ui/window/test_window.h"
#include "ui/report/booklet.h"
#include "ui/report/forms/markdown.h"
#include "ui/report/forms/report_forms.h"
#include "ui/report/forms/report_sheets.h"
#include "ui/report/sheet/moment_bands.h"

#include <catch2/catch.hpp>

#include <QBuffer>
#include <QImageReader>
#include <QTextDocument>

namespace tickscope::ui {
namespace {

QImage partOf(const Band& sheet, const QString& name) {
    return imageOf(sheet, 1).copy(sheet.parts.at(name));
}

QStringList textsOf(const CapturedList& list) {
    QStringList texts;
    std::ranges::transform(list.rows, std::back_inserter(texts), &Row::text);
    return texts;
}

} // namespace

TEST_CASE("a picture shows the stamp, the stack and the lists of its step", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    const ReportPlan plan{.at = run.placeOf("finding:orphan")};
    const Stills stills = run.stills(plan);
    const Capture& capture = stills.captures.at(0);
    CHECK(capture.stamp.text() == "b1.7.3 · server order · tick 1 · Sub-phase: Add postponed");
    CHECK(textsOf(capture.stack) == QStringList{"Add postponed", "set-chunk-block-te 0,64,0 #1", "map-put 0,64,0 #1"});
    CHECK(capture.lists.at(2).removal == "#2 left the map");

    const Band sheet = pictureSheet(headlineOf(run, plan, run.momentOf(plan.at)), plan, stills);
    CHECK(countPixels(partOf(sheet, "map 0"), Theme::light().litFill) > 5000);
    CHECK(countPixels(partOf(sheet, "loaded 0"), Theme::light().litFill) == 0);
    CHECK(countPixels(partOf(sheet, scenePart(0)), badgeColour(TeId{2})) > 10);
    CHECK(QImage::fromData(makeReport(run, plan, ReportForm::Png).bytes).size() == sheet.size * 2);
}

TEST_CASE("a picture of an edited branch is marked, and reopens at every step with the same trace", "[report]") {
    Debugger original(loadScenario("example:furnace-lights"));
    seekWhere(original, "line:12");
    const Fork fork = forkAtCursor(original, {.kind = ActionKind::BreakBlock, .pos = {0, 64, 0}});
    original.setScenario(fork.scenario);
    ReportRun run(fork.scenario);
    original.seek(Moment{1, 0});
    for (; original.cursor().tick == 1; original.move(Stride::Into, Direction::Forward)) {
        Debugger reopened(parseScenario(scenarioText(run.carried({.at = original.place()}))));
        reopened.seek(reopened.scenario().cursor.value());
        REQUIRE(reopened.cursor() == original.cursor());
    }
    const QByteArray png = makeReport(run, {.at = fork.action}, ReportForm::Png).bytes;
    const Scenario carried = parseScenario(scenarioTextInPicture(png.toStdString()));
    CHECK(carried.cursor == fork.action);
    CHECK(carried.otherBranches.empty());
    CHECK(traceText(carried) == traceText(fork.scenario));
    CHECK(countPixels(QImage::fromData(png), Theme::light().warningFill) > 50'000);
    CHECK(makeReport(run, {.at = fork.action}, ReportForm::Markdown).bytes.contains("WHAT IF"));
}

TEST_CASE("of a save, a picture carries the chunk of its finding, though no step goes there", "[report]") {
    Terrain terrain;
    for (int chunk = 0; chunk < 4; ++chunk) {
        put(terrain, {16 * chunk + 8, 64, 8}, 1);
    }
    put(terrain, {40, 65, 8}, 34, 1);
    ReportRun run({.ticks = 1, .terrain = std::make_shared<const Terrain>(terrain)});
    const QByteArray png = makeReport(run, {.at = run.placeOf("0")}, ReportForm::Png).bytes;
    Debugger reopened(parseScenario(scenarioTextInPicture(png.toStdString())));
    CHECK(reopened.scenario().terrain->chunks.size() == 1);
    CHECK_NOTHROW(seekWhere(reopened, "finding:broken-piston"));
}

TEST_CASE("two moments stand in the order of time, and two versions each run by their own rules", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    const Stills times = run.stills({.at = run.placeOf("1"), .to = run.placeOf("0")});
    CHECK(times.captures.at(0).lists[0].caption == "1");
    CHECK(times.captures.at(1).lists[0].caption == "2");
    const Stills versions = run.stills({.at = run.placeOf("2"), .against = GameVersion::Beta181});
    CHECK(versions.labels[1] == "In b1.8.1");
    CHECK(versions.captures.at(1).lists[0].caption == "5");
}

TEST_CASE("a note follows its block as the camera turns, and one on a TE waits for that TE", "[report]") {
    Controller controller(loadScenario("example:sign-loses-support"));
    Capturer capturer;
    const auto sideOfNote = [&](double yaw) {
        const QImage picture =
            capturer.picture(controller.debugger(), {.camera = {.yaw = yaw}, .notes = {{BlockPos{8, 63, 0}}}});
        const QRect left(0, 0, picture.width() / 2, picture.height());
        return countPixels(picture.copy(left.translated(left.width(), 0)), markColour) -
               countPixels(picture.copy(left), markColour);
    };
    CHECK(sideOfNote(0) > 100);
    CHECK(sideOfNote(180) < -100);

    const Shot shot{.notes = {{TeId{2}, "Moving"}}};
    CHECK(countPixels(capturer.picture(controller.debugger(), shot), markColour) == 0);
    controller.seek(Place{.tick = 1, .atEnd = true});
    CHECK(countPixels(capturer.picture(controller.debugger(), shot), markColour) > 2000);
}

TEST_CASE("a long list is cut to the rows around the current one, and counts the rest", "[report]") {
    Controller controller(parseScenario(
        R"({"format": 1, "ticks": 1, "blocks": [{"from": [0, 64, 0], "to": [39, 64, 0], "block": "furnace:2"}]})"));
    controller.seek(Place{.tick = 1, .phase = Phase::TickTes, .lines = 20});
    const QStringList rows = textsOf(Capturer().capture(controller.debugger(), {.maxRows = 5}).lists[0]);
    CHECK(rows == QStringList{"… 18 more", "#19 furnace 18,64,0 mapped", "#20 furnace 19,64,0 mapped",
                              "#21 furnace 20,64,0 mapped", "… 19 more"});
}

TEST_CASE("a GIF of every step has a frame for each, and each looks like its sheet", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    const ReportPlan plan{
        .at = run.placeOf("1:add-postponed"), .to = run.placeOf("finding:orphan"), .showsAllSteps = true};
    QByteArray bytes = makeReport(run, plan, ReportForm::Gif).bytes;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    REQUIRE(reader.imageCount() == 9);
    CHECK(reader.loopCount() == -1);
    std::vector<int> lit;
    for (QImage frame; reader.read(&frame);) {
        CHECK(frame.width() == 900);
        CHECK(countPixels(frame, badgeColour(TeId{2})) > 10);
        lit.push_back(countPixels(frame, Theme::light().litFill));
    }
    REQUIRE(lit.size() == 9);
    // The sub-phase's start changes no row, and the last step puts one TE into the map and takes another out.
    CHECK(lit.front() < 100);
    CHECK(lit.back() > 15'000);
}

TEST_CASE("a long range is thinned out, keeps both ends, and says so", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights", {.ticks = 500}));
    const ReportPlan plan{.at = run.placeOf("0"), .to = run.placeOf(GENERATE("3", "500"))};
    const Sequence sequence = everyStepOf(run, plan, 10);
    CHECK(sequence.moments.size() == 10);
    CHECK(std::ranges::is_sorted(sequence.moments));
    CHECK(std::array{sequence.moments.front(), sequence.moments.back()} == run.endsOf(plan));
    CHECK(sequence.thinning.contains("10 of"));
}

TEST_CASE("any text comes through Markdown as it was", "[report]") {
    const QString text = GENERATE("<script>alert(1)</script>", "a | b `c` ``d`` *e* _f_ [g](h) ~~i~~ &amp; \\", "1. x",
                                  "# y", "- z", "> q", "`#2`#3 @kim", "\\`", "печь 炉 lit_furnace");
    QTextDocument document;
    document.setMarkdown(markdownText(text));
    CHECK(document.toPlainText() == text);
    CHECK(markdownText("#2 and @kim") == "`#2` and `@kim`");
}

TEST_CASE("a booklet keeps its texts as text, and its PDF has the answers on a page of their own", "[report]") {
    const Booklet booklet{.title = "%2 <i>",
                          .pages = {{.heading = "<script>", .question = {{"Which?", {"a", "<b>"}, 1, "Because"}}}}};
    const QByteArray html = bookletHtml(booklet);
    CHECK(html.contains("<h1>%2 &lt;i&gt;</h1>"));
    CHECK(html.contains("<h2>&lt;script&gt;</h2>"));
    CHECK(bookletPdf(booklet).contains("/Count 2"));
}

} // namespace tickscope::ui
