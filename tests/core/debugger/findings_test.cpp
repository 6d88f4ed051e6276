#include "core/debugger/debugger.h"
#include "core/debugger/findings/finding_watcher.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

using Lines = std::vector<std::string>;

/// Each as "kind, tick, causing step".
Lines findingsOf(const Scenario& scenario) {
    Debugger debugger(scenario);
    debugger.explore(scenario.ticks);
    Lines lines;
    for (const Finding& finding : std::vector(debugger.findings())) {
        debugger.seek(finding.cause);
        CHECK(finding.problem.ends_with('.'));
        CHECK(finding.symptom.ends_with('.'));
        lines.push_back(fmt::format("{}, {}, {}", nameOf(finding.kind), finding.cause.tick,
                                    stepText(debugger.journal(), debugger.step())));
    }
    return lines;
}

Lines findingsOfExample(const std::string& name, GameVersion version = GameVersion::Beta173) {
    return findingsOf(loadScenario("example:" + name, {.version = version}));
}

Lines findingsOfBuild(std::string_view blocks, std::string_view actions = "",
                      GameVersion version = GameVersion::Beta173) {
    return findingsOf(
        parseScenario(fmt::format(R"({{"format": 1, "ticks": 4, "blocks": [{}], "actions": [{}]}})", blocks, actions),
                      {.version = version}));
}

} // namespace

TEST_CASE("An ordinary piston push, chest placement or chunk reload raises no finding") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    CAPTURE(nameOf(version));
    for (const char* name : {"piston-push", "piston-sticky-pull", "wire-repeater-piston", "chunk-reload-later"}) {
        CHECK(findingsOfExample(name, version) == Lines{});
    }
    CHECK(findingsOfBuild("", R"({"tick": 1, "do": "set-block", "pos": [20, 64, 0], "block": "54"},
                                 {"tick": 2, "do": "set-block", "pos": [21, 64, 0], "block": "54"},
                                 {"tick": 3, "do": "break-block", "pos": [20, 64, 0]})",
                          version) == Lines{});
}

TEST_CASE("A faulty start state is reported once, at tick 0") {
    const auto [blocks, kind] = GENERATE(table<std::string, std::string>({
        {R"("block": "chest:0", "te": null)", "missing-te"},
        {R"("block": "chest:0", "te": {"id": "Sign"})", "wrong-type"},
        {R"("block": "stone", "te": {"id": "Sign"})", "no-container"},
        {R"("block": "33:9")", "broken-piston"},
        {R"("block": "34:1")", "broken-piston"},
        {R"("block": "17:5")", "invalid-meta"},
    }));
    CHECK(findingsOfBuild(R"({"pos": [0, 64, 0], )" + blocks + "}") == Lines{kind + ", 0, tick-start"});
}

TEST_CASE("A state is blamed on the step at which it last began to hold") {
    CHECK(findingsOfExample("furnace-lights") == Lines{"orphan, 1, map-put 0,64,0 #1"});
    CHECK(findingsOfBuild(R"({"pos": [0, 64, 0], "block": "54"})",
                          R"({"tick": 2, "do": "remove-te", "pos": [0, 64, 0]})") ==
          Lines{"missing-te, 2, map-remove 0,64,0 #1"});
}

TEST_CASE("Each event is reported where the examples show it") {
    const auto [name, version, kind] = GENERATE(table<std::string, GameVersion, std::string>({
        {"place-during-phase", GameVersion::Beta173, "hidden-te"},
        {"place-during-phase", GameVersion::Release11, "no-world"},
        {"sweep-by-position", GameVersion::Beta173, "swept-live"},
        {"repair-missing-furnace", GameVersion::Beta173, "lookup-update"},
        {"piston-bad-facing", GameVersion::Release125, "crash"},
    }));
    CAPTURE(name);
    const auto isOfKind = [&kind = kind](const std::string& line) { return line.starts_with(kind + ','); };
    CHECK(std::ranges::any_of(findingsOfExample(name, version), isOfKind));
}

TEST_CASE("A mapped TE must be in the loaded list exactly once") {
    World world;
    world.setCell({0, 64, 0}, Cell{BlockId::Furnace, 3});
    const TeRef te = world.construct(FurnaceData{});
    world.setPlacement(te, {0, 64, 0}, false, true);
    world.setMappedTe({0, 64, 0}, te);
    const auto onlyKind = [&] {
        const FindingWatcher watcher(world, GameVersion::Beta173);
        REQUIRE(watcher.findings().size() == 1);
        return watcher.findings().front().kind;
    };
    CHECK(onlyKind() == FindingKind::Unlisted);
    world.append(TeListKind::Loaded, te);
    world.append(TeListKind::Loaded, te);
    CHECK(onlyKind() == FindingKind::Duplicate);
}

TEST_CASE("A world from a later game may have that game's metadata") {
    World world;
    world.setCell({0, 64, 0}, Cell{BlockId::Log, 5});
    CHECK(FindingWatcher(world, GameVersion::Release125).findings().size() == 1);
    CHECK(FindingWatcher(world, GameVersion::Release125, true).findings().empty());
}

TEST_CASE("Findings outside the chosen area are counted once, and those inside are listed") {
    Scenario scenario{.ticks = 3, .blocks = {{{{0, 64, 0}, {39, 64, 0}}, Cell{BlockId::Stone, 5}}}};
    scenario.area = BlockBox{{0, 0, 0}, {15, 255, 15}};
    const auto setMeta = [&](int tick, int x, int meta) {
        scenario.actions.push_back({{.kind = ActionKind::SetMeta, .pos = {x, 64, 0}, .meta = meta}, tick});
    };
    setMeta(1, 20, 6); // still wrong
    setMeta(1, 21, 0);
    setMeta(2, 21, 7); // wrong anew
    Debugger debugger(scenario);
    debugger.explore(3);
    CHECK(debugger.findings().size() == 16);
    CHECK(toString(debugger.findingTotals()) == "25 more outside the chosen area");

    scenario.area.reset();
    debugger.setScenario(scenario);
    debugger.explore(3);
    CHECK(debugger.findings().size() == 41);
    CHECK(debugger.findingTotals() == FindingTotals{});
}

TEST_CASE("Findings past the listed ones are counted, and are not counted again when their cell is touched") {
    Scenario scenario{.ticks = 1, .blocks = {{{{0, 0, 0}, {63, 31, 63}}, Cell{BlockId::Stone, 5}}}};
    scenario.actions.push_back({{.kind = ActionKind::SetMeta, .pos = {63, 31, 63}, .meta = 6}, 1});
    Debugger debugger(scenario);
    debugger.explore(1);
    CHECK(debugger.findings().size() == FindingLedger::maxOfOneKind);
    CHECK(debugger.findingTotals().leftOut == std::size_t{64} * 32 * 64 - FindingLedger::maxOfOneKind);
}

TEST_CASE("Unmodelled steps are grouped by cause, and muting one keeps the total") {
    const UnmodelledCause first{Gap::OnUpdate, 200};
    const UnmodelledCause second{Gap::OnUpdate, 201};
    const World world;
    const auto watched = [&](FindingScope scope) {
        FindingWatcher watcher(world, GameVersion::Beta173, false, std::move(scope));
        for (int x = 0; const UnmodelledCause& cause : {first, second, first, first}) {
            watcher.incident({.kind = FindingKind::Unmodelled, .pos = {++x, 64, 0}, .gap = cause.gap, .id = cause.id});
        }
        watcher.endTick();
        return watcher;
    };
    const FindingWatcher all = watched({});
    REQUIRE(all.findings().size() == 2);
    CHECK(all.findings()[0].unmodelled == first);
    CHECK(all.findings()[0].count == 3);
    CHECK(all.findings()[0].pos == BlockPos{1, 64, 0});

    const FindingWatcher muted = watched({.muted = {first}});
    REQUIRE(muted.findings().size() == 1);
    CHECK(muted.findings()[0].unmodelled == second);
    CHECK(toString(muted.totals()) == "4 unmodelled steps, 3 of them muted");

    CHECK(parseScenario(scenarioText({.muted = {first, second}})).muted == std::vector{first, second});
    CHECK_THROWS_WITH(parseScenario(R"({"format": 2, "muted": [{"gap": "tre", "id": 6}]})"),
                      Catch::Contains("muted[0].gap") && Catch::Contains("tree"));
}

TEST_CASE("An edit that runs on from a snapshot counts as a fresh run does") {
    Scenario scenario = parseScenario(R"({"format": 2, "ticks": 3000, "luck": 0, "light": 15, "blocks": [
        {"from": [0, 70, 0], "to": [39, 70, 24], "block": "furnace"}, {"pos": [50, 64, 0], "block": "1:5"},
        {"pos": [0, 63, 0], "block": "dirt"}, {"pos": [0, 64, 0], "block": "6:8"}], "actions": [
        {"tick": 1, "every": 10, "do": "random-tick", "pos": [0, 64, 0]},
        {"tick": 2900, "do": "set-meta", "pos": [50, 64, 0], "meta": 6}]})");
    scenario.area = BlockBox{{0, 0, 0}, {47, 255, 47}};
    Debugger debugger(scenario);
    debugger.explore(scenario.ticks);
    scenario.actions.push_back({{.kind = ActionKind::BreakBlock, .pos = {0, 64, 0}}, 2500});
    debugger.setScenario(scenario);
    REQUIRE(debugger.exploredTick() > 1000);
    debugger.explore(scenario.ticks);
    CHECK(debugger.findings().at(0).count == 250);
    CHECK(debugger.findingTotals() == FindingTotals{.elsewhere = 1, .unmodelledSteps = 250});
}

TEST_CASE("A crash over a chunk that is away names the cell") {
    Debugger debugger(parseScenario(R"({"format": 1, "ticks": 8, "blocks": [
        {"pos": [14, 64, 1], "block": "29:5"}, {"pos": [15, 64, 1], "block": "41"},
        {"pos": [13, 63, 1], "block": "1"}, {"pos": [13, 64, 1], "block": "69:5"}], "actions": [
        {"tick": 1, "do": "unload-chunk", "pos": [16, 64, 1]}, {"tick": 2, "do": "use", "pos": [13, 64, 1]},
        {"tick": 7, "do": "load-chunk", "pos": [16, 64, 1]}]})"));
    debugger.explore(8);
    CHECK_THAT(debugger.findings().back().problem, Catch::Contains("at 16,64,1, whose chunk is away"));
}

TEST_CASE("Nothing is invented at the edge of the loaded chunks") {
    World world;
    world.bound({{1, 0}});
    world.setChunkHeader({0, 0}, {});
    world.setCell({15, 64, 0}, Cell{BlockId::Piston, 13});
    world.setCell({15, 64, 2}, Cell{BlockId::PistonHead, 4});
    world.setCell({0, 64, 4}, Cell{BlockId::Piston, 12});
    FindingWatcher watcher(world, GameVersion::Beta173, false, {.area = BlockBox{{0, 0, 0}, {15, 255, 15}}});
    CHECK(watcher.findings().empty());

    for (const int z : {0, 1}) {
        watcher.incident({.kind = FindingKind::Edge, .pos = {16, 64, z}});
        watcher.incident({.kind = FindingKind::HiddenTe, .pos = {16, 64, z}});
    }
    watcher.endTick();
    REQUIRE(watcher.findings().size() == 1);
    CHECK_THAT(watcher.findings()[0].problem, Catch::Contains("16,64,0 in chunk 1,0"));
    CHECK(watcher.findings()[0].count == 2);
    CHECK(watcher.totals() == FindingTotals{});
}

TEST_CASE("A finding ends at the step that mends it") {
    Debugger debugger(loadScenario("example:repair-missing-furnace"));
    debugger.explore(1);
    const Finding finding = debugger.findings().front();
    REQUIRE(finding.kind == FindingKind::MissingTe);
    debugger.seek(finding.ended.value());
    CHECK(stepText(debugger.journal(), debugger.step()) == "map-put 0,64,0 #2");
    CHECK(finding.showsAt({1, 0}));
    CHECK_FALSE(finding.showsAt(debugger.cursor()));
}

} // namespace tickscope
