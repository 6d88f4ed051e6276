#include "core/scenario/examples.h"
#include "core/scenario/report/needed_chunks.h"
#include "core/scenario/report/redactor.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "tests/core/storage/sample_saves.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

Scenario scenarioOver(Terrain terrain) {
    return {.ticks = 4, .terrain = std::make_shared<const Terrain>(std::move(terrain))};
}

std::vector<int> chunkXsOf(const Scenario& scenario) {
    std::vector<int> xs;
    std::ranges::transform(scenario.terrain->chunks, std::back_inserter(xs),
                           [](const auto& entry) { return entry.first.x; });
    return xs;
}

} // namespace

TEST_CASE("players' names and home paths leave a text, and the rest stays", "[report]") {
    const Scenario scenario{.sync = {.players = {{.name = "Amy"}, {.name = "Amy Pond"}, {.name = "Player1"}}}};
    const auto [text, redacted] = GENERATE(table<std::string, std::string>({
        {"Amy's, not Amylase or xAmy", "Player1's, not Amylase or xAmy"},
        {"Amy Pond and Player1", "Player2 and Player3"},
        {"see /home/kim/saves/a.json now", "see a.json now"},
        {"(/Users/kim/Amy.json)", "(Player1.json)"},
        {R"(C:\Users\Kim Lee\x\level.dat)", "level.dat"},
        {"in /home/kim and /srv/kim/ and /srv/kim", "in ~ and ~ and ~"},
        {"file:///home/kim/a", "a"},
        {"example.org/home/page /srv/kimchi 木", "example.org/home/page /srv/kimchi 木"},
    }));
    CHECK(Redactor(scenario, "/srv/kim").redacted(text) == redacted);
}

TEST_CASE("every example runs the same once redacted, with none of its players' names", "[report]") {
    for (const Example& example : examples()) {
        INFO(example.name);
        const Scenario scenario = loadScenario(std::string(examplePrefix) + example.name);
        const std::string text = scenarioText(Redactor(scenario, "").redacted(scenario));
        CHECK(traceText(parseScenario(text)) == traceText(scenario));
        for (const PlayerSetup& player : scenario.sync.players) {
            CHECK_THAT(text, !Catch::Contains(player.name));
        }
    }
}

TEST_CASE("of a save, only what the rules read stays", "[report]") {
    Terrain terrain{.version = GENERATE(SaveVersion{GameVersion::Beta173}, SaveVersion::of(LaterGame::Release18)),
                    .seed = 1234};
    put(terrain, {1, 64, 1}, 63);
    put(terrain, {2, 64, 1}, 200);
    StoredChunk& chunk = terrain.chunkFor({1, 64, 1});
    chunk.tes.push_back(storedTe("Sign", {1, 64, 1}).text("Text1", "Kim's").text("Text2", R"("\"a\"")").finish());
    chunk.tes.push_back(storedTe("Safe", {2, 64, 1}).text("lockedBy", "Lee").finish());
    chunk.entities.push_back(nbt::Writer().text("id", "Wolf").text("Owner", "Kim").finish());
    chunk.rest = nbt::Writer().text("ClaimedBy", "Lee").finish();
    Scenario scenario = scenarioOver(terrain);
    scenario.title = "Kim's world";

    const Scenario redacted = Redactor(scenario, "").redacted(scenario);
    CHECK(redacted.title == "Player1's world");
    CHECK(redacted.terrain->seed == 0);
    CHECK_THAT(chunkNbt(redacted.terrain->chunks.begin()->second, SaveFormat::Anvil),
               !Catch::Contains("Kim") && !Catch::Contains("Lee") && Catch::Contains("Safe"));
    std::string trace = traceText(scenario);
    CHECK(traceText(redacted) == trace.replace(trace.find("Kim"), 3, "Player1"));
}

TEST_CASE("a run needs the chunks with TEs, and those that it reads without a step", "[report]") {
    Terrain terrain;
    for (int x = 0; x < 8; ++x) {
        put(terrain, {16 * x, 0, 8}, 1);
    }
    put(terrain, {100, 64, 8}, 54, 0, "Chest");
    // A piston that faces east, and a line of stone that ends in obsidian in the next chunk.
    put(terrain, {8, 64, 8}, 33, 5);
    put(terrain, {8, 64, 9}, 69, 5);
    put(terrain, {8, 63, 9}, 1);
    for (int x = 9; x <= 16; ++x) {
        put(terrain, {x, 64, 8}, x == 16 ? 49 : 1);
    }
    Scenario scenario = scenarioOver(terrain);
    CHECK(chunkXsOf(withOnlyNeededChunks(scenario)) == std::vector{6});

    scenario.actions.push_back({.action = {.kind = ActionKind::Use, .pos = {8, 64, 9}}, .tick = 1});
    const Scenario needed = withOnlyNeededChunks(scenario);
    CHECK_THAT(chunkXsOf(needed), Catch::Contains(std::vector{0, 1, 6}) && !Catch::VectorContains(3));
    CHECK(traceText(needed) == traceText(scenario));
    CHECK(withOnlyNeededChunks(scenario, [](int) { return false; }) == scenario);
}

} // namespace tickscope
