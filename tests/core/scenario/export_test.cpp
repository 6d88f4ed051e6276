#include "core/scenario/export.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/snapshot.h"
#include "core/scenario/start_state.h"
#include "core/scenario/start_state_edits.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/storage/te_nbt.h"
#include "tests/core/scenario/trace_of.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using nbt::Type;

Scenario scenarioWith(const Terrain& terrain) {
    return {.settings = {.version = terrain.version.rules}, .ticks = 5, .terrain = std::make_shared<Terrain>(terrain)};
}

/// A furnace that lights in tick 1, and a button that springs back in tick 20.
Scenario busyScenario(GameVersion version) {
    return parseScenario(R"({"format": 1, "ticks": 30, "blocks": [
        {"from": [0, 0, 0], "to": [3, 0, 3], "block": "stone"},
        {"pos": [1, 1, 1], "block": "furnace:3", "te": {"id": "Furnace", "Items": [
            {"Slot": 0, "id": 4, "Count": 8}, {"Slot": 1, "id": 263, "Count": 2}]}},
        {"pos": [4, 0, 0], "block": "77:1"}],
        "actions": [{"tick": 0, "do": "use", "pos": [4, 0, 0]}]})",
                         {.version = version});
}

} // namespace

TEST_CASE("A run goes on from an export as it would have") {
    const GameVersion version = GENERATE(GameVersion::Beta173, GameVersion::Release125);
    const std::string name = GENERATE("a.json", "a.schematic", "world");
    const ScratchFolder folder;
    const Scenario scenario = busyScenario(version);
    // Lighting a furnace leaves an orphan behind.
    const std::string losses =
        exportMoment(worldAfter(scenario, 5), scenario, {folder / name, exportFormFor(name, scenario)});
    CHECK(losses.starts_with("Orphaned") == (name != "a.json"));

    const Scenario back = loadScenario(folder / name);
    CHECK(back.settings.version == version);
    // Only a scenario keeps a beta's scheduled ticks.
    const bool springsBack = version != GameVersion::Beta173 || name == "a.json";
    for (const int tick : {19, 20}) {
        const World expected = worldAfter(scenario, tick);
        const World found = worldAfter(back, tick - 5);
        CHECK(found.cell({4, 0, 0}).meta() == (tick == 20 && springsBack ? 1 : 9));
        CHECK(found.cell({1, 1, 1}) == expected.cell({1, 1, 1}));
        CHECK(found[found.mappedTe({1, 1, 1})].data == expected[expected.mappedTe({1, 1, 1})].data);
    }
}

TEST_CASE("Light follows the blocks into an export") {
    const Scenario scenario = busyScenario(GameVersion::Beta173);
    const auto lightBeside = [](const Terrain& terrain) {
        return int{terrain.chunkAt({})->light[0]->at({2, 1, 1}).block};
    };
    const Scenario saved = scenarioWith(terrainAt(startStateOf(scenario), scenario));
    CHECK(lightBeside(*saved.terrain) == 0);
    CHECK(lightBeside(terrainAt(worldAfter(saved, 1), saved)) == 12);
}

TEST_CASE("What the rules do not know stays inert, is reported, and is kept") {
    Terrain terrain{.version = SaveVersion::of(LaterGame::Release18)};
    put(terrain, {0, 1, 0}, 154);
    const nbt::Compound hopper = storedTe("Hopper", {0, 1, 0}).integer("TransferCooldown", Type::Int, 3).finish();
    terrain.chunkFor({}).tes.push_back(hopper);
    const Scenario scenario = parseScenario(scenarioText(scenarioWith(terrain)));
    CHECK_THAT(rulesNotice(scenario), Catch::Contains("Minecraft 1.8") && Catch::Contains("rules of 1.2.5"));

    Simulation simulation(scenario);
    simulation.runTo(5);
    CHECK(simulation.game().unmodelledSteps == 1);
    CHECK(terrainAt(simulation.world(), scenario).chunks.at({}).tes == std::vector{hopper});
}

TEST_CASE("A changed TE keeps the NBT that the rules do not read") {
    const SaveVersion version = SaveVersion::of(LaterGame::Release18);
    const nbt::Compound coal =
        nbt::Writer().text("id", "minecraft:coal").integer("Count", Type::Byte, 5).text("tag", "kept").finish();
    const nbt::Compound chest = storedTe("Chest", {}).text("Lock", "key").list("Items", {coal}).finish();
    TeData data = teFromNbt(chest.view(), version);
    CHECK(slotsOf(data)[0] == ItemStack{263, 0, 5, true});
    slotsOf(data)[0].count = 4;
    const nbt::Compound saved = teToNbt(data, {}, chest.view(), version);
    CHECK(saved["Lock"].text() == "key");
    CHECK(teFromNbt(saved.view(), version) == data);
    saved["Items"].forEachElement([](nbt::Value item) { CHECK(item["tag"].text() == "kept"); });
    CHECK(plainSignText(R"({"extra":["a",{"text":"b"}],"text":""})") == "ab");
    CHECK(plainSignText("[Lift]") == "[Lift]");
}

TEST_CASE("A save loads as the game loads it, and can be edited and cut") {
    Terrain terrain;
    put(terrain, {0, 1, 0}, 1, 0, "Furnace");
    put(terrain, {1, 1, 0}, 54, 0, "Furnace");
    put(terrain, {1, 1, 0}, 54, 0, "Chest");
    put(terrain, {2, 1, 0}, 61, 2);
    const Scenario scenario = scenarioWith(terrain);
    const World world = startStateOf(scenario);
    REQUIRE(world.loaded().size() == 1);
    CHECK(world[world.mappedTe({1, 1, 0})].type() == TeType::Chest);
    CHECK(startStateOf(withBoxCleared(scenario, {{1, 1, 0}, {1, 1, 0}})).loaded().empty());

    const Scenario cut = scenarioAt(world, scenario, BlockBox{{2, 0, 0}, {9, 9, 9}}).scenario;
    CHECK(cut.terrain == nullptr);
    CHECK(cut.blocks == std::vector<BlockEntry>{{{{2, 1, 0}, {2, 1, 0}}, Cell{BlockId::Furnace, 2}, NoTe{}}});
}

} // namespace tickscope
