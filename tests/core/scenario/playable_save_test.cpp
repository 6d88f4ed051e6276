#include "core/nbt/writer.h"
#include "core/scenario/export.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/start_state.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/storage/conversion.h"
#include "core/storage/spawn_ground.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

Terrain terrainOfBlocks(const std::string& blocks) {
    const Scenario scenario = parseScenario(R"({"format": 2, "blocks": [)" + blocks + "]}");
    return terrainAt(startStateOf(scenario), scenario, std::nullopt);
}

std::string wideFloorOf(const std::string& block) {
    return R"({"from": [0, 64, 0], "to": [30, 64, 30], "block": ")" + block + "\"}";
}

nbt::Compound convertedTe(const nbt::Compound& te, GameVersion target) {
    Terrain terrain{.version = SaveVersion::of(LaterGame::Release18)};
    terrain.chunkFor({}).tes.push_back(te);
    convertTo(terrain, {target}, false);
    return terrain.chunkFor({}).tes.at(0);
}

} // namespace

TEST_CASE("A build's own ground serves as the spawn only if it holds every player, unhurt") {
    const auto [blocks, needsFloor] = GENERATE(table<std::string, bool>(
        {{wideFloorOf("stone"), false},
         {wideFloorOf("70"), true},
         {wideFloorOf("30"), true},
         {wideFloorOf("18"), true},
         {wideFloorOf("stone") + R"(, {"from": [0, 65, 15], "to": [30, 67, 15], "block": "stone"})", false},
         {wideFloorOf("stone") + R"(, {"from": [0, 65, 15], "to": [30, 68, 15], "block": "stone"})", true}}));
    Terrain terrain = terrainOfBlocks(blocks);
    CAPTURE(blocks);
    CHECK(addSpawnGround(terrain).has_value() == needsFloor);
}

TEST_CASE("The spawn floor stays inside the world") {
    Terrain terrain = terrainOfBlocks(R"({"pos": [-29999995, 64, 0], "block": "stone"})");
    CHECK(addSpawnGround(terrain) == BlockPos{-29'999'984, 64, 0});
}

TEST_CASE("Empty chunks lie between an exported build and the land that the game will grow") {
    const ScratchFolder folder;
    const Scenario scenario = parseScenario(R"({"format": 2, "blocks": [)" + wideFloorOf("stone") + "]}");
    exportMoment(startStateOf(scenario), scenario, {.output = folder / "W", .form = ExportForm::McRegion});
    const Save save = openSave(folder / "W");
    const Terrain written = loadTerrain(save, save.dimensions.front()).terrain;
    CHECK(written.chunks.size() == 16);
    CHECK(written.chunks.at({-1, -1}).rest["TerrainPopulated"].integer() == 1);
}

TEST_CASE("A later game's chunks stay that game's, and say so, unless a version is insisted on") {
    const ScratchFolder folder;
    Terrain terrain{.version = SaveVersion::of(LaterGame::Release18), .format = SaveFormat::Schematic};
    terrain.chunkFor({}).setCell({0, 64, 0}, Cell{BlockId{155}});
    const Scenario scenario{.settings = {GameVersion::Release125}, .terrain = std::make_shared<Terrain>(terrain)};
    const bool insists = GENERATE(false, true);
    const std::string remarks =
        exportMoment(startStateOf(scenario), scenario,
                     {.output = folder / "W", .form = ExportForm::Anvil, .insistsOnVersion = insists});
    CHECK_THAT(remarks,
               Catch::Contains(insists ? "What 1.2.5 lacks is left out: 1 block" : "a save for Minecraft 1.8"));
    CHECK(openSave(folder / "W").version.isLater() == !insists);
}

TEST_CASE("No tag is written that would make the game throw its chunk away") {
    using nbt::Type;
    const auto chestWithTag = [](nbt::Value tag) {
        const nbt::Compound stack =
            nbt::Writer().integer("id", Type::Short, 264).integer("Count", Type::Byte, 1).value("tag", tag).finish();
        return nbt::Writer().text("id", "Chest").list("Items", {stack}).finish();
    };
    const auto tagIn = [](const nbt::Compound& chest) {
        nbt::Value tag;
        chest["Items"].forEachElement([&](nbt::Value stack) { tag = stack["tag"]; });
        return tag;
    };
    const nbt::Compound tag = nbt::Writer().integers("Colors", std::array{1, 2}).text("Name", "kept").finish();
    const nbt::Compound old = convertedTe(chestWithTag(tag.view()), GameVersion::Release11);
    CHECK_FALSE(tagIn(old)["Colors"].exists());
    CHECK(tagIn(old)["Name"].text() == "kept");
    CHECK(tagIn(convertedTe(chestWithTag(tag.view()), GameVersion::Release125))["Colors"].size() == 2);
    CHECK_FALSE(tagIn(convertedTe(chestWithTag(tag["Name"]), GameVersion::Release125)).exists());

    const nbt::Compound jukebox = nbt::Writer().text("id", "RecordPlayer").integer("Record", Type::Int, 2267).finish();
    CHECK(convertedTe(jukebox, GameVersion::Release125)["Record"].integer() == 0);
}

TEST_CASE("A mob is kept wherever the version has its kind and can read it") {
    using nbt::Type;
    Terrain terrain{.version = SaveVersion::of(LaterGame::Release18)};
    terrain.chunkFor({}).entities = {nbt::Writer().text("id", "Chicken").integer("UUIDMost", Type::Long, 1).finish(),
                                     nbt::Writer().text("id", "Villager").finish(),
                                     nbt::Writer().text("id", "Ozelot").finish(),
                                     nbt::Writer().text("id", "Pig").real("Health", Type::Float, 5).finish()};
    const auto [version, kept] = GENERATE(table<GameVersion, std::int64_t>(
        {{GameVersion::Beta173, 1}, {GameVersion::Release11, 2}, {GameVersion::Release125, 3}}));
    CHECK(convertTo(terrain, {version}, false).entities == 4 - kept);
    CHECK(std::ssize(terrain.chunkFor({}).entities) == kept);
}

} // namespace tickscope
