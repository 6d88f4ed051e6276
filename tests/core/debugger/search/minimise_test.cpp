#include "core/debugger/search/minimise.h"
#include "core/debugger/search/survival.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/snapshot.h"
#include "core/scenario/start_state.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/storage/world_writer.h"
#include "tests/core/random_build.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

#include <fmt/core.h>

namespace tickscope {
namespace {

Goal goalIn(const Scenario& scenario, std::string_view text) {
    return parseGoal(text, scenario.settings.blockSet());
}

Minimised minimisedTo(const Scenario& scenario, std::string_view goal, const MinimiseOptions& options = {}) {
    return minimise(scenario, goalIn(scenario, goal), options).value();
}

std::vector<Finding> findingsOfRun(const Scenario& scenario) {
    Timeline timeline(scenario, 0);
    timeline.explore(scenario.ticks, {});
    return timeline.watcher().findings();
}

/// Each with one block, action, stack or tick less.
std::vector<Scenario> singleRemovalsOf(const Scenario& scenario) {
    std::vector<Scenario> smaller;
    for (std::size_t index = 0; index < scenario.blocks.size(); ++index) {
        REQUIRE(scenario.blocks[index].box.volume() == 1);
        std::vector<BlockEntry>& blocks = smaller.emplace_back(scenario).blocks;
        blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(index));
        const auto* te = std::get_if<TeData>(&scenario.blocks[index].te);
        for (std::size_t slot = 0; te != nullptr && slot < slotsOf(*te).size(); ++slot) {
            if (slotsOf(*te)[slot].present) {
                slotsOf(std::get<TeData>(smaller.emplace_back(scenario).blocks[index].te))[slot] = {};
            }
        }
    }
    for (std::ptrdiff_t index = 0; index < std::ssize(scenario.actions); ++index) {
        std::vector<TimedAction>& actions = smaller.emplace_back(scenario).actions;
        actions.erase(actions.begin() + index);
    }
    if (scenario.ticks > 0) {
        --smaller.emplace_back(scenario).ticks;
    }
    return smaller;
}

} // namespace

TEST_CASE("A goal is a finding kind, a crash, a block or a 0-tick pulse", "[search]") {
    const BlockSet blocks;
    CHECK(parseGoal(" Orphan", blocks).is(FindingKind::Orphan));
    CHECK(parseGoal("crash:stackoverflowerror", blocks).text == "crash:StackOverflowError");
    CHECK(parseGoal("zero-tick", blocks).kind == Goal::Kind::ZeroTick);
    CHECK(parseGoal("block:-1,64,2=log", blocks).pos == BlockPos{-1, 64, 2});
    CHECK(parseGoal("block:0,0,0=log", blocks).block.metas.all());
    CHECK(parseGoal("block:0,0,0=17:5", blocks).block.metas == 1U << 5);
    CHECK(parseGoal("block:0,0,0=piston[extended=true]", blocks).block.metas == 0x3f00U);

    CHECK_THROWS_WITH(parseGoal("orfan", blocks), Catch::Contains("orfan") && Catch::Contains("\"orphan\""));
    CHECK_THROWS_WITH(parseGoal("crash:NullPointer", blocks), Catch::Contains("NullPointerException"));
    CHECK_THROWS_WITH(parseGoal("block:0,64=stone", blocks), Catch::Contains("block:X,Y,Z=STATE"));
    CHECK_THROWS_WITH(parseGoal("block:0,200,0=stone", blocks), Catch::Contains("height"));
}

TEST_CASE("What is left of a random build has the same cause, and loses it by any single removal", "[search]") {
    int minimised = 0;
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = RandomBuilder(seed).scenario();
        const std::vector<Finding> findings = findingsOfRun(scenario);
        if (findings.empty()) {
            continue;
        }
        const Goal goal = goalIn(scenario, nameOf(findings.back().kind));
        const Minimised result = minimise(scenario, goal).value();
        const Scenario reread = parseScenario(scenarioText(result.scenario));
        CHECK(result.hit.cause == findHit(scenario, goal).value().cause);
        CHECK(findHit(reread, goal, result.hit.cause).has_value());
        CHECK(std::ranges::count(findingsOfRun(reread), goal.finding, &Finding::kind) > 0);
        for (const Scenario& smaller : singleRemovalsOf(reread)) {
            const std::optional<Hit> hit = findHit(smaller, goal, result.hit.cause);
            CHECK((!hit || (hit->followsUnmodelled && !result.hit.followsUnmodelled)));
        }
        ++minimised;
    }
    CHECK(minimised > 25);
}

TEST_CASE("A smaller way to the same crash is not taken if its cause is another", "[search]") {
    const Scenario scenario = parseScenario(R"({"format": 1, "ticks": 9, "blocks": [
        {"pos": [0, 64, 0], "block": "furnace[facing=south]", "te": {"id": "Chest"}},
        {"pos": [4, 64, 0], "block": "furnace[facing=south]", "te": {"id": "Chest"}}], "actions": [
        {"tick": 5, "do": "break-block", "pos": [0, 64, 0]}, {"tick": 6, "do": "use", "pos": [4, 64, 0]}]})");
    const Minimised result = minimisedTo(scenario, "crash:ClassCastException");
    CHECK(result.hit.cause.how == "action break-block > set-block air > on-removed furnace");
    CHECK(sizeOf(result.scenario) == ScenarioSize{.blocks = 1, .actions = 1});
    CHECK(result.scenario.actions.at(0).action.kind == ActionKind::BreakBlock);
}

TEST_CASE("The goal of one finding keeps that one", "[search]") {
    Scenario scenario = loadScenario("example:furnace-lights");
    BlockEntry furnace =
        *std::ranges::find(scenario.blocks, BlockId::Furnace, [](const BlockEntry& entry) { return entry.cell.id(); });
    furnace.box = {{5, 70, 0}, {9, 70, 0}};
    scenario.blocks.push_back(furnace);
    const Finding fourth = findingsOfRun(scenario).at(3);
    const Scenario small = minimise(scenario, Goal::of(fourth)).value().scenario;
    CHECK(sizeOf(small) == ScenarioSize{.blocks = 1, .items = 2, .ticks = 1});
    CHECK(small.blocks.at(0).box.min == fourth.pos);
}

TEST_CASE("A long burn is cut short", "[search]") {
    const Scenario scenario = parseScenario(R"({"format": 1, "ticks": 2000, "blocks": [
        {"pos": [0, 64, 0], "block": "lit_furnace[facing=south]", "te": {"id": "Furnace", "BurnTime": 1600}}]})");
    CHECK(minimisedTo(scenario, "block:0,64,0=furnace").scenario.ticks == 1);
}

TEST_CASE("A save's chunks shrink to plain blocks, whatever else they hold", "[search]") {
    Scenario scenario = loadScenario("example:furnace-pushed-as-it-lights");
    Terrain terrain = terrainAt(startStateOf(scenario), scenario);
    BlockBox{{-30, 0, -30}, {30, 62, 30}}.forEach(
        [&](BlockPos pos) { put(terrain, pos, 1 + ((pos.x ^ pos.y ^ pos.z) & 2)); });
    put(terrain, {2, 64, 2}, 200, 0, "SomeMod");
    scenario.blocks.clear();
    scenario.terrain = std::make_shared<const Terrain>(std::move(terrain));

    const Minimised result = minimisedTo(scenario, "block:0,64,1=lit_furnace");
    CHECK(result.scenario.terrain == nullptr);
    // The furnace, the piston, and a lever that gets no update to tell it that its support has gone.
    CHECK(sizeOf(result.scenario).blocks == 3);
    CHECK_FALSE(result.hit.followsUnmodelled);
}

TEST_CASE("Entities, block ticks, luck and light go unless the goal needs them", "[search]") {
    const Scenario scenario = parseScenario(R"({"format": 2, "ticks": 60, "luck": 0.9, "light": 3, "blocks": [
        {"from": [-2, 63, -2], "to": [2, 63, 2], "block": "obsidian"}, {"pos": [1, 64, 0], "block": "wool"}],
        "block_ticks": [{"pos": [1, 64, 0], "block": "sand", "delay": 9}], "entities": [
        {"id": "Minecart", "Pos": [-1.5, 64.5, -1.5], "Type": 1, "Items": [{"id": 1, "Count": 5, "Slot": 2}]},
        {"id": "PrimedTnt", "Pos": [0.5, 64.5, 0.5], "Motion": [0, 0.2, 0], "Fuse": 50}], "actions": [
        {"tick": 2, "do": "set-luck", "luck": 0.1}, {"tick": 3, "do": "random-tick", "pos": [1, 64, 0]},
        {"tick": 4, "do": "spawn", "entity": {"id": "Item", "Pos": [0, 66, 0], "Item": {"id": 1, "Count": 1}}}]})");
    const Scenario small = minimisedTo(scenario, "block:1,64,0=air").scenario;
    CHECK(sizeOf(small) == ScenarioSize{.blocks = 1, .ticks = 1, .entities = 1});
    CHECK(small.entities.at(0) == SavedEntity{.pos = {0.5, 64.5, 0.5}, .data = TntData{}});
    CHECK(small.blockTicks.empty());
    CHECK(small.settings == GameSettings{});
}

TEST_CASE("A scenario that refers to a save shrinks to blocks and entities of its own", "[search]") {
    Scenario built = loadScenario("example:tnt-meets-moving-block");
    built.blocks.push_back({{{-48, 0, -48}, {47, 0, 47}}, Cell{BlockId::Stone}});
    const ScratchFolder folder;
    writeWorld(folder / "world", terrainAt(startStateOf(built), built), SaveFormat::McRegion);
    writeFileAtomically(folder / "linked.json", R"({"format": 2, "ticks": 5, "save": "world"})");
    const Scenario linked = loadScenario((folder / "linked.json").string());
    REQUIRE(linked.save.has_value());

    const Scenario small = parseScenario(scenarioText(minimisedTo(linked, "block:0,64,0=air").scenario));
    CHECK(small.terrain == nullptr);
    CHECK(sizeOf(small) == ScenarioSize{.blocks = 1, .ticks = 1, .entities = 1});
}

TEST_CASE("An unmodelled step counts against a hit only if it comes first, and a chain of changes leads there",
          "[search]") {
    // A wire from x = 0 to a piston at x = 13, and a sapling that is made to grow.
    const auto bears = [](int x, int tick) {
        const Scenario scenario = parseScenario(fmt::format(R"({{"format": 2, "ticks": 9, "luck": 0, "light": 15,
            "blocks": [{{"from": [0, 63, 0], "to": [13, 63, 0], "block": "stone"}}, {{"pos": [0, 64, 0], "block": "69:5"}},
            {{"from": [1, 64, 0], "to": [12, 64, 0], "block": "55:0"}}, {{"pos": [13, 64, 0], "block": "33:5"}},
            {{"pos": [{0}, 63, 0], "block": "dirt"}}, {{"pos": [{0}, 64, 0], "block": "6:8"}}], "actions": [
            {{"tick": 2, "do": "use", "pos": [0, 64, 0]}}, {{"tick": {1}, "do": "random-tick", "pos": [{0}, 64, 0]}}]}})",
                                                            x, tick));
        REQUIRE(std::ranges::count(findingsOfRun(scenario), FindingKind::Unmodelled, &Finding::kind) == 1);
        return findHit(scenario, parseGoal("block:14,64,0=piston_head", GameVersion::Beta173))
            .value()
            .followsUnmodelled;
    };
    CHECK(bears(-16, 1));
    CHECK_FALSE(bears(-17, 1));
    CHECK_FALSE(bears(-16, 8));
}

TEST_CASE("A sync finding sheds the players and actions that it does not need", "[search]") {
    Scenario scenario = loadScenario("example:sync-holder-sent");
    const std::size_t players = scenario.sync.players.size();
    scenario.sync.players.push_back({.name = "Bystander"});
    const Finding finding = findingsOfRun(scenario).at(0);
    REQUIRE(isSync(finding.kind));
    const Scenario small = parseScenario(scenarioText(minimisedTo(scenario, nameOf(finding.kind)).scenario));
    CHECK(small.sync.players.size() <= players);
    CHECK(std::ranges::count(findingsOfRun(small), finding.kind, &Finding::kind) > 0);
}

TEST_CASE("For survival, a lever keeps the block that it stands on", "[search]") {
    const Scenario scenario = parseScenario(R"({"format": 1, "ticks": 5, "blocks": [
        {"from": [-2, 64, -1], "to": [-1, 64, 1], "block": "stone"},
        {"pos": [-1, 65, 0], "block": "lever[facing=up_z,powered=true]"}], "actions": [
        {"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "piston[facing=east]"}]})");
    const std::string goal = "block:1,64,0=piston_head";
    const Scenario free = minimisedTo(scenario, goal).scenario;
    const Scenario legal = minimisedTo(scenario, goal, {.survival = true}).scenario;
    CHECK(whyNotSurvival(free).has_value());
    CHECK_FALSE(whyNotSurvival(legal).has_value());
    CHECK(sizeOf(legal).blocks == sizeOf(free).blocks + 1);
}

TEST_CASE("Minimising stops when it is told to, and refuses a goal that never comes about", "[search]") {
    const Scenario scenario = loadScenario("example:furnace-lights");
    const auto stop = [](const ScenarioSize&) { return false; };
    const Minimised stopped = minimisedTo(scenario, "orphan", {.monitor = stop});
    CHECK_FALSE(stopped.isMinimal);
    CHECK(stopped.scenario.blocks == scenario.blocks);
    CHECK_THROWS_WITH(minimisedTo(scenario, "crash"), Catch::Contains("does not come about"));
}

} // namespace tickscope
