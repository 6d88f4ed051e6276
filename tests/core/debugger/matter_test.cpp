#include "core/debugger/search/minimise.h"
#include "core/debugger/search/search.h"
#include "core/debugger/stepping/life.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/scenario_file.h"
#include "tests/core/folders.h"
#include "tests/core/recordings.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace matter_test {
namespace {

using Catch::Contains;
using Texts = std::vector<std::string>;

/// "dupe 0,64,0"
Texts verdictsOn(const Scenario& scenario) {
    Timeline timeline(scenario, defaultHistoryLimit);
    timeline.explore(scenario.ticks);
    Texts verdicts;
    for (const Finding& finding : timeline.watcher().findings()) {
        if (isAboutMatter(finding.kind)) {
            verdicts.push_back(fmt::format("{} {}", nameOf(finding.kind), toString(finding.pos)));
        }
    }
    return verdicts;
}

Scenario recorded(const std::string& name, GameVersion version) {
    return loadScenario((sourceFolder() / "tests/conformance" / (name + ".json")).string(), {.version = version});
}

Scenario built(std::string_view blocks, std::string_view actions, int ticks = 12) {
    return parseScenario(
        fmt::format(R"({{"format": 2, "ticks": {}, "blocks": [{}], "actions": [{}]}})", ticks, blocks, actions));
}

Texts eventsOf(const History& life) {
    Texts events;
    std::ranges::transform(life.entries, std::back_inserter(events), &HistoryEntry::event);
    return events;
}

TEST_CASE("Published dupes and transmutations are found in the versions that have them") {
    using enum GameVersion;
    CHECK(verdictsOn(recorded("reports/torch-dupe", Beta173)) == Texts{"dupe 0,64,0"});
    CHECK(verdictsOn(recorded("reports/torch-dupe", Release125)).empty());
    CHECK(verdictsOn(loadScenario("example:torch-dupe")) == Texts{"dupe 0,64,0"});
    CHECK(verdictsOn(recorded("world/sand-duplication", Beta173)).at(0).starts_with("dupe"));
    CHECK(verdictsOn(recorded("world/sand-duplication", Release125)).empty());
    CHECK(verdictsOn(loadScenario("example:rail-duplication")).at(0).starts_with("dupe"));
    CHECK(verdictsOn(loadScenario("example:metadata-merge")) == Texts{"transmuted 0,64,0", "loss 0,64,0"});
    CHECK(verdictsOn(loadScenario("example:metadata-merge", {.version = Release125})).empty());
}

TEST_CASE("A piston that pulls back a head which it lacks deletes bedrock") {
    const Scenario scenario = built(R"({"pos": [0, 64, 0], "block": "33:13"}, {"pos": [1, 64, 0], "block": "bedrock"})",
                                    R"({"tick": 1, "do": "update-neighbours", "pos": [0, 65, 0]})");
    CHECK(verdictsOn(scenario) == Texts{"loss 1,64,0"});
}

TEST_CASE("Items are lost with a TE that is removed, but not with a chest that is mined or unloaded") {
    const auto after = [](std::string_view action) {
        return verdictsOn(
            built(R"({"pos": [0, 64, 0], "block": "chest", "te": {"id": "Chest", "Items": [{"Slot": 0, "id": 264}]}})",
                  fmt::format(R"({{"tick": 1, "do": "{}", "pos": [0, 64, 0]}})", action)));
    };
    CHECK(after("remove-te") == Texts{"loss 0,64,0"});
    CHECK(after("mine").empty());
    CHECK(after("unload-chunk").empty());
}

TEST_CASE("Ordinary play raises no dupe, loss or transmutation") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    for (const std::string name :
         {"piston-push", "piston-sticky-pull", "piston-drops-block", "cobblestone-generator",
          "furnace-smelts-and-goes-out", "double-chest-break", "dispenser-and-note", "wire-repeater-piston",
          "sign-loses-support", "tnt-meets-moving-block", "piston-race"}) {
        CAPTURE(name, nameOf(version));
        CHECK(verdictsOn(loadScenario("example:" + name, {.version = version})) == Texts{});
    }
}

TEST_CASE("A block is followed through a push, a fall and a drop, from wherever it is selected") {
    Debugger debugger(
        built(R"({"from": [-1, 60, 0], "to": [2, 60, 0], "block": "stone"}, {"pos": [2, 61, 0], "block": "50:5"},
                               {"from": [-1, 63, 0], "to": [1, 63, 0], "block": "stone"}, {"pos": [-1, 64, 0], "block": "69:5"},
                               {"pos": [0, 64, 0], "block": "33:5"}, {"pos": [1, 64, 0], "block": "sand"})",
              R"({"tick": 1, "do": "use", "pos": [-1, 64, 0]})", 40));
    const Texts whole{"first seen", "moves", "lands", "falls", "drops"};
    const History life = lifeOf(debugger, {.cell = BlockPos{1, 64, 0}});
    CHECK(eventsOf(life) == whole);
    CHECK(life.entries.back().pos == BlockPos{2, 61, 0});
    CHECK(lifeOf(debugger, {.cell = BlockPos{5, 70, 0}}).entries.empty());

    debugger.seek(Moment{2, noStep});
    CHECK(eventsOf(lifeOf(debugger, {.cell = BlockPos{2, 64, 0}})) == whole);
    debugger.seek(Moment{40, noStep});
    CHECK(eventsOf(lifeOf(debugger, {.entity = static_cast<EntityId>(2)})) == whole);
}

TEST_CASE("A stack is followed through smelting and a spill") {
    const Debugger debugger(built(
        R"({"pos": [0, 64, 0], "block": "furnace", "te": {"id": "Furnace", "Items": [{"Slot": 0, "id": 15}, {"Slot": 1, "id": 263}]}})",
        R"({"tick": 210, "do": "mine", "pos": [0, 64, 0]})", 211));
    const History life = lifeOf(debugger, {.te = static_cast<TeId>(1)});
    CHECK(eventsOf(life) == Texts{"first seen", "smelted", "drops"});
    CHECK_THAT(life.entries.back().detail, Contains("1 iron ingot"));
}

TEST_CASE("Dupes, blocks anywhere and items are goals") {
    const Scenario merge = loadScenario("example:metadata-merge");
    const auto whatIn = [](const Scenario& scenario, std::string_view goal) {
        const std::optional<Hit> hit = findHit(scenario, parseGoal(goal, scenario.settings.blockSet()));
        return hit ? hit->cause.what : "none";
    };
    CHECK(whatIn(merge, "transmuted") == "transmuted log (17:5)");
    CHECK(whatIn(merge, "block:17:5") == "block log (17:5)");
    CHECK(whatIn(merge, "block:stone") == "none");
    CHECK(whatIn(merge, "item:76:0") == "item redstone torch (76:0)");
    CHECK(whatIn(merge, "item:76:1") == "none");
    CHECK(whatIn(merge, "dupe") == "none");
    CHECK(whatIn(loadScenario("example:search-dupe"), "dupe") == "none");
    CHECK(whatIn(loadScenario("example:sand-duplication"), "dupe") == "dupe sand (12:0)");
    CHECK_THROWS_WITH(parseGoal("item:5000", merge.settings.blockSet()), Contains("has no item"));
}

TEST_CASE("Items that have left a container which still has them are a dupe") {
    // It is mined as it goes out, just before it puts its TE back.
    const std::string furnace = R"({"pos": [0, 64, 0], "block": "furnace", "te": {"id": "Furnace",
        "BurnTime": 1, "Items": [{"Slot": 2, "id": 265, "Count": 8}]}})";
    const auto minedAfter = [&](std::string_view moment) {
        return verdictsOn(built(furnace, fmt::format(R"({{"tick": 1, {} "do": "mine", "pos": [0, 64, 0]}})", moment)));
    };
    CHECK(minedAfter(R"("after_line": {"phase": "tick-tes", "line": 4},)") == Texts{"dupe 0,64,0"});
    CHECK(minedAfter("").empty());
}

} // namespace
} // namespace matter_test
} // namespace tickscope
