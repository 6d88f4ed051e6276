#include "core/scenario/examples.h"
#include "core/scenario/report/report_png.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "tests/ui/window/test_window.h"
#include "ui/report/forms/report_forms.h"
#include "ui/report/forms/report_sheets.h"
#include "ui/report/kept_comparison.h"
#include "ui/report/sheet/moment_bands.h"

#include <catch2/catch.hpp>

#include <QBuffer>
#include <QImageReader>

namespace tickscope::ui {
namespace report_verdict_test {
namespace {

using Catch::Contains;

struct Played {
    int frames = 0;
    int milliseconds = 0;
    QImage last;
};

Played played(QByteArray gif) {
    QBuffer buffer(&gif);
    QImageReader reader(&buffer);
    Played result;
    for (QImage frame; reader.read(&frame); ++result.frames) {
        result.milliseconds += reader.nextImageDelay();
        result.last = frame;
    }
    return result;
}

Scenario carriedBy(ReportRun& run, const ReportPlan& plan) {
    return parseScenario(scenarioTextInPicture(makeReport(run, plan, ReportForm::Png).bytes.toStdString()));
}

/// In 1.2.5 the torch drops once, and in b1.7.3 twice.
Scenario soundTorch() {
    return loadScenario("example:torch-dupe", {.version = GameVersion::Release125});
}

TEST_CASE("report: the furnace leak says what was expected and what happened, and its badges agree", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    const ReportPlan plan{.at = run.placeOf("finding:orphan")};
    const Headline headline = headlineOf(run, plan, run.momentOf(plan.at));
    CHECK(headline.expected.startsWith("Every valid TE in the loaded list"));
    CHECK(headline.actual.startsWith("Tick 1, orphan: The furnace TE #2"));
    CHECK(headlineOf(run, {}, {}).actual.startsWith("Later, in tick 1, orphan"));

    const Stills stills = run.stills(plan);
    REQUIRE(stills.captures.at(0).lists.size() == 3);
    for (const CapturedList& list : stills.captures[0].lists) {
        for (const Row& row : list.rows) {
            CHECK(row.tag == (row.badge.value().id == BadgeId(TeId{2}) ? "orphaned" : "mapped"));
        }
    }
    const QImage picture = imageOf(pictureSheet(headline, plan, stills), 1);
    CHECK(countPixels(picture, Theme::light().successFill) > 15'000);
}

TEST_CASE("report: in no example does an orphan read as anything else", "[report]") {
    int orphans = 0;
    for (const Example& example : examples()) {
        Debugger debugger(loadScenario(std::string(examplePrefix) + example.name));
        debugger.explore(std::min(debugger.scenario().ticks, 20));
        for (const Finding& finding : std::vector(debugger.findings())) {
            if (finding.kind == FindingKind::Orphan) {
                INFO(example.name << ": " << finding.problem);
                debugger.seek(finding.cause);
                const World& world = debugger.worldOf(finding.te);
                CHECK(world.standingOf(world.tes().find(finding.te)) == TeStanding::Orphaned);
                ++orphans;
            }
        }
    }
    CHECK(orphans > 10);
}

TEST_CASE("report: a dupe's picture accounts for each copy", "[report]") {
    ReportRun rail(loadScenario("example:rail-duplication"));
    const CapturedList entities = rail.stills({.at = rail.placeOf("finding:dupe")}).captures.at(0).lists.back();
    CHECK(entities.rows.size() == 1);
    CHECK(entities.removal == "+ 1, which drops at this step");

    ReportRun sand(loadScenario("example:sand-duplication"));
    CHECK_THAT(sand.findingOf({.at = sand.placeOf("finding:dupe")}).value().problem,
               Catch::EndsWith("1 is being pushed and 1 is falling."));
}

TEST_CASE("report: a GIF shows the key steps within 25 seconds, at its speed", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    ReportPlan plan{.at = run.placeOf(GENERATE("finding:orphan", "0"))};
    const Sequence sequence = sequenceFor(run, plan, ReportForm::Gif);
    std::string steps;
    for (const Moment moment : sequence.moments) {
        const Debugger& debugger = run.debuggerAt(moment);
        steps += stepText(debugger.journal(), debugger.step()) + '\n';
    }
    CHECK_THAT(steps, Contains("set-block 0,64,0") && Contains("postponed-add #2") && !Contains("get-block-te"));
    CHECK(sequence.moments.at(sequence.fault.value()) == run.findingOf(plan).value().cause);

    const Played normal = played(makeReport(run, plan, ReportForm::Gif).bytes);
    CHECK(normal.frames == 9);
    CHECK(normal.milliseconds <= 25'000);
    plan.speed = 2;
    CHECK(played(makeReport(run, plan, ReportForm::Gif).bytes).milliseconds ==
          Approx(normal.milliseconds / 2).margin(100));
}

TEST_CASE("report: of two versions, it is about the one that has the fault", "[report]") {
    ReportRun run(soundTorch());
    const ReportPlan plan{.at = {.tick = run.scenario().ticks, .atEnd = true},
                          .against = GameVersion::Beta173,
                          .shot = {.notes = {{BlockPos{0, 64, 0}, "Twice here", ReportSide::Against}}}};
    const std::string text = makeReport(run, plan, ReportForm::Markdown).bytes.toStdString();
    CHECK_THAT(text, Contains("1. Start a Minecraft b1.7.3 server.") && Contains("There is no such fault in 1.2.5.") &&
                         Contains("do the same in 1.2.5.") && Contains("Made with Tickscope 0."));
    CHECK(text.find("### Actual, in b1.7.3") < text.find("Twice here"));
    CHECK(text.find("Twice here") < text.find("### Expected, as in 1.2.5"));

    const ReportRun::Aim aim = run.aimed(plan);
    const Stills stills = aim.run.stills(aim.plan);
    CHECK(countPixels(stills.captures.at(0).scene, markColour) > 1000);
    CHECK(countPixels(stills.captures.at(1).scene, markColour) == 0);

    const Scenario carried = carriedBy(run, plan);
    CHECK(carried.settings.version == GameVersion::Beta173);
    CHECK(keptVariationOf(carried) == Variation(GameVersion::Release125));
    CHECK(carried.report->notes.at(0).side == ReportSide::Own);

    const Played gif = played(makeReport(run, plan, ReportForm::Gif).bytes);
    CHECK(gif.milliseconds <= 25'000);
    CHECK(countPixels(gif.last.copy(0, 0, 450, gif.last.height()), markColour) > 300);
    CHECK(countPixels(gif.last.copy(450, 0, 450, gif.last.height()), markColour) == 0);
}

TEST_CASE("report: of two faults, the one that stays is reported, unless the step is the other's cause", "[report]") {
    ReportRun run(loadScenario("example:zero-tick-sticky-push", {.version = GameVersion::Beta173}));
    const ReportRun::Aim aim = run.aimed({.at = run.placeOf("2"), .against = GameVersion::Release100});
    CHECK(aim.run.scenario().settings.version == GameVersion::Release100);
    CHECK(headlineOf(aim.run, aim.plan, {}).expected.endsWith("in b1.7.3, though there is another: orphan."));
    CHECK_FALSE(run.aimed({.at = run.placeOf("finding:orphan"), .against = GameVersion::Release100}).isTurned);

    const ReportRun::Aim early = run.aimed({.at = run.placeOf("1"), .against = GameVersion::Release100});
    const QStringList problems = early.run.stills(early.plan).captures.at(0).problems;
    CHECK_THAT(problems.join(' ').toStdString(), Contains("broken-piston") && !Contains("no-world"));
}

TEST_CASE("report: a version that has the same fault is not called expected", "[report]") {
    ReportRun run(loadScenario("example:furnace-lights"));
    ReportPlan plan{.at = run.placeOf("finding:orphan"), .against = GameVersion::Beta181};
    CHECK_FALSE(run.aimed(plan).isTurned);
    CHECK(run.stills(plan).labels == std::array<QString, 2>{"In b1.7.3", "In b1.8.1"});
    plan.faulty = ReportSide::Against;
    CHECK(carriedBy(run, plan).settings.version == GameVersion::Beta181);
}

TEST_CASE("report: two branches with no finding are told apart by their outcome, and both are carried", "[report]") {
    const Scenario scenario =
        parseScenario(R"({"format": 2, "ticks": 2, "blocks": [{"pos": [0, 64, 0], "block": "stone"}],
        "branches": [{"name": "/home/kim/cut", "actions": [{"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "air"}]},
                     {"name": "private", "actions": []}]})");
    ReportRun run(scenario);
    const ReportPlan plan{.at = run.placeOf("1"), .against = BranchName{"/home/kim/cut"}};
    const Headline headline = headlineOf(run, plan, run.momentOf(plan.at));
    CHECK_THAT(headline.expected.toStdString(), Contains("As on the branch “cut”, after tick 1") && Contains("air"));
    CHECK_THAT(headline.actual.toStdString(), Contains("On the branch “main”") && Contains("stone"));

    const Scenario carried = carriedBy(run, plan);
    CHECK(varied(carried, keptVariationOf(carried).value()).actions == scenario.otherBranches[0].actions);
    CHECK_THAT(scenarioText(carried), !Contains("kim") && !Contains("private"));
}

} // namespace
} // namespace report_verdict_test
} // namespace tickscope::ui
