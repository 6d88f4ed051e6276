// What no recorded trace can show: gaps, limits and the what-if switch.
#include "core/blocks/block_text.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "core/support/files.h"
#include "core/support/input_error.h"
#include "tests/core/folders.h"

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

TEST_CASE("A block whose behaviour is missing says so when it would act, and the run goes on") {
    for (const std::string_view block : {R"("sand")", R"("water")", R"("rail")", R"("tnt")", R"("wooden_door")"}) {
        CAPTURE(block);
        CHECK(unmodelledStepsIn(oneTickOf(besideLever(block), useLever)) > 0);
        CHECK(unmodelledStepsIn(oneTickOf(besideLever(block), "")) == 0);
    }
    CHECK(unmodelledStepsIn(
              oneTickOf(besideLever(R"("tnt")"), R"({"tick": 1, "do": "update-neighbours", "pos": [0, 64, 0]})")) == 0);
}

TEST_CASE("Brewing and a dispenser's chance are reported once") {
    Scenario brewing = oneTickOf(besideLever(R"("brewing_stand", "te": {"id": "Cauldron", "Items": [
        {"Slot": 0, "id": 373, "Count": 1}, {"Slot": 3, "id": 372, "Count": 1}]})"),
                                 "");
    brewing.ticks = 30;
    CHECK(unmodelledStepsIn(brewing) == 1);
    Scenario dispensing = oneTickOf(besideLever(R"("dispenser", "te": {"id": "Trap", "Items": [
        {"Slot": 0, "id": 1, "Count": 1}, {"Slot": 3, "id": 4, "Count": 1}]})"),
                                    useLever);
    dispensing.ticks = 30;
    CHECK(unmodelledStepsIn(dispensing) == 1);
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

TEST_CASE("A run stops at the step limit, and the message names it") {
    // Removing a sponge updates the neighbours of 125 cells.
    Scenario scenario = oneTickOf(R"({"from": [-1, 63, -1], "to": [1, 65, 1], "block": "sponge"})", "");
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

TEST_CASE("The manual's table says what is simulated of each block") {
    const std::string manual = readFile(sourceFolder() / "docs/simulation.md", mebibyte);
    std::map<std::string, std::string> listed;
    for (const std::string_view line : split(manual, '\n')) {
        const std::vector<std::string_view> cells = split(line, '|');
        if (cells.size() == 5 && trimmed(cells[2]).starts_with('`')) {
            for (const std::string_view name : split(cells[2], ',')) {
                listed[std::string(split(name, '`').at(1))] = trimmed(cells[1]);
            }
        }
    }
    std::map<std::string, std::string> actual;
    for (int number = 1; number < 256; ++number) {
        const BlockId id{static_cast<std::uint16_t>(number)};
        for (const GameVersion version : allGameVersions) {
            const BlockBehaviour& block = BehaviourTable::of(version)[id];
            if (block.traits.exists && block.hasGaps) {
                actual[blockName(id)] = "Reported";
            } else if (block.traits.exists && (block.onAdded || block.onRemoved || block.onUpdate || block.onUse)) {
                actual.try_emplace(blockName(id), "Simulated");
            }
        }
    }
    CHECK(listed == actual);
}

} // namespace tickscope
