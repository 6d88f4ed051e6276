#include "core/debugger/explain/explanation.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "tests/core/random_build.h"
#include "tests/core/recordings.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using Catch::Contains;

Scenario exampleIn(std::string_view name, GameVersion version = GameVersion::Beta173) {
    return loadScenario(std::string{examplePrefix}.append(name), {.version = version});
}

/// Goes on to the next step whose text starts like this, and gives its sentence.
std::string sentenceOfNext(Debugger& debugger, std::string_view start) {
    CAPTURE(start);
    do {
        REQUIRE(debugger.move(Stride::Into, Direction::Forward));
    } while (!stepText(debugger.journal(), debugger.step()).starts_with(start));
    return sentenceAt(debugger);
}

RuleText::Line litLine(const Debugger& debugger) {
    const RuleText rule = ruleAt(debugger);
    return rule.lines.at(rule.current);
}

bool canInterrupt(const Step& step) {
    return step.kind == StepKind::Action || step.kind == StepKind::NoteUndo ||
           (step.kind == StepKind::Crash && (step.detailAs<Crash>() == Crash::StackOverflow ||
                                             step.detailAs<Crash>() == Crash::ConcurrentModification));
}

/// Empty if the cursor's step has proper texts. A step that no table knows gets its bare trace line in place of a
/// sentence, and a line in brackets in its rule.
std::string flawOfTexts(const Debugger& debugger) {
    std::string sentence = sentenceAt(debugger);
    if (!sentence.ends_with('.') || sentence.size() > 180 || sentence.find("#0") != std::string::npos) {
        return sentence;
    }
    const RuleText rule = ruleAt(debugger);
    if (rule.lines.at(rule.current).text.starts_with('(') && !canInterrupt(debugger.step())) {
        return rule.title + " has no line for " + stepText(debugger.journal(), debugger.step());
    }
    const auto isWide = [](const RuleText::Line& line) { return std::ssize(line.text) + 2L * line.indent > 44; };
    return rule.lines.size() > 15 || std::ranges::any_of(rule.lines, isWide) ? rule.title + " is too large" : "";
}

std::string firstFlawOfTextsIn(const Scenario& scenario) {
    // The longer runs are runaway recursions, which only repeat themselves.
    constexpr StepIndex deepestStep = 1500;
    Debugger debugger(scenario);
    std::string flaw;
    do {
        flaw = flawOfTexts(debugger);
    } while (flaw.empty() && debugger.cursor().step < deepestStep && debugger.move(Stride::Into, Direction::Forward));
    return flaw;
}

} // namespace

TEST_CASE("Every step of every example has a sentence and a lit line, in all versions") {
    for (const Example& example : examples()) {
        for (const GameVersion version : allGameVersions) {
            CAPTURE(example.name, nameOf(version));
            CHECK(firstFlawOfTextsIn(exampleIn(example.name, version)) == "");
        }
    }
}

TEST_CASE("Every step of the recorded scenarios has a sentence and a lit line") {
    for (const auto& recording :
         recordingsIn(GENERATE("generated", "world", "blocks", "entities", "player", "client", "client-generated"))) {
        CAPTURE(recording.stem());
        CHECK(firstFlawOfTextsIn(scenarioBehind(recording)) == "");
    }
}

TEST_CASE("Every step of a run with a client has a sentence and a lit line, in all versions") {
    const int seed = GENERATE(range(0, 60));
    CAPTURE(seed);
    CHECK(firstFlawOfTextsIn(RandomBuilder(seed).scenarioWithClient()) == "");
}

TEST_CASE("The sentences tell how a furnace leaks a TE") {
    Debugger debugger(exampleIn("furnace-lights"));
    CHECK_THAT(sentenceOfNext(debugger, "tick-te #1"), Contains("coal, good for 1,600 ticks"));
    CHECK_THAT(sentenceOfNext(debugger, "get-block-te"), Contains("to put it back afterwards"));
    CHECK(sentenceOfNext(debugger, "get-chunk-block-te") == "The chunk map holds #1 at 0,64,0, so that is the answer.");
    CHECK(sentenceOfNext(debugger, "postponed-add #2") ==
          "#2 must wait in the postponed list until the TE phase ends. Until then it has no link to the world, and in "
          "b1.7.3 no lookup can find it.");
    CHECK(ruleAt(debugger).title == "set-block-te");
    CHECK(litLine(debugger).text == "add it to the postponed list");
    CHECK_THAT(sentenceOfNext(debugger, "map-put"), Contains("#2 replaces #1") && Contains("#1 is still to come"));
    CHECK_THAT(sentenceOfNext(debugger, "map-put"), Contains("#1 replaces #2") && Contains("an orphan"));
    CHECK(sentenceOfNext(debugger, "tick-end") ==
          "Tick 1 ends with 2 TEs in the loaded list, including 1 orphaned (in no chunk map).");
}

TEST_CASE("A call that takes no step shows its own rule") {
    Debugger debugger(exampleIn("furnace-lights"));
    debugger.seek(Moment{2, 0});
    CHECK_THAT(sentenceOfNext(debugger, "tick-te #1"), Contains("cook time 2 of 200") && Contains("1,599 ticks"));
    CHECK(ruleAt(debugger).title == "tick: furnace TE");
    CHECK(litLine(debugger).text == "count the cook time up");
    CHECK_THAT(sentenceOfNext(debugger, "tick-te #2"), Contains("orphaned"));
    CHECK(litLine(debugger).text == "else: cook time = 0");
}

TEST_CASE("An open lookup does not give its answer away") {
    Debugger debugger(exampleIn("repair-missing-chest"));
    CHECK_THAT(sentenceOfNext(debugger, "get-block-te"), !Contains("#"));
    REQUIRE(debugger.step().te() != TeId::None);
    CHECK_THAT(sentenceOfNext(debugger, "get-chunk-block-te"), !Contains("#") && Contains("needs one"));
}

TEST_CASE("A rule has the lines of the chosen version, and marks those that differ") {
    for (const auto& [version, repair] : {std::pair{GameVersion::Beta173, "run the block's on-added"},
                                          std::pair{GameVersion::Release125, "make the block's default TE"}}) {
        Debugger debugger(exampleIn("repair-missing-chest", version));
        sentenceOfNext(debugger, "get-chunk-block-te");
        debugger.move(Stride::Into, Direction::Forward);
        CHECK(litLine(debugger).text == repair);
        CHECK(litLine(debugger).versionSpecific);
        CHECK_FALSE(ruleAt(debugger).lines.front().versionSpecific);
    }
}

TEST_CASE("A sweep that hits a live TE says so") {
    Debugger debugger(exampleIn("chunk-reload-at-once"));
    CHECK(sentenceOfNext(debugger, "map-remove") == "The valid TE #2 is taken out of the chunk map by mistake, only "
                                                    "because it has the same position as the invalid #1.");
}

TEST_CASE("An action inside the TE phase gets a line of its own") {
    Debugger debugger(exampleIn("zero-tick-sticky-push", GameVersion::Release125));
    CHECK(sentenceOfNext(debugger, "action") == "Inside the TE phase, a player right-clicks the lever at 0,64,1.");
    CHECK(litLine(debugger).text == "(the scenario cuts in here)");
    CHECK_THAT(sentenceOfNext(debugger, "finish-move"),
               Contains("no link to the world yet, so in 1.2.5 nothing happens"));
    CHECK(litLine(debugger).text == "if it has no world: stop");
}

TEST_CASE("An update that a deaf piston ignores says so") {
    // The last update of the first piston's move reaches the second, so that step also owns the end of the deafness.
    Debugger debugger(parseScenario(R"({"format": 1, "ticks": 0, "blocks": [
        {"pos": [0, 64, 0], "block": "33:5"}, {"pos": [0, 64, 1], "block": "33:5"},
        {"pos": [-1, 63, 0], "block": "1"}, {"pos": [-1, 64, 0], "block": "69:5"}],
        "actions": [{"tick": 0, "do": "use", "pos": [-1, 64, 0]}]})"));
    CHECK_THAT(sentenceOfNext(debugger, "block-update 0,64,1"), Contains("does not react"));
    CHECK(litLine(debugger).text == "if its kind ignores updates now: stop");
    CHECK_THAT(sentenceOfNext(debugger, "block-update 0,64,0"), Contains("stays extended"));
}

TEST_CASE("A crash gives its exact cause") {
    Debugger nullTe(exampleIn("set-null-te"));
    CHECK_THAT(sentenceOfNext(nullTe, "crash"), Contains("b1.7.3 has no check for null"));
    CHECK(litLine(nullTe).text == "if te is null: crash");

    Debugger badFacing(exampleIn("piston-bad-facing"));
    CHECK_THAT(sentenceOfNext(badFacing, "crash"), Contains("facing of 6 or 7"));

    Scenario shallow = exampleIn("furnace-lights");
    shallow.settings.maxDepth = 3;
    Debugger overflow(shallow);
    CHECK_THAT(sentenceOfNext(overflow, "crash"), Contains("the stack holds 3 calls"));
}

TEST_CASE("A run without postponing is marked as not the game") {
    Scenario scenario = exampleIn("furnace-lights");
    scenario.settings.postponing = false;
    Debugger debugger(scenario);
    for (const std::string_view step : {"tick-tes", "loaded-remove", "loaded-add", "crash"}) {
        CHECK_THAT(sentenceOfNext(debugger, step), Catch::StartsWith("The real game never does this"));
    }
    CHECK(litLine(debugger).text == "if the list has changed: crash");
}

} // namespace tickscope
