#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/history.h"
#include "core/debugger/stepping/timeline.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "tests/core/world_comparison.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

using Catch::Contains;
using enum Direction;

Scenario furnace() {
    return loadScenario("example:furnace-lights");
}

std::string here(const Debugger& debugger) {
    return fmt::format("{}: {}", debugger.cursor().tick, stepText(debugger.journal(), debugger.step()));
}

std::string after(Debugger& debugger, Stride stride, Direction direction) {
    REQUIRE(debugger.move(stride, direction));
    return here(debugger);
}

/// A thousand furnaces, which give a snapshot about every thousand ticks.
Scenario furnaceHall(int ticks) {
    Scenario scenario = furnace();
    scenario.blocks.front().box = {{0, 64, 0}, {39, 64, 24}};
    scenario.ticks = ticks;
    return scenario;
}

} // namespace

TEST_CASE("A rerun that does not end as the first run did is an error") {
    Debugger debugger(loadScenario("example:piston-push"));
    debugger.explore(debugger.lastTick());
    // A write that escapes the journal, into a section of the start state's snapshot.
    const auto tamper = [&](const auto& change) {
        for (const Chunk& chunk : debugger.timeline().snapshots().latestUpTo(-1).chunks()) {
            if (chunk.sections[4]) {
                std::ranges::for_each(chunk.sections[4]->cells, change);
            }
        }
    };
    std::string symptom;
    SECTION("with other steps") {
        tamper([](Cell& cell) { cell = cell.id() == BlockId::Lever ? Cell{BlockId::Stone} : cell; });
        symptom = "it took";
    }
    SECTION("with as many steps") {
        tamper([](Cell& cell) { cell = cell.id() == BlockId::Lever ? cell.withMeta(cell.meta() ^ 3) : cell; });
        symptom = "it ended in another state";
    }
    const Moment cursor = debugger.cursor();
    CHECK_THROWS_WITH(debugger.seek(Moment{debugger.lastTick(), 0}),
                      Contains("did not run again as it first did") && Contains(symptom));
    CHECK(debugger.cursor() == cursor);
}

TEST_CASE("The log of a very long run thins out, and still checks") {
    RunLog log;
    constexpr int ticks = RunLog::maxEndings + 10;
    for (int tick = 0; tick < ticks; ++tick) {
        log.noteOrCheck(tick, {static_cast<StepIndex>(tick)});
    }
    CHECK_NOTHROW(log.noteOrCheck(ticks - 2, {ticks - 2}));
    CHECK_THROWS_AS(log.noteOrCheck(ticks - 2, {}), RerunError);
    CHECK_THROWS_AS(log.noteOrCheck(4, {}), RerunError);
    log.dropAfter(3);
    CHECK_NOTHROW(log.noteOrCheck(4, {}));
}

TEST_CASE("Each stride goes forwards and back") {
    Debugger debugger(furnace());
    CHECK_FALSE(debugger.move(Stride::Into, Backward));
    CHECK(after(debugger, Stride::Te, Forward) == "1: tick-te #1");
    CHECK(after(debugger, Stride::Into, Forward) == "1: get-block-te 0,64,0 -> #1");
    CHECK(after(debugger, Stride::Over, Forward) == "1: set-block 0,64,0 62:0");
    CHECK(after(debugger, Stride::Into, Forward) == "1: on-removed 0,64,0 61");
    CHECK(after(debugger, Stride::Out, Backward) == "1: set-block 0,64,0 62:0");
    CHECK(after(debugger, Stride::Over, Backward) == "1: get-block-te 0,64,0 -> #1");
    CHECK(after(debugger, Stride::Out, Forward) == "1: add-postponed");
    CHECK(debugger.world().postponed().size() == 2);
    CHECK(after(debugger, Stride::Te, Forward) == "1: take-postponed #2");
    CHECK(after(debugger, Stride::Phase, Forward) == "1: player");
    CHECK(after(debugger, Stride::Phase, Forward) == "1: sync");
    CHECK(after(debugger, Stride::Tick, Forward) == "2: tick-start");
    CHECK(after(debugger, Stride::Te, Backward) == "1: take-postponed #1");
    CHECK(after(debugger, Stride::Tick, Backward) == "1: tick-start");
    CHECK(after(debugger, Stride::Into, Backward) == "0: tick-end");
    debugger.seek(Moment{99, 0});
    CHECK(debugger.atEnd());
    CHECK_FALSE(debugger.move(Stride::Tick, Forward));
}

TEST_CASE("WHERE names a tick, a phase, a trace line or a finding") {
    Debugger debugger(furnace());
    const auto at = [&](std::string_view where) { return seekWhere(debugger, where), here(debugger); };
    CHECK(at("1") == "1: tick-end");
    CHECK(at(" 2 : Tick-TEs ") == "2: tick-tes");
    CHECK(at("line:16") == "1: invalidate #1");
    CHECK(at("finding:orphan") == "1: map-put 0,64,0 #1");
    CHECK_THROWS_WITH(at("99"), Contains("ticks 0 to"));
    CHECK_THROWS_WITH(at("1:drop-unloaded"), Contains("no drop-unloaded phase in b1.7.3"));
    CHECK_THROWS_WITH(at("1:tick-te"), Contains("\"tick-tes\""));
    CHECK_THROWS_WITH(at("line:9999"), Contains("has only"));
    CHECK_THROWS_WITH(at("finding:crash"), Contains("no finding"));
    CHECK_THROWS_WITH(at(""), Contains("expected TICK"));
}

TEST_CASE("Continuing stops at each kind of breakpoint, in both directions") {
    const auto [breakpoint, expected] = GENERATE(table<Breakpoint, std::string>({
        {{.box = BlockBox{{0, 64, 0}, {0, 64, 0}}, .step = StepKind::SetBlock, .tick = 1}, "1: set-block 0,64,0 62:0"},
        {{.te = TeId{2}, .step = StepKind::LoadedAdd}, "1: loaded-add #2"},
        {{.step = StepKind::Validate, .tick = 1}, "1: validate #1"},
        {{.te = TeId{2}, .finding = FindingKind::Orphan}, "1: tick-end"},
        {{.tick = 700}, "700: tick-start"},
    }));
    Scenario scenario = furnace();
    scenario.ticks = 1000;
    scenario.breakpoints = {{.step = StepKind::TickTe, .enabled = false}, breakpoint};
    Debugger debugger(scenario);
    for (const Direction direction : {Forward, Backward}) {
        const Stop stop = debugger.resume(direction);
        CHECK(stop.cause == Stop::Cause::Breakpoint);
        CHECK(stop.breakpoint == 1);
        CHECK(here(debugger) == expected);
        CHECK(debugger.resume(direction).cause ==
              (direction == Forward ? Stop::Cause::EndOfRun : Stop::Cause::StartOfRun));
    }
}

TEST_CASE("A monitor can stop a long run") {
    Debugger debugger(furnaceHall(maxTicks));
    CHECK(debugger.resume(Forward, [](int) { return false; }).cause == Stop::Cause::Interrupted);
    CHECK(debugger.cursor().tick > 0);
    CHECK_FALSE(debugger.atEnd());
}

TEST_CASE("History is thinned to its limit, and going back gives the same state as before") {
    constexpr std::size_t limit = 2 << 20;
    const Scenario scenario = furnaceHall(20'000);
    Debugger debugger(scenario, limit);
    debugger.seek(Moment{9'000, 7});
    const World before = debugger.world();
    debugger.seek(Moment{scenario.ticks, 0});
    CHECK(debugger.timeline().snapshots().count() > 1);
    CHECK(debugger.timeline().snapshots().memoryUsed() <= limit);
    debugger.seek(Moment{9'000, 7});
    CHECK(differenceBetween(debugger.world(), before) == "");
}

TEST_CASE("An edit keeps the history before it, and finds the same as a fresh run") {
    Debugger debugger(furnaceHall(4'000));
    debugger.seek(Moment{4'000, 0});
    debugger.seek(Moment{2'500, noStep});
    debugger.setScenario(forkAtCursor(debugger, {.kind = ActionKind::BreakBlock, .pos = {3, 64, 3}}).scenario);
    CHECK(debugger.timeline().snapshots().count() > 1);
    Debugger fresh(debugger.scenario());
    for (Debugger* each : {&debugger, &fresh}) {
        each->seek(Moment{4'000, noStep});
    }
    CHECK(differenceBetween(debugger.world(), fresh.world()) == "");
    CHECK(std::ranges::equal(debugger.findings(), fresh.findings(), {}, &Finding::problem, &Finding::problem));
}

TEST_CASE("A fork uses the plainest moment that is exact, and says when its call has moved") {
    const Action lookup{.kind = ActionKind::GetTe, .pos = {0, 64, 0}};
    Debugger debugger(furnace());
    const auto forkAt = [&](std::string_view where) {
        return seekWhere(debugger, where), forkAtCursor(debugger, lookup).scenario;
    };
    CHECK(std::holds_alternative<InPlayerPhase>(forkAt("1").actions.at(0).moment));
    CHECK(std::get<AfterTe>(forkAt("1:tick-tes").actions.at(0).moment).visited == 0);
    Scenario deep = forkAt("line:21");
    CHECK(std::get<AfterLine>(deep.actions.at(0).moment).expected == "set-meta 0,64,0 3");

    debugger.setScenario(deep);
    CHECK(debugger.driftedEdits().empty());
    deep.blocks.insert(deep.blocks.begin(), {{{5, 64, 0}, {5, 64, 0}}, Cell{BlockId::Chest}});
    debugger.setScenario(deep);
    CHECK_THAT(debugger.driftedEdits().at(0), Contains("now runs after \"postponed-add #3\""));
}

TEST_CASE("A TE's history tells its life up to the cursor") {
    Debugger debugger(furnace());
    const auto life = [&] {
        std::string events;
        for (const HistoryEntry& entry : historyOf(debugger, TeId{2}).entries) {
            events += entry.event + ' ';
        }
        return events;
    };
    seekWhere(debugger, "1:add-postponed");
    CHECK(life() == "made postponed ");
    seekWhere(debugger, "2");
    CHECK(life() == "made postponed listed placed mapped displaced unpostponed ");
    CHECK(callStackText(debugger, historyOf(debugger, TeId{2}).entries.front().moment) ==
          std::vector<std::string>{"tick-tes", "tick-te #1", "set-block 0,64,0 62:0", "on-added 0,64,0 62",
                                   "new #2 Furnace"});
}

} // namespace tickscope
