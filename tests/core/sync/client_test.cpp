#include "core/debugger/search/minimise.h"
#include "core/debugger/search/search.h"
#include "core/debugger/stepping/history.h"
#include "core/debugger/stepping/timeline.h"
#include "core/game/client/client_state.h"
#include "core/scenario/client_recording.h"
#include "core/scenario/client_scenario.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/snapshot.h"
#include "core/scenario/trace.h"
#include "core/support/files.h"
#include "tests/core/random_build.h"
#include "tests/core/recordings.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace client_test {
namespace {

using Catch::Contains;

Scenario invisibleWall() {
    return loadScenario("example:ghost-invisible-wall");
}

std::vector<Finding> ghostsOf(const Scenario& scenario) {
    Timeline timeline(scenario, defaultHistoryLimit);
    timeline.explore(scenario.ticks);
    std::vector<Finding> ghosts = timeline.watcher().findings();
    std::erase_if(ghosts, [](const Finding& finding) { return !finding.ghost; });
    return ghosts;
}

Ghost ghostIn(const Finding& finding) {
    return finding.ghost.value_or(Ghost{});
}

/// As the end of a recording lists them.
std::string lastingGhostLines(std::vector<Finding> ghosts) {
    std::ranges::sort(ghosts, {}, &Finding::pos);
    std::string lines;
    for (const Finding& finding : ghosts) {
        if (!finding.ended) {
            lines += fmt::format("  ghost {} {} {}\n", toString(finding.pos), toString(ghostIn(finding).client),
                                 toString(ghostIn(finding).server));
        }
    }
    return lines;
}

TEST_CASE("The ghosts that last are those that a recording ends with", "[client]") {
    const std::string set = GENERATE("client", "client-generated");
    for (const std::filesystem::path& path : recordingsIn(set)) {
        CAPTURE(path.stem());
        const std::string recording = readFile(path, 64 * mebibyte);
        if (const std::size_t end = recording.find("\nend\n"); end != std::string::npos) {
            const std::vector<Finding> ghosts = ghostsOf(scenarioBehind(path));
            CHECK(lastingGhostLines(ghosts) == recording.substr(end + 5));
            // The named runs have no passing ghost either, so ordinary play has none.
            CHECK((set != "client" ||
                   std::ranges::none_of(ghosts, [](const Finding& ghost) { return ghost.ended.has_value(); })));
        }
    }
}

TEST_CASE("Ordinary piston play has no ghost, whatever the latency and the writer's order", "[client]") {
    const std::string name = GENERATE("piston-push", "piston-sticky-pull", "wire-repeater-piston", "client-piston");
    const int latency = GENERATE(0, 1, 7, 200);
    const WriterOrder writer = GENERATE(WriterOrder::Queued, WriterOrder::Turns);
    CAPTURE(name, latency, nameOf(writer));
    CHECK(lastingGhostLines(ghostsOf(withClient(loadScenario("example:" + name), {latency, writer}))) == "");
}

TEST_CASE("A ghost names its cell, both blocks, its cause, what a player notices and what mends it", "[client]") {
    Debugger debugger(invisibleWall());
    debugger.explore(debugger.lastTick());
    const auto wall = std::ranges::find(debugger.findings(), BlockPos{6, 64, 4}, &Finding::pos);
    REQUIRE(wall != debugger.findings().end());
    CHECK_THAT(wall->problem, Contains("client has moving block (36:14)") && Contains("server has gold block (41:0)"));
    CHECK_THAT(wall->symptom, Contains("invisible wall") && Contains("right-click") && Contains("holds both ways"));
    debugger.seek(Moment{wall->cause});
    CHECK(debugger.side() == Side::Client);
    CHECK(debugger.step().pos() == BlockPos{6, 64, 4});
    CHECK(debugger.journal()[debugger.journal().rootOf(debugger.cursor().step)].detailAs<Phase>() == Phase::ClientUndo);
    CHECK_THAT(historyOf(debugger, BlockPos{6, 64, 4}).entries.back().detail, Contains("by an undo"));
    CHECK(historyOf(debugger, parseTeId("#c1").value_or(TeId::None)).entries.at(0).event == "made");
}

TEST_CASE("A ghost says whether it holds with the writer's other order", "[client]") {
    int onlyOneWay = 0;
    for (const std::filesystem::path& path : recordingsIn("client-generated")) {
        Scenario scenario = scenarioBehind(path);
        const std::vector<Finding> ghosts = ghostsOf(scenario);
        scenario.settings.client = {scenario.settings.client.value_or(ClientSettings{}).latency, WriterOrder::Turns};
        const std::string inTurns = ghosts.empty() ? "" : lastingGhostLines(ghostsOf(scenario));
        for (const Finding& ghost : ghosts) {
            CAPTURE(path.stem(), ghost.problem);
            const bool bothWays = ghostIn(ghost).holdsBothWays.value_or(false);
            CHECK((ghost.ended || bothWays == (inTurns.find(lastingGhostLines({ghost})) != std::string::npos)));
            onlyOneWay += bothWays ? 0 : 1;
        }
    }
    CHECK(onlyOneWay > 0);
}

TEST_CASE("In turns, the writer sends a changed cell between two block events", "[client]") {
    Scenario scenario = parseScenario(R"({"format": 2, "client": {"latency": 0, "writer": "turns"}, "ticks": 0,
        "blocks": [{"from": [0, 64, 0], "to": [1, 64, 0], "block": "noteblock"}],
        "actions": [{"tick": 0, "do": "use", "pos": [0, 64, 0]}, {"tick": 0, "do": "use", "pos": [1, 64, 0]},
                    {"tick": 0, "do": "set-block", "pos": [5, 64, 0], "block": "stone"}]})");
    CHECK_THAT(clientRecordingText(scenario), Contains("54 0,64,0 0 1\n    53 5,64,0 1:0\n    54 1,64,0 0 1\n"));
    scenario.settings.client = {0, WriterOrder::Queued};
    CHECK_THAT(clientRecordingText(scenario), Contains("54 0,64,0 0 1\n    54 1,64,0 0 1\n    53 5,64,0 1:0\n"));
}

TEST_CASE("A ghost ends when the server sends its cell, and comes back when that edit is undone", "[client]") {
    Scenario scenario = invisibleWall();
    scenario.ticks = 120;
    Debugger debugger(scenario);
    Scenario mended = scenario;
    mended.actions.push_back({{.kind = ActionKind::SetBlock, .pos = {6, 64, 4}, .block = Cell{BlockId::Stone}}, 100});
    for (const auto& [variant, lasting] : {std::pair{scenario, 2}, {mended, 1}, {scenario, 2}}) {
        debugger.setScenario(variant);
        debugger.explore(variant.ticks);
        CHECK(debugger.findings().size() == 2);
        CHECK(std::ranges::count_if(debugger.findings(), [](const Finding& ghost) { return !ghost.ended; }) == lasting);
    }
}

TEST_CASE("With no ticks given, a run goes on until its client has nothing left to undo", "[client]") {
    std::string text = scenarioText(invisibleWall());
    text.erase(text.find(R"("ticks": 90,)"), 12);
    CHECK(parseScenario(text).ticks == 84);
    CHECK(parseScenario(text, {.ticks = 5}).ticks == 5);
    const Scenario clock = parseScenario(R"({"format": 2, "client": {"latency": 3},
        "blocks": [{"pos": [0, 63, 0], "block": "stone"}, {"pos": [0, 64, 0], "block": "lever:5"}],
        "actions": [{"tick": 1, "every": 1, "do": "use", "pos": [0, 64, 0]}]})");
    CHECK(clock.ticks == 21 + 3 + longestWaitForClient);
}

TEST_CASE("A client that cannot be is refused with the place and the cause", "[client]") {
    const auto refusal = [](std::string_view keys) {
        return parseScenario(fmt::format(R"({{"format": 2, {}}})", keys));
    };
    CHECK_THROWS_WITH(refusal(R"("client": {"latency": -1})"), "client.latency: -1 is below the limit of 0");
    CHECK_THROWS_WITH(refusal(R"("client": {"latency": 10001})"), Contains("client.latency"));
    CHECK_THROWS_WITH(refusal(R"("client": {"latency": "slow"})"), Contains("client.latency"));
    CHECK_THROWS_WITH(refusal(R"("client": {"latncy": 1})"), Contains(R"(did you mean "latency")"));
    CHECK_THROWS_WITH(refusal(R"("order": "singleplayer", "client": {})"),
                      Contains("client") && Contains("server's tick order"));
}

TEST_CASE("A client changes no trace in which the server looks nothing up, and an export keeps it", "[client]") {
    const Scenario watched = invisibleWall();
    Scenario unwatched = watched;
    unwatched.settings.client.reset();
    CHECK(traceText(watched) == traceText(unwatched));

    Simulation run(watched);
    run.runTo(40);
    const Scenario exported = parseScenario(scenarioText(scenarioAt(run.world(), watched).scenario));
    CHECK(clientRecordingText(exported) == clientRecordingText(watched));
}

TEST_CASE("Breakpoints stop at the client's steps and at a ghost, both ways", "[client]") {
    Scenario scenario = invisibleWall();
    scenario.breakpoints = {{.step = StepKind::Undo, .tick = 81},
                            {.finding = FindingKind::Ghost},
                            {.te = parseTeId("#c3").value_or(TeId::None), .step = StepKind::NewTe}};
    Debugger debugger(parseScenario(scenarioText(scenario)));
    std::vector<int> ticks;
    while (debugger.resume(Direction::Forward).cause == Stop::Cause::Breakpoint) {
        ticks.push_back(debugger.cursor().tick);
    }
    CHECK(ticks == std::vector{2, 81, 81, 84});
    CHECK(debugger.resume(Direction::Backward).breakpoint == 1);
}

TEST_CASE("A ghost is a goal to minimise and to search for", "[client]") {
    Scenario scenario = invisibleWall();
    const Goal goal = parseGoal("ghost", scenario.settings.blockSet());
    const Scenario small = minimise(scenario, goal).value_or(Minimised{}).scenario;
    CHECK(sizeOf(small).blocks <= 4);
    CHECK_FALSE(ghostsOf(small).empty());

    // Broken a tick or more ahead, the wool is gone from the client in time.
    scenario.actions.at(1).tick = 3;
    CHECK(ghostsOf(scenario).empty());
    Scenario marked = parseScenario(scenarioText(scenario).replace(
        scenarioText(scenario).find(R"("do": "break-block")"), 0, R"("vary": {"tick": [1, 3]}, )"));
    marked.search.goal = "ghost";
    const SearchResults results = search(marked, {});
    REQUIRE(results.groups.size() == 1);
    CHECK(results.groups.front().count == 1);

    scenario.settings.client.reset();
    CHECK_THROWS_WITH(minimise(scenario, goal), Contains("needs a client"));
}

TEST_CASE("A client's crash is a finding, and the server goes on", "[client]") {
    Debugger debugger(loadScenario("example:client-crash"));
    debugger.seek(Moment{debugger.lastTick(), noStep});
    CHECK(debugger.cursor().tick == 4);
    CHECK_FALSE(debugger.world().hasStopped());
    CHECK_THAT(debugger.findings().back().problem, Contains("The client crashes with ArrayIndexOutOfBoundsException"));
}

TEST_CASE("The differing cells are those that a recording ends with, in every version", "[client]") {
    const int seed = GENERATE(range(0, 80));
    CAPTURE(seed);
    const Scenario scenario = RandomBuilder(seed).scenarioWithClient();
    Simulation run(scenario);
    run.runTo(scenario.ticks);
    const std::string recording = clientRecordingText(scenario);
    if (const std::size_t end = recording.find("\nend\n"); end != std::string::npos) {
        CHECK(std::ssize(differingCells(run.world())) == std::ranges::count(recording.substr(end + 5), '\n'));
    } else {
        CHECK_THAT(recording, Contains("crash "));
    }
}

TEST_CASE("The client of 1.2.5 never undoes, so what it pushed by itself stays", "[client]") {
    CHECK_THAT(clientRecordingText(inVersion(invisibleWall(), GameVersion::Release125)),
               Catch::EndsWith("end\n  ghost 6,64,4 35:14 41:0\n  ghost 7,64,4 41:0 0:0\n"));
}

} // namespace
} // namespace client_test
} // namespace tickscope
