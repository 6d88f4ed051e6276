#include "core/debugger/compare/diff_alignment.h"
#include "core/debugger/compare/diff_text.h"
#include "core/debugger/debugger.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/support/files.h"
#include "tests/core/random_build.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

using namespace tickscope;
using Catch::Contains;
using Strings = std::vector<std::string>;

namespace {

Scenario push(GameVersion version = GameVersion::Beta173) {
    return loadScenario("example:zero-tick-sticky-push", {.version = version});
}

TraceDiff diffWithFile(const Scenario& scenario, const std::string& text, bool stateOnly = false) {
    const ScratchFolder folder;
    const std::string path = (folder / "server.trace").string();
    writeFileAtomically(path, text);
    TraceFile file(path, stateOnly ? TraceFile::Layout::Flat : TraceFile::Layout::Nested);
    using enum DiffOptions::Scope;
    return diffTrace(scenario, file, {stateOnly ? State : StepsAndState}).value();
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// What a program would log that has only the state lines, less one kind, and no indentation.
std::string stateLog(const Scenario& scenario, std::string_view leftOut = "none") {
    TraceStream stream(scenario);
    std::string text;
    while (const TraceLine* line = stream.next()) {
        if ((line->depth == 0 || line->isState()) && !line->text.starts_with(leftOut)) {
            text += line->text + '\n';
        }
    }
    return text;
}

} // namespace

TEST_CASE("Two versions part at a step, each with its call stack", "[diff]") {
    const StepDifference step = diffRuns(push(), push(GameVersion::Release100)).value().step.value();
    CHECK(step.callStack(0) ==
          Strings{"tick 1", "tick-tes", "action use 0,64,1", "block-update 0,64,0 29", "get-block-te 1,64,0 -> null"});
    CHECK(step.callStack(1).back() == "set-meta 0,64,0 13");
    CHECK(step.lines[0].value().number == 11);
}

TEST_CASE("Every example agrees with its own trace, and with its state lines alone", "[diff]") {
    for (const std::string_view name : exampleNames()) {
        INFO(name);
        const Scenario scenario = loadScenario("example:" + std::string(name));
        CHECK_FALSE(diffWithFile(scenario, traceText(scenario)).differs());
        CHECK_FALSE(diffWithFile(scenario, stateLog(scenario), true).differs());
    }
}

TEST_CASE("How a trace file was saved does not matter, and its line numbers are its own", "[diff]") {
    const std::string text = "\xEF\xBB\xBF" + replaced(traceText(push()), "\n", " \r\n\r\n");
    CHECK_FALSE(diffWithFile(push(), text).differs());
    const TraceDiff diff = diffWithFile(push(), replaced(text, "tick-tes", "player"));
    CHECK(diff.step.value().lines[1].value().number == 11);
    CHECK_FALSE(diff.outcome);
}

TEST_CASE("A trace that ends early or late differs", "[diff]") {
    const std::string text = traceText(push());
    const bool stateOnly = GENERATE(false, true);
    CHECK(diffWithFile(push(), text.substr(0, text.find("tick 3")), stateOnly).endsEarly == 1U);
    CHECK(diffWithFile(push(), text.substr(0, text.find("  add-postponed")), stateOnly).endsEarly == 1U);
    CHECK(diffWithFile(push(), text + "tick 6\n", stateOnly).endsEarly == 0U);
}

TEST_CASE("A bad trace file is refused with its name, line and cause", "[diff]") {
    const std::string start = "tickscope-trace 1 b1.7.3\ntick 0\n";
    CHECK_THROWS_WITH(diffWithFile(push(), "{}"), Contains("server.trace: line 1: this is no trace"));
    CHECK_THROWS_WITH(diffWithFile(push(), ""), Contains("the file is empty"));
    CHECK_THROWS_WITH(diffWithFile(push(), "tickscope-trace 2 1.1"), Contains("format 2"));
    CHECK_THROWS_WITH(diffWithFile(push(), start + "\tstate"), Contains("line 3: the line is indented by a tab"));
    CHECK_THROWS_WITH(diffWithFile(push(), start + "tick 0"), Contains("line 3: expected a tick from 1"));
    CHECK_THROWS_WITH(diffWithFile(push(), start + "blok 0,0,0 1:0", true), Contains(R"(did you mean "block")"));
}

TEST_CASE("State lines are compared by their meaning", "[diff]") {
    const std::string log = stateLog(push());
    const auto diff = [](const std::string& text) { return diffWithFile(push(), text, true); };
    CHECK_FALSE(diff(replaced(log, "#", "#70")).differs());
    CHECK_FALSE(diff(replaced(log, "tick 2\nstate\nloaded #1 #2 #3\n", "")).differs());
    CHECK_FALSE(diff(log + "block 0,63,0 1:0\n").differs());
    CHECK(diff(log + "block 0,63,0 4:0\n").outcome.value().tick == 5);
    CHECK(diff(replaced(log, "progress=0.5", "progress=1.0")).outcome.value().tick == 3);

    const TraceDiff swapped = diff(replaced(log, "loaded #1 #2", "loaded #2 #1"));
    CHECK(swapped.state.value().mismatches.at(0).lines[1] == "loaded: 3 TEs; entry 1 is Piston 1,64,0");
    CHECK_FALSE(swapped.outcome);

    const TraceDiff noDirty = diff(stateLog(push(), "dirty"));
    CHECK_FALSE(noDirty.differs());
    CHECK(namesOf(noDirty.notLogged) == std::vector<std::string_view>{"dirty"});
    const DiffReport noBlocks{{"b1.7.3", "file"}, true, diff(stateLog(push(), "block"))};
    CHECK(noBlocks.differs());
    CHECK_THAT(diffText(noBlocks, Colours::None), Contains("--ignore block"));
}

TEST_CASE("Outcomes tell where runs first differ and how they end", "[diff]") {
    const OutcomeComparison outcomes = compareOutcomes(std::array{push(), push(GameVersion::Release100)}).value();
    CHECK(outcomes.first.value().tick == 1);
    CHECK(outcomes.last.rows.back().pos == BlockPos{1, 64, 0});
    CHECK(outcomes.last.rows.back().values == Strings{"air", "piston head (34:13)"});
    // These take different steps to the same end.
    CHECK_FALSE(compareOutcomes(std::array{push(), push(GameVersion::Beta181)}).value().first);
}

TEST_CASE("The table of versions says which ones lack a block", "[diff]") {
    const VersionTable table = compareVersions(parseScenario(R"({"format": 1, "game": "1.1", "ticks": 1,
                                          "blocks": [{"pos": [0, 64, 0], "block": "116"}]})"))
                                   .value();
    CHECK(table.versions.front() == GameVersion::Release100);
    CHECK_THAT(table.refusals[0], Contains("b1.7.3") && Contains("blocks[0]"));
    CHECK_THAT(versionTableText(table, Colours::None), Contains("Not run in b1.8.1"));
}

TEST_CASE("Comparing two runs gives what comparing with the other's whole trace gives", "[diff]") {
    const int seed = GENERATE(range(0, 60));
    CAPTURE(seed);
    RandomBuilder random(seed);
    const Scenario own = random.scenario();
    Scenario other = own;
    if (seed % 3 == 0) {
        other.settings.version = GameVersion::Release125;
    } else {
        other.actions.erase(other.actions.begin() + random.between(0, 5));
    }
    const TraceDiff quick = diffRuns(own, other).value();
    const TraceDiff full = diffWithFile(own, traceText(other));
    REQUIRE(quick.step.has_value() == full.step.has_value());
    if (full.step) {
        const auto number = [](const auto& line) { return line ? line->number : 0; };
        CHECK(std::ranges::equal(quick.step->lines, full.step->lines, {}, number, number));
        CHECK(quick.step->callStack(0) == full.step->callStack(0));
    } else {
        CHECK(quick.lines == full.lines);
    }
    const auto tickOf = [](const TraceDiff& diff) { return diff.state ? diff.state->tick : -1; };
    CHECK(tickOf(quick) == tickOf(full));
    if (!full.step || !full.endsEarly) {
        CHECK(tickOf(diffRuns(own, other, {DiffOptions::Scope::State}).value()) == tickOf(full));
    }
}

TEST_CASE("Comparing records nothing of leaked TEs that are at rest, yet counts their lines", "[diff]") {
    const Scenario leak = parseScenario(R"({"format": 2, "ticks": 200, "actions": [
        {"tick": 1, "every": 1, "do": "set-te", "pos": [0, 64, 0], "te": {"id": "Sign"}}],
        "blocks": [{"pos": [0, 64, 0], "block": "63:0"}]})");
    TraceStream stream(leak);
    std::uint64_t resting = 0;
    while (const std::optional<BriefTick> tick = stream.skipTick()) {
        resting = tick->restingTurns;
        CHECK(stream.journal().size() < 30);
    }
    // All but the newest, and the one that it has just put out of the map.
    CHECK(resting == 198);
    const TraceDiff diff = diffRuns(leak, varied(leak, TickOrder::Singleplayer)).value();
    CHECK_FALSE(diff.differs());
    CHECK(std::cmp_equal(diff.lines, std::ranges::count(traceText(leak), '\n')));
}

TEST_CASE("Entities are part of the state and of the outcome, whatever their numbers", "[diff]") {
    const Scenario sand = loadScenario("example:sand-duplication");
    const std::string log = stateLog(sand);
    CHECK_FALSE(diffWithFile(sand, replaced(log, "@", "@70"), true).differs());
    const StateDifference other = diffWithFile(sand, replaced(log, "Tile=12", "Tile=13"), true).outcome.value();
    CHECK(other.tick == 4);
    CHECK(other.mismatches.at(0).kind == StateLine::Entity);
    CHECK(namesOf(diffWithFile(sand, stateLog(sand, "entity"), true).notLogged) ==
          std::vector<std::string_view>{"entity"});

    const Outcome first = compareOutcomes(std::array{sand, varied(sand, GameVersion::Release125)})->first.value();
    CHECK(first.tick == 4);
    REQUIRE(first.rows.size() == 1);
    CHECK(first.rows[0].label == "entities in 0,66,0");
    CHECK(first.rows[0].values[0] == "falling sand");
    CHECK(first.rows[0].values[1] == "none");
}

TEST_CASE("Runs that have parted find each other's steps again", "[diff]") {
    Debugger beta(push());
    Debugger release(push(GameVersion::Release100));
    beta.seek(Moment{1, 0});
    release.seek(Moment{1, 0});
    const auto matchOf = [&](std::string_view text) {
        StepIndex step = 0;
        while (stepText(beta.journal(), beta.journal().steps.at(step)) != text) {
            ++step;
        }
        const Counterpart match = counterpartOf(beta.journal(), step, release.journal());
        return std::pair(stepText(release.journal(), release.journal()[match.step]), match.isSameStep);
    };
    CHECK(matchOf("get-block-te 1,64,0 -> null") == std::pair(std::string("block-update 0,64,0 29"), false));
    CHECK(matchOf("postponed-add #3") == std::pair(std::string("postponed-add #3"), true));
}
