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

TEST_CASE("An ordinary piston push or chest placement raises no finding") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    CAPTURE(nameOf(version));
    for (const char* name : {"piston-push", "piston-sticky-pull", "wire-repeater-piston"}) {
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
