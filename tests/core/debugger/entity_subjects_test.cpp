#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/history.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/support/input_error.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

/// A piston pushes @1; the TNT, @3, explodes in tick 6 and destroys @2, the wool and the planks.
Scenario threeEntities() {
    return parseScenario(R"({"format": 2, "ticks": 8, "luck": 0.25, "blocks": [
        {"from": [-3, 63, -3], "to": [24, 63, 3], "block": "obsidian"},
        {"pos": [-1, 64, 0], "block": "33:5"}, {"pos": [-2, 64, 0], "block": "69:5"},
        {"pos": [21, 64, 0], "block": "wool"}, {"pos": [20, 64, 1], "block": "planks"}], "entities": [
        {"id": "Minecart", "Pos": [0.5, 64.35, 0.5]},
        {"id": "Item", "Pos": [19.5, 64.125, 0.5], "Item": {"id": 264, "Count": 1}},
        {"id": "PrimedTnt", "Pos": [20.5, 64.5, 0.5], "Fuse": 5}], "actions": [
        {"tick": 1, "do": "use", "pos": [-2, 64, 0]}]})");
}

void runToNext(Debugger& debugger, StepKind kind) {
    do {
        REQUIRE(debugger.move(Stride::Into, Direction::Forward));
    } while (debugger.step().kind != kind);
}

std::vector<std::string> eventsOf(const Debugger& debugger, std::uint32_t entity) {
    std::vector<std::string> events;
    for (const HistoryEntry& entry : historyOf(debugger, EntityId{entity}).entries) {
        events.push_back(entry.event);
    }
    events.erase(std::unique(events.begin(), events.end()), events.end());
    return events;
}

std::size_t entitiesAtEnd(const Scenario& scenario) {
    Debugger debugger(scenario);
    debugger.seek(Moment{scenario.ticks, noStep});
    return debugger.world().entities().size();
}

} // namespace

TEST_CASE("The entities phase is stepped entity by entity") {
    Debugger debugger(threeEntities());
    CHECK_FALSE(entityLoopProgress(debugger));
    for (std::uint32_t done = 0; done < 3; ++done) {
        REQUIRE(debugger.move(Stride::Te, Direction::Forward));
        CHECK(stepText(debugger.journal(), debugger.step()) == "tick-entity @" + std::to_string(done + 1));
        CHECK(entityLoopProgress(debugger).value().done == done);
        CHECK(entityLoopProgress(debugger).value().visiting);
    }
    runToNext(debugger, StepKind::RemoveEntity);
    CHECK(entityLoopProgress(debugger).value().done == 2);
    CHECK_FALSE(entityLoopProgress(debugger).value().visiting);
}

TEST_CASE("An entity has a history up to the cursor, and breakpoints") {
    using Events = std::vector<std::string>;
    Scenario scenario = threeEntities();
    scenario.breakpoints = {{.step = StepKind::HurtEntity, .entity = EntityId{2}}};
    Debugger debugger(scenario);
    CHECK(eventsOf(debugger, 1) == Events{"set up"});
    REQUIRE(debugger.resume(Direction::Forward).cause == Stop::Cause::Breakpoint);
    CHECK(debugger.cursor().tick == 6);
    CHECK(debugger.step().entity() == EntityId{2});
    CHECK(debugger.resume(Direction::Forward).cause == Stop::Cause::EndOfRun);
    CHECK(eventsOf(debugger, 1) == Events{"set up", "pushed"});
    CHECK_THAT(eventsOf(debugger, 2), Catch::Contains(Events{"set up", "hurt", "died", "removed"}));
    CHECK(eventsOf(debugger, 4) == Events{"spawned"});

    scenario.breakpoints = {{.entity = EntityId{3}}};
    debugger.setScenario(scenario);
    debugger.resume(Direction::Backward);
    CHECK(stepText(debugger.journal(), debugger.step()) == "remove-entity @3");
}

TEST_CASE("The cursor knows the explosion that it is inside") {
    Debugger debugger(threeEntities());
    CHECK_FALSE(explosionAt(debugger));
    runToNext(debugger, StepKind::Explode);
    const StepIndex explode = debugger.cursor().step;
    runToNext(debugger, StepKind::SetBlock);
    const OpenExplosion open = explosionAt(debugger).value();
    CHECK(open.step == explode);
    CHECK(std::ranges::count(open.blast->cells, debugger.step().pos()) == 1);
    debugger.seek(Moment{6, debugger.journal()[explode].end});
    CHECK_FALSE(explosionAt(debugger));
}

TEST_CASE("A fork at a draw changes that draw alone, and can be forked again") {
    const Scenario parent = threeEntities();
    Debugger debugger(parent);
    CHECK_THROWS_AS(forkAtDraw(debugger, 0.9), InputError);
    runToNext(debugger, StepKind::Explode);
    // The first draw is for the strength of the rays, and the second for a drop.
    runToNext(debugger, StepKind::Draw);
    runToNext(debugger, StepKind::Draw);
    CHECK_THROWS_AS(forkAtDraw(debugger, 1), InputError);
    const BlockPos drawnFor = debugger.step().pos();
    // The cart, the wool and the planks.
    REQUIRE(entitiesAtEnd(parent) == 3);

    const Fork unlucky = forkAtDraw(debugger, 0.9);
    CHECK(withBranchDeleted(unlucky.scenario) == parent);
    CHECK(parseScenario(scenarioText(unlucky.scenario)) == unlucky.scenario);
    CHECK(entitiesAtEnd(unlucky.scenario) == 2);
    debugger.setScenario(unlucky.scenario);
    debugger.seek(unlucky.done);
    CHECK(debugger.step().kind == StepKind::Draw);
    CHECK(debugger.step().pos() == drawnFor);
    CHECK(debugger.driftedEdits().empty());

    const Fork luckyAgain = forkAtDraw(debugger, 0.1);
    CHECK(luckyAgain.scenario.actions.size() == unlucky.scenario.actions.size());
    CHECK(entitiesAtEnd(luckyAgain.scenario) == 3);

    runToNext(debugger, StepKind::Draw);
    CHECK(entitiesAtEnd(forkAtDraw(debugger, 0.9).scenario) == 1);
}

TEST_CASE("A fork can spawn an entity or set the luck, which have no position") {
    Debugger debugger(threeEntities());
    runToNext(debugger, StepKind::PushEntity);
    const Action spawn{.kind = ActionKind::Spawn, .entity = SavedEntity{.pos = {8.5, 66, 0.5}, .data = CartData{}}};
    CHECK(entitiesAtEnd(forkAtCursor(debugger, spawn).scenario) == 4);

    const Fork fork = forkAtCursor(debugger, {.kind = ActionKind::SetLuck, .luck = 0.9});
    CHECK(entitiesAtEnd(fork.scenario) == 1);
    debugger.setScenario(fork.scenario);
    debugger.seek(fork.action);
    CHECK(stepText(debugger.journal(), debugger.step()) == "action set-luck");
}

} // namespace tickscope
