// What no recorded trace can show: gaps, limits and the what-if switch.
#include "core/blocks/block_text.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "core/support/input_error.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

using Catch::Contains;

Scenario oneTickOf(std::string_view blocks, std::string_view actions, std::string_view more = R"("game": "1.2.5")") {
    return parseScenario(
        fmt::format(R"({{"format": 1, "ticks": 1, {}, "blocks": [{}], "actions": [{}]}})", more, blocks, actions));
}

std::uint64_t unmodelledStepsIn(const Scenario& scenario) {
    Simulation simulation(scenario);
    simulation.runTo(scenario.ticks);
    REQUIRE(simulation.world().tick() == scenario.ticks);
    return simulation.game().unmodelledSteps;
}

constexpr std::string_view useLever = R"({"tick": 1, "do": "use", "pos": [0, 64, 0]})";

std::string besideLever(std::string_view block) {
    return fmt::format(
        R"({{"from": [0, 63, 0], "to": [1, 63, 0], "block": "stone"}}, {{"pos": [0, 64, 0], "block": "69:5"}},
                          {{"pos": [1, 64, 0], "block": {}}})",
        block);
}

} // namespace

TEST_CASE("No block of its own version is unmodelled, but for growing a tree") {
    for (const GameVersion version : allGameVersions) {
        for (int number = 1; number < 256; ++number) {
            const BlockId id{static_cast<std::uint16_t>(number)};
            if (!BehaviourTable::of(version)[id].traits.exists) {
                continue;
            }
            CAPTURE(nameOf(version), blockName(id));
            Scenario scenario = oneTickOf(besideLever(R"("air")"), useLever);
            scenario.settings = {.version = version, .luck = 0, .light = 15};
            scenario.blocks.front().cell = Cell{BlockId::Dirt};
            scenario.ticks = 100;
            using enum ActionKind;
            for (const ActionKind kind : {SetBlock, RandomTick, RandomTick, Use, UpdateNeighbours}) {
                scenario.actions.push_back({{.kind = kind, .pos = {1, 64, 0}, .block = Cell{id}}, 0});
            }
            Simulation simulation(scenario);
            simulation.runTo(scenario.ticks);
            CHECK(simulation.game().unmodelledSteps == (id == BlockId::Sapling ? 1 : 0));
        }
    }
}

TEST_CASE("A golem's birth is reported, and the run goes on") {
    const std::string body = R"({"from": [0, 62, 0], "to": [0, 63, 0], "block": "snow"})";
    const std::string head = R"({"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "pumpkin"})";
    CHECK(unmodelledStepsIn(oneTickOf(body, head)) == 1);
    CHECK(unmodelledStepsIn(oneTickOf(body, head, R"("game": "b1.8.1")")) == 0);
}

TEST_CASE("Without a fixed light, a rule gets the light of the blocks as they are") {
    const auto wheatAfter = [](std::string_view actions) {
        Simulation simulation(parseScenario(fmt::format(R"({{"format": 2, "game": "1.2.5", "luck": 0, "blocks": [
            {{"from": [-3, 62, -3], "to": [3, 67, 3], "block": "stone"}}, {{"pos": [0, 63, 0], "block": "60:7"}},
            {{"from": [0, 64, 0], "to": [2, 65, 0], "block": "air"}}, {{"pos": [0, 64, 0], "block": "wheat"}}],
            "actions": [{} {{"tick": 1, "do": "random-tick", "pos": [0, 64, 0]}}]}})",
                                                        actions)));
        simulation.runTo(1);
        return simulation.world().cell({0, 64, 0});
    };
    CHECK(wheatAfter("") == Cell{});
    CHECK(wheatAfter(R"({"tick": 1, "do": "set-block", "pos": [2, 64, 0], "block": "glowstone"},)") ==
          Cell{BlockId::Wheat, 1});
}

TEST_CASE("Without postponing, a furnace that lights changes the list under the loop") {
    Scenario scenario = loadScenario("example:furnace-lights");
    CHECK_THAT(traceText(scenario), !Contains("crash"));
    scenario.settings.postponing = false;
    CHECK_THAT(traceText(scenario),
               Contains("\n    crash ConcurrentModificationException\n") && !Contains("postponed-add"));
}

TEST_CASE("A runaway recursion at the largest depth is the game's crash, not ours") {
    Scenario scenario = loadScenario("example:furnace-piston-overflow");
    scenario.settings.maxDepth = largestMaxDepth;
    Simulation simulation(scenario);
    simulation.runTo(scenario.ticks);
    CHECK(simulation.world().registers().crash == Crash::StackOverflow);
    CHECK(simulation.stepsTaken() > largestMaxDepth);
}

TEST_CASE("Saving ticks from a bucket that other chunks help to overfill is unmodelled") {
    const auto unloadingRowUpTo = [](int last) {
        Scenario scenario = oneTickOf("", R"({"tick": 0, "do": "unload-chunk", "pos": [0, 64, 0]})");
        for (int x = 10; x <= last; ++x) {
            scenario.blockTicks.push_back({{x, 64, 0}, BlockId::Sand, 5});
        }
        return unmodelledStepsIn(scenario);
    };
    CHECK(unloadingRowUpTo(17) == 0);
    CHECK(unloadingRowUpTo(20) == 1);
}

TEST_CASE("A run stops at the step limit, and the message names it") {
    // Removing a sponge updates the neighbours of 125 cells.
    Scenario scenario =
        oneTickOf(R"({"from": [-1, 63, -1], "to": [1, 65, 1], "block": "sponge"})", "", R"("game": "b1.7.3")");
    const Action replace{.kind = ActionKind::SetBlock, .pos = {0, 64, 0}, .block = Cell{BlockId::Sponge}};
    for (int count = 0; count < 70'000; ++count) {
        scenario.actions.push_back({replace, 1});
        scenario.actions.back().action.block = replace.block.withMeta(count % 2);
    }
    scenario.ticks = 3;
    Simulation simulation(scenario);
    simulation.runTo(scenario.ticks);
    CHECK(simulation.world().tick() == 1);
    CHECK(simulation.game().recorder.count() == maxStepsInTick);
    CHECK_THROWS_WITH(requireWithinStepLimit(simulation.world()), Contains("tick 1") && Contains("10 million steps"));
}

TEST_CASE("An unrecorded run reuses the room of the TEs that are gone") {
    Scenario scenario = oneTickOf(besideLever(R"("sticky_piston[facing=east]")"),
                                  R"({"tick": 1, "every": 4, "do": "use", "pos": [0, 64, 0]})");
    Simulation simulation(scenario);
    simulation.runTo(2000);
    CHECK(simulation.world().tes().constructed() == 500);
    CHECK(simulation.world().tes().slotCount() < 5);
}

TEST_CASE("A run stops at each limit on entities, and the message names it") {
    const auto run = [](int count, const SavedEntity& entity, std::string_view actions = "") {
        Scenario scenario = oneTickOf(R"({"pos": [9, 64, 0], "block": "chest", "te": {"id": "Chest", "Items": [
            {"Slot": 0, "id": 1, "Count": 1}]}})",
                                      actions);
        scenario.settings.drops = DropMode::Entities;
        scenario.entities.assign(static_cast<std::size_t>(count), entity);
        if (actions.empty()) {
            scenario.entities.front().data = TntData{0};
        }
        Simulation simulation(scenario);
        simulation.runTo(1);
        requireWithinStepLimit(simulation.world());
    };
    const SavedEntity item{.pos = {0.5, 64, 0.5}, .data = ItemData{{264, 0, 1, true}}};
    constexpr std::string_view breakChest = R"({"tick": 0, "do": "break-block", "pos": [9, 64, 0]})";
    CHECK_NOTHROW(run(maxEntitiesInWorld - 1, item, breakChest));
    CHECK_THROWS_WITH(run(maxEntitiesInWorld, item, breakChest), Contains("100,000 entities in the world"));
    CHECK_NOTHROW(run(maxEntitiesInBlast, item));
    CHECK_THROWS_WITH(run(maxEntitiesInBlast + 2, item), Contains("4,096 entities within reach of one explosion"));
}

} // namespace tickscope
