#include "core/blocks/custom_blocks.h"
#include "core/scenario/export.h"
#include "core/scenario/mod_blocks.h"
#include "core/scenario/report/needed_chunks.h"
#include "core/scenario/report/redactor.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/snapshot.h"
#include "core/scenario/start_state.h"
#include "core/scenario/terrain_snapshot.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/world_writer.h"
#include "tests/core/scenario/trace_of.h"
#include "tests/core/storage/sample_saves.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

const SavedEntity highDiamond{.pos = {8.5, 40, 8.5}, .data = ItemData{{264, 0, 3, true}}};
const SavedEntity lowCart{.pos = {4.5, 1.35, 4.5}, .data = CartData{}};

/// As the game leaves one: chunks -3,-3 to 14,3 with a floor, and in chunk 0,0 a pig, a named item, a cart, and a
/// button that is about to spring back.
Terrain playedWorld(GameVersion version) {
    Terrain terrain{.version = {version}, .extent = std::make_shared<TerrainExtent>()};
    forEachChunkIn(boxOfChunks({-3, -3}, {14, 3}), [&](ChunkPos pos) { put(terrain, pos.corner(), 1); });
    BlockBox{{0, 0, 0}, {15, 0, 15}}.forEach([&](BlockPos pos) { put(terrain, pos, 1); });
    put(terrain, {1, 1, 1}, 1);
    put(terrain, {2, 1, 1}, 77, 9);
    StoredChunk& home = terrain.chunkFor({});
    home.ticks = {{{2, 1, 1}, BlockId{77}, 3}};
    home.entities = {nbt::Writer().text("id", "Pig").reals("Pos", nbt::Type::Double, {1, 2, 3}).finish(),
                     nbt::Writer().text("Thrower", "kimlee").rest(entityToNbt(highDiamond).view()).finish(),
                     entityToNbt(lowCart)};
    return terrain;
}

struct PlayedSave {
    explicit PlayedSave(const Terrain& terrain = playedWorld(GameVersion::Release125)) { write(terrain); }

    void write(const Terrain& terrain) const {
        std::filesystem::remove_all(world);
        writeWorld(world, terrain,
                   terrain.version.rules == GameVersion::Release125 ? SaveFormat::Anvil : SaveFormat::McRegion);
    }

    Scenario linked(const std::string& members = "") const {
        writeFileAtomically(file, R"({"format": 2, "ticks": 5, "save": "World")" + members + "}");
        return loadScenario(file);
    }

    ScratchFolder folder;
    std::string world = (folder / "World").string();
    std::string file = (folder / "a.json").string();
};

std::vector<SavedEntity> entitiesIn(const World& world) {
    std::vector<SavedEntity> entities;
    std::ranges::transform(entitiesToSave(world), std::back_inserter(entities), &LiveEntity::saved);
    return entities;
}

} // namespace

TEST_CASE("Of the TEs that a save has over plain blocks, only those of known types take a number") {
    Terrain terrain = playedWorld(GameVersion::Beta173);
    put(terrain, {3, 1, 3}, 1, 0, "Macerator");
    put(terrain, {4, 1, 3}, 1, 0, "Cauldron");
    put(terrain, {5, 1, 3}, 1, 0, "Sign");
    put(terrain, {6, 1, 3}, 54, 0, "Chest");
    const World world = startStateOf(PlayedSave(terrain).linked(R"(, "game": "b1.7.3")"));
    REQUIRE(world.loaded().size() == 1);
    CHECK(world[world.mappedTe({6, 1, 3})].id == TeId{2});
}

TEST_CASE("A scenario's save gives its chunks, and every other one is away") {
    const PlayedSave save;
    const Scenario scenario = save.linked(R"(, "chunks": [1, 1, -1, -1])");
    CHECK(scenario.settings.version == GameVersion::Release125);
    const World world = startStateOf(scenario);
    CHECK(world.isLoaded({1, -1}));
    CHECK((!world.isLoaded({2, 0}) && world.liesBeyondEdge({2, 0})));
    CHECK((!world.isLoaded({0, 4}) && !world.liesBeyondEdge({0, 4})));
    // The lower layer comes first, and the pig gets no number.
    CHECK(entitiesIn(world) == std::vector{lowCart, highDiamond});
    CHECK_THROWS_WITH(save.linked(R"(, "blocks": [{"pos": [0, 0, 64], "block": "stone"}])"),
                      Catch::Contains("blocks[0]: chunk 0,4 is not among the loaded chunks"));
    CHECK_THROWS_WITH(save.linked(R"(, "chunks": [50, 50, 51, 51])"),
                      Catch::Contains("World: it has no chunk from 50,50"));
}

TEST_CASE("The betas load no scheduled tick from a save, but a scenario cut from their run keeps its own") {
    const PlayedSave save(playedWorld(GameVersion::Release100));
    CHECK(worldAfter(save.linked(), 5).cell({2, 1, 1}).meta() == 1);
    CHECK(worldAfter(save.linked(R"(, "game": "b1.8.1")"), 5).cell({2, 1, 1}).meta() == 9);

    const Scenario beta =
        save.linked(R"(, "game": "b1.8.1", "block_ticks": [{"pos": [2, 1, 1], "block": 77, "delay": 3}])");
    const Scenario cut = parseScenario(scenarioText(scenarioAt(worldAfter(beta, 1), beta).scenario));
    CHECK(worldAfter(cut, 1).cell({2, 1, 1}).meta() == 9);
    CHECK(worldAfter(cut, 2).cell({2, 1, 1}).meta() == 1);
}

TEST_CASE("A scenario that is written notices when its world changes, and its run does not") {
    const PlayedSave save;
    const Scenario scenario = save.linked();
    const std::string trace = wholeTraceOf(scenario);
    std::filesystem::create_directory(save.folder / "sub");
    const std::string moved = (save.folder / "sub/b.json").string();
    saveScenario(moved, scenario);
    CHECK_THAT(readFile(moved, mebibyte), Catch::Contains(R"("save": "../World")") && !Catch::Contains("terrain"));

    Terrain played = playedWorld(GameVersion::Release125);
    played.chunkFor({}).entities.erase(played.chunkFor({}).entities.begin());
    save.write(played);
    CHECK(wholeTraceOf(loadScenario(moved)) == trace);
    put(played, {9, 9, 9}, 1);
    save.write(played);
    CHECK_THROWS_WITH(loadScenario(moved), Catch::Contains("World: this world has changed"));
    std::filesystem::remove_all(save.world);
    CHECK_THROWS_WITH(loadScenario(moved), Catch::Contains("World: cannot read it"));

    saveScenario(moved, scenario);
    CHECK(wholeTraceOf(loadScenario(moved)) == trace);
}

TEST_CASE("A chosen area runs with ten chunks around it") {
    const PlayedSave save;
    const Scenario scenario = loadScenario(save.world, {.area = BlockBox{{3, 0, 3}, {5, 9, 5}}});
    CHECK(scenario.area == boxOfChunks({}, {}));
    const World world = startStateOf(parseScenario(scenarioText(scenario)));
    CHECK(world.isLoaded({10, 3}));
    CHECK(world.liesBeyondEdge({11, 3}));
    CHECK_FALSE(world.isLoaded({0, 4}));
}

TEST_CASE("A world that was exported from a void opens in one") {
    Terrain terrain = playedWorld(GameVersion::Release125);
    terrain.extent = nullptr;
    const PlayedSave save(terrain);
    CHECK(startStateOf(loadScenario(save.world)).allChunksLoaded());
    const World part = startStateOf(loadScenario(save.world, {.area = BlockBox{}}));
    CHECK(part.isLoaded({0, 6}));
    CHECK(part.liesBeyondEdge({11, 0}));
}

TEST_CASE("A report of a save replays the same, without its path or its names") {
    const PlayedSave save;
    const Scenario scenario = save.linked(R"(, "chunks": [-3, -3, 5, 3])");
    const Scenario carried = withOnlyNeededChunks(Redactor(scenario, "").redacted(scenario));
    const std::string text = scenarioText(carried);
    CHECK_THAT(text, !Catch::Contains("World"));
    CHECK(carried.terrain->chunks.size() < 10);
    CHECK(carried.terrain->extent->beyond.empty());
    REQUIRE(carried.terrain->chunks.at({}).entities.size() == 2);
    CHECK_FALSE(carried.terrain->chunks.at({}).entities.front()["Thrower"].exists());
    CHECK(wholeTraceOf(parseScenario(text)) == wholeTraceOf(scenario));
}

TEST_CASE("Terrain of format 1 keeps its void, its inert entities and its ticks, also when saved again") {
    Terrain terrain = playedWorld(GameVersion::Beta173);
    terrain.extent = nullptr;
    std::string text = scenarioText({.ticks = 5, .terrain = std::make_shared<Terrain>(terrain)});
    const Scenario old = parseScenario(text.replace(text.find('2'), 1, "1"));
    const std::string trace = wholeTraceOf(old);
    CHECK_THAT(trace, Catch::Contains("block-tick 2,1,1 77") && !Catch::Contains("entity"));
    CHECK(wholeTraceOf(parseScenario(scenarioText(old))) == trace);
    CHECK(terrainAt(worldAfter(old, 5), old).chunks.at({}).entities == terrain.chunks.at({}).entities);
}

TEST_CASE("An export has the entities as they are at that moment") {
    const std::string name = GENERATE("b.json", "b.schematic", "Copy");
    const PlayedSave save;
    const Scenario scenario = save.linked(R"(, "chunks": [0, 0, 0, 0], "luck": 0.25, "light": 3, "drops": "counted",
        "entities": [{"id": "PrimedTnt", "Pos": [3, 20, 3], "Fuse": 70}])");
    const World world = worldAfter(scenario, 5);
    const std::string losses = exportMoment(world, scenario, {save.folder / name, exportFormFor(name, scenario)});
    const Scenario back = loadScenario(save.folder / name);
    REQUIRE(entitiesIn(world).size() == 3);
    CHECK_THAT(entitiesIn(startStateOf(back)), Catch::UnorderedEquals(entitiesIn(world)));
    CHECK(back.terrain->chunks.at({}).entities.front()["id"].text() == "Pig");
    if (name == "b.json") {
        CHECK(losses.empty());
        CHECK(back.settings == scenario.settings);
        CHECK_FALSE(startStateOf(back).isLoaded({1, 0}));
    } else {
        CHECK_THAT(losses, Catch::Contains("luck, light and drops are left out"));
    }
}

TEST_CASE("A changed entity keeps the NBT that the rules do not read, and 1.8's names are understood") {
    const nbt::Compound emerald =
        nbt::Writer().text("id", "minecraft:emerald").integer("Count", nbt::Type::Byte, 2).text("tag", "kept").finish();
    const nbt::Compound stored = nbt::Writer()
                                     .text("id", "MinecartChest")
                                     .reals("Pos", nbt::Type::Double, {1, 2, 3})
                                     .list("Items", {emerald})
                                     .finish();
    SavedEntity cart = entityFromNbt(stored.view()).value();
    CHECK(std::get<CartData>(cart.data).items.front() == ItemStack{388, 0, 2, true});
    cart.pos.x = 7;
    const nbt::Compound saved = entityToNbt(cart, stored.view());
    CHECK(entityFromNbt(saved.view()) == cart);
    CHECK(saved["id"].text() == "MinecartChest");
    CHECK(saved.view().payload().find("kept") != std::string_view::npos);
    cart.motion.y = std::nan("");
    CHECK_FALSE(entityFromNbt(entityToNbt(cart).view()));
}

TEST_CASE("The user says what a mod's block is like") {
    Terrain terrain = playedWorld(GameVersion::Release125);
    put(terrain, {5, 1, 5}, 200, 7, "Tank");
    put(terrain, {8, 1, 8}, 201);
    put(terrain, {8, 2, 8}, 50, 5);
    const PlayedSave save(terrain);
    const Scenario scenario = save.linked(R"(, "actions": [{"tick": 1, "do": "update-neighbours", "pos": [8, 1, 8]}])");
    CHECK(modBlocksIn(scenario) == std::map<BlockId, std::int64_t>{{BlockId{200}, 1}, {BlockId{201}, 1}});
    const auto torchOn = [&](std::string_view model) {
        saveScenario(save.file, withModBlock(scenario, BlockId{201}, traitsLike(model)));
        return worldAfter(loadScenario(save.file), 1).cell({8, 2, 8});
    };
    CHECK(torchOn("stone") == Cell{BlockId{50}, 5});
    CHECK(torchOn("sapling") == Cell{});

    const Scenario withTank = loadScenario(save.world, {.modBlocks = {{BlockId{200}, "glass"}}});
    CHECK(withTank.settings.blockSet().isEverGiven(Cell{BlockId{200}, 7}));
    CHECK(startStateOf(withTank).mappedTe({5, 1, 5}) != TeRef::Null);
    CHECK_THROWS_WITH(loadScenario(save.world, {.modBlocks = {{BlockId{1}, "glass"}}}),
                      Catch::Contains("id 1 is taken by stone"));
}

} // namespace tickscope
