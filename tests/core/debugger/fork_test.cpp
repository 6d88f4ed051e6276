#include "core/debugger/stepping/branches.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/support/input_error.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

std::vector<std::string> stepsUpToCursor(const Debugger& debugger) {
    std::vector<std::string> steps;
    for (StepIndex index = 0; index <= debugger.cursor().step; ++index) {
        if (isTraced(debugger.journal()[index].kind)) {
            steps.push_back(stepText(debugger.journal(), debugger.journal()[index], false));
        }
    }
    return steps;
}

} // namespace

TEST_CASE("A fork at any step keeps the past and its parent, lands on its action, and replays from its file") {
    const std::string name = GENERATE("furnace-lights", "zero-tick-sticky-push", "furnace-orphan-under-chest");
    const Scenario parent =
        loadScenario("example:" + name, {.version = GENERATE(GameVersion::Beta173, GameVersion::Release125)});
    const Action action{.kind = ActionKind::SetBlock, .pos = {3, 70, 3}, .block = Cell{BlockId::Chest}};
    Debugger debugger(parent);
    do {
        CAPTURE(name, debugger.cursor().tick, debugger.cursor().step, stepText(debugger.journal(), debugger.step()));
        Fork fork;
        try {
            fork = forkAtCursor(debugger, action);
        } catch (const InputError&) {
            REQUIRE(debugger.journal().steps.back().kind == StepKind::Crash);
            continue;
        }
        REQUIRE(withBranchDeleted(fork.scenario) == parent);
        REQUIRE(parseScenario(scenarioText(fork.scenario)) == fork.scenario);

        Debugger forked(fork.scenario);
        forked.seek(fork.action);
        REQUIRE(stepText(forked.journal(), forked.step()) == "action set-block 3,70,3");
        REQUIRE(forked.driftedEdits().empty());
        std::vector<std::string> past = stepsUpToCursor(forked);
        past.resize(stepsUpToCursor(debugger).size());
        REQUIRE(past == stepsUpToCursor(debugger));
        forked.seek(fork.done);
        REQUIRE(forked.world().cell(action.pos).id() == BlockId::Chest);
    } while (debugger.move(Stride::Into, Direction::Forward) && debugger.cursor().tick <= 2);
}

TEST_CASE("A fork refuses an action that the version cannot take") {
    const Debugger debugger(Scenario{});
    CHECK_THROWS_AS(forkAtCursor(debugger, {.pos = {0, 128, 0}}), InputError);
}

TEST_CASE("Branches keep names of their own, and the last one stays") {
    const Scenario scenario{.branch = "b", .otherBranches = {{"a"}}};
    CHECK(branchNames(withBranchRenamed(scenario, "c")) == std::vector<std::string>{"a", "c"});
    CHECK_THROWS_AS(withBranchRenamed(scenario, "a"), InputError);
    CHECK_THROWS_AS(withBranchRenamed(scenario, " "), InputError);
    CHECK(withBranchDeleted(withBranchSelected(scenario, "a")).branch == "b");
    CHECK_THROWS_AS(withBranchDeleted(withBranchDeleted(scenario)), InputError);
}

} // namespace tickscope
