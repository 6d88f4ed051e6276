#include "core/debugger/search/hit.h"
#include "core/debugger/search/results_folder.h"
#include "core/debugger/search/search.h"
#include "core/debugger/search/sieve.h"
#include "core/debugger/search/survival.h"
#include "core/game/tick.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/simulation.h"
#include "core/support/deep_stack.h"
#include "tests/core/random_build.h"
#include "tests/core/support/scratch_folder.h"
#include "tests/core/world_comparison.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using enum GameVersion;

/// 2 versions, 4 burn times, 3 blocks in each of 2 cells, and 3 ticks and 2 places for an action that may be left out.
Scenario withEveryMark() {
    return parseScenario(R"({"format": 1, "ticks": 4, "blocks": [
        {"from": [0, 64, 0], "to": [1, 64, 0], "block": "furnace[facing=south]"}],
      "actions": [
        {"tick": 1, "vary": {"tick": [1, 3], "after_te": [0, 1], "optional": true}, "do": "break-block", "pos": [0, 64, 0]}],
      "search": {"goal": "orphan", "seed": 7, "versions": ["b1.7.3", "1.2.5"],
        "cells": [{"from": [0, 64, 1], "to": [1, 64, 1],
                   "blocks": ["air", {"block": "wool", "weight": 3}, {"block": "chest:2", "te": {"id": "Chest"}}]}],
        "burn_times": [{"pos": [0, 64, 0], "ticks": [0, 3]}]}})");
}

constexpr int everyMarkSize = 2 * 4 * 3 * 3 * 3 * 2 * 2;

Scenario candidateOf(const SearchSpace& space, std::int64_t number) {
    Candidate candidate;
    space.fill(number, candidate);
    return space.scenarioOf(candidate);
}

/// Also checks that the example does not hold its answer, and that each hit is one that a player can build.
SearchResults searchedExample(const std::string& name, int candidates) {
    Scenario marked = loadScenario("example:" + name);
    const Goal goal = parseGoal(marked.search.goal, marked.settings.blockSet());
    CHECK_FALSE(findHit(marked, goal).has_value());
    marked.search.candidates = candidates;
    SearchResults results = search(marked);
    for (const HitGroup& group : results.groups) {
        for (const FoundHit& hit : group.hits) {
            CHECK(findHit(hit.scenario, goal, group.cause).has_value());
            CHECK_FALSE(whyNotSurvival(hit.scenario).has_value());
        }
    }
    return results;
}

} // namespace

TEST_CASE("Marks are kept when saved, and have no bearing on a run", "[search]") {
    Scenario marked = withEveryMark();
    marked.search.cells[0].choices.push_back({Cell{BlockId::Lamp}});
    marked.actions[0].vary.box = {{0, 64, 0}, {1, 64, 0}};
    CHECK(parseScenario(scenarioText(marked)) == marked);
    CHECK_THROWS_WITH(checkSearch(marked), Catch::Contains("search.cells[0]") && Catch::Contains("redstone_lamp"));

    Scenario plain = marked;
    plain.search = {};
    plain.actions[0].vary = {};
    Simulation withMarks(marked);
    Simulation without(plain);
    withMarks.runTo(marked.ticks);
    without.runTo(plain.ticks);
    CHECK(differenceBetween(withMarks.world(), without.world()).empty());
    CHECK_THROWS_WITH(SearchSpace(plain), Catch::Contains("nothing is marked"));
}

TEST_CASE("A small space is gone through whole, and a large one is drawn from by weight and seed", "[search]") {
    Scenario marked = withEveryMark();
    const SearchSpace whole(marked);
    REQUIRE(whole.isExhaustive());
    REQUIRE(whole.candidateCount() == everyMarkSize);
    std::set<std::string> different;
    for (int number = 0; number < everyMarkSize; ++number) {
        different.insert(scenarioText(candidateOf(whole, number)));
    }
    // An action that is left out is the same at any of its six times.
    CHECK(different.size() == std::size_t{everyMarkSize} / 12 * 7);

    marked.search.candidates = 500;
    const SearchSpace drawn(marked);
    ++marked.search.seed;
    const SearchSpace reseeded(marked);
    CHECK_FALSE(drawn.isExhaustive());
    std::int64_t wool = 0;
    int same = 0;
    for (int number = 0; number < drawn.candidateCount(); ++number) {
        const Scenario candidate = candidateOf(drawn, number);
        wool += std::ranges::count(candidate.blocks, Cell{BlockId{35}}, &BlockEntry::cell);
        same += candidate == candidateOf(reseeded, number) ? 1 : 0;
    }
    CHECK(static_cast<double>(wool) == Approx(1000 * 3 / 5).margin(60));
    CHECK(same < 25);
}

TEST_CASE("The sieve lets every hit through", "[search]") {
    std::map<std::string, int> hits;
    int misses = 0;
    runOnDeepStack(stackBytesFor({}), [&] {
        for (int seed = 0; seed < 150; ++seed) {
            Scenario marked = RandomBuilder(seed).scenario();
            marked.search.cells = {
                {{{0, 64, 0}, {0, 65, 0}}, {{}, {Cell{BlockId::Chest, 2}}, {Cell{BlockId::Piston, 5}}}}};
            const SearchSpace space(marked);
            Candidate candidate;
            space.fill(seed % space.candidateCount(), candidate);
            for (const std::string text :
                 {"orphan", "duplicate", "unlisted", "missing-te", "wrong-type", "no-container", "broken-piston",
                  "invalid-meta", "hidden-te", "crash", "zero-tick", "block:1,64,0=air"}) {
                const Goal goal = parseGoal(text, marked.settings.blockSet());
                const std::optional<Hit> hit = findHit(space.scenarioOf(candidate), goal);
                const bool isMiss = !Sieve(space, goal).passes(candidate);
                misses += isMiss ? 1 : 0;
                if (hit && !hit->isInStartState()) {
                    ++hits[isMiss ? text + " missed with seed " + std::to_string(seed) : text];
                }
            }
        }
    });
    for (const auto& [goal, count] : hits) {
        CHECK_THAT(goal, !Catch::Contains("missed"));
    }
    CHECK(hits.size() >= 9);
    CHECK(misses > 900);
}

TEST_CASE("A search finds what running each candidate finds, on any number of threads", "[search]") {
    Scenario marked = withEveryMark();
    marked.search.candidates = GENERATE(300, everyMarkSize);
    const SearchSpace space(marked);
    std::map<Cause, std::int64_t> expected;
    for (int number = 0; number < space.candidateCount(); ++number) {
        if (const std::optional<Hit> hit = findHit(candidateOf(space, number), parseGoal("orphan", {}))) {
            ++expected[hit->cause];
        }
    }
    const SearchResults results = search(marked, {.threads = 1});
    REQUIRE_FALSE(expected.empty());
    REQUIRE(results.groups.size() == expected.size());
    for (const HitGroup& group : results.groups) {
        CHECK(group.count == expected.at(group.cause));
    }
    CHECK(search(marked, {.threads = 5}) == results);
}

TEST_CASE("The folders of shards merge by copying", "[search]") {
    const Scenario marked = withEveryMark();
    const ScratchFolder folder;
    for (int index = 1; index <= 5; ++index) {
        const std::filesystem::path own = folder / std::to_string(index);
        const SearchResults part = search(marked, {.shard = {index, 5}, .hitsPerCause = everyMarkSize});
        writeResults(own, part);
        CHECK(readResults(own) == part);
        copy(own, folder / "all",
             std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
        CHECK(summaryOf(readResults(folder / "all")).back().ends_with(index < 5 ? "of 5 shards." : "the whole space."));
    }
    CHECK(readResults(folder / "all").groups == search(marked, {.hitsPerCause = everyMarkSize}).groups);
    CHECK_THROWS_WITH(readResults(folder.path()), Catch::Contains("no results"));
    CHECK_THROWS_WITH(parseShard("0/4"), Catch::Contains("K/N"));
}

TEST_CASE("A folder of the first release lists its hits under the names that they have", "[search]") {
    const ScratchFolder folder;
    writeFileAtomically(folder / "hit-186a17f3.json", R"({"format": 1, "ticks": 4})");
    writeFileAtomically(folder / "search-f9832de0-1-of-1.json", R"({"hits": 7, "runs": [
        {"search": "f9832de0", "shard": "1/1", "goal": "orphan", "space": "9", "exhaustive": true, "planned": 9,
         "tried": 9, "unmodelled": 0, "not_survival": 0}], "groups": [
        {"what": "orphan", "how": "somehow", "count": 7, "versions": ["b1.7.3"], "hits": [
         {"file": "hit-186a17f3.json", "candidate": 1, "blocks": 0, "actions": 0, "ticks": 4, "versions": []}]}]})");
    const SearchResults results = readResults(folder.path());
    CHECK(results.hitCount() == 7);
    CHECK(fileOf(results.groups.at(0), results.groups.at(0).hits.at(0)) == "hit-186a17f3.json");
    writeResults(folder / "copy", results);
    CHECK(readResults(folder / "copy") == results);
}

TEST_CASE("An unmodelled step rules a candidate out only if it bears on the goal", "[search]") {
    // The furnace lights in tick 1. A sapling beside it or one far away is made to grow, before that or after.
    const SearchResults results = search(parseScenario(R"({"format": 2, "ticks": 3, "luck": 0, "light": 15, "blocks": [
        {"pos": [0, 64, 0], "block": "61:3", "te": {"id": "Furnace", "Items": [
            {"Slot": 0, "id": 4, "Count": 1}, {"Slot": 1, "id": 263, "Count": 1}]}},
        {"from": [2, 63, 0], "to": [40, 63, 0], "block": "dirt"},
        {"pos": [2, 64, 0], "block": "6:8"}, {"pos": [40, 64, 0], "block": "6:8"}], "actions": [
        {"tick": 0, "do": "random-tick", "pos": [40, 64, 0], "vary": {"optional": true}},
        {"tick": 0, "do": "random-tick", "pos": [2, 64, 0], "vary": {"tick": [0, 3]}}], "search": {"goal": "orphan"}})"));
    // A state is judged at the end of its tick, so a step in tick 0 or 1 comes first.
    CHECK(results.parts.at(0).unmodelled == 4);
    CHECK(results.hitCount() == 4);
}

TEST_CASE("A search varies where an entity is spawned", "[search]") {
    const SearchResults results = search(parseScenario(R"({"format": 2, "ticks": 30, "blocks": [
        {"from": [0, 63, 0], "to": [4, 63, 0], "block": "stone"}, {"pos": [3, 64, 0], "block": "72:0"}],
        "entities": [{"id": "FallingSand", "Pos": [0.5, 66, 0.5], "Tile": 12}], "actions": [
        {"tick": 1, "do": "spawn", "entity": {"id": "Item", "Pos": [0.5, 64.5, 0.5], "Item": {"id": 1, "Count": 1}},
         "vary": {"from": [1, 64, 0], "to": [4, 64, 0]}}], "search": {"goal": "block:3,64,0=72:1"}})"));
    REQUIRE(results.hitCount() == 1);
    const Scenario& hit = results.groups.at(0).hits.at(0).scenario;
    CHECK(hit.actions.at(0).action.entity.value().pos == Vec3{3.5, 64.5, 0.5});
    CHECK(hit.entities.empty());
    CHECK_THAT(results.groups.at(0).cause.how, Catch::Contains("touch wooden"));
}

TEST_CASE("A search for survival refuses an injection at once", "[search]") {
    Scenario marked = withEveryMark();
    marked.search.survival = true;
    CHECK_THROWS_WITH(search(marked), Catch::Contains("actions[0]") && Catch::Contains("player phase"));
}

TEST_CASE("A search that is stopped keeps what it has found", "[search]") {
    Scenario marked = loadScenario("example:search-zero-tick");
    marked.search.candidates = 2'000'000'000;
    const auto untilAHit = [](const SearchProgress& now) {
        return now.stage != SearchProgress::Stage::Searching || now.hits == 0;
    };
    const SearchResults results = search(marked, {.monitor = untilAHit});
    CHECK(results.groups.at(0).hits.at(0).scenario.description.starts_with("Minimised"));
    CHECK_THAT(summaryOf(results).at(1), Catch::Contains("stopped"));
}

TEST_CASE("The example searches find the furnace push, the metadata merge and a 0-tick circuit", "[search]") {
    const SearchResults push = searchedExample("search-furnace-push", 5000);
    CHECK(push.groups.at(0).versions == Versions{Beta173, Beta181});

    const SearchResults merge = searchedExample("search-metadata-merge", 100'000);
    const auto log =
        std::ranges::find(merge.groups, "invalid-meta log", [](const HitGroup& group) { return group.cause.what; });
    REQUIRE(log != merge.groups.end());
    CHECK(log->versions == Versions{Beta173, Beta181});

    CHECK_FALSE(searchedExample("search-zero-tick", 50'000).groups.empty());
}

TEST_CASE("The 0-tick circuit is open to a player, and leaves a spare head in every version", "[search]") {
    for (const GameVersion version : allGameVersions) {
        CAPTURE(nameOf(version));
        const Scenario scenario = loadScenario("example:zero-tick-survival", {.version = version});
        CHECK_FALSE(whyNotSurvival(scenario).has_value());
        const Hit pulse = findHit(scenario, parseGoal("zero-tick", {})).value();
        CHECK(pulse.place.tick == 3);
        CHECK_FALSE(pulse.followsUnmodelled);
        Simulation run(scenario);
        run.runTo(scenario.ticks);
        CHECK(run.world().cell(pulse.pos) == Cell{BlockId::StickyPiston, 5});
        CHECK(run.world().cell(pulse.pos + Facing::East).id() == BlockId::PistonHead);
    }
}

TEST_CASE("A 0-tick pulse counts only inside the TE phase", "[search]") {
    Scenario scenario = loadScenario("example:zero-tick-air");
    const Goal goal = parseGoal("zero-tick", {});
    CHECK(findHit(scenario, goal).value().place.phase == Phase::TickTes);
    ++scenario.actions.at(1).tick;
    CHECK_FALSE(findHit(scenario, goal).has_value());
    scenario.actions[0].moment = InPlayerPhase{};
    scenario.actions[1] = scenario.actions[0];
    CHECK_FALSE(findHit(scenario, goal).has_value());
}

} // namespace tickscope
