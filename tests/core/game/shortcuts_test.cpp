// A run with shortcuts, recorded or not, is the run without them.
#include "core/debugger/stepping/checked_run.h"
#include "tests/core/random_build.h"
#include "tests/core/recordings.h"
#include "tests/core/world_comparison.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

/// Empty if, at every tick, all three runs agree, and undoing the tick restores its start.
std::string flawOfShortcutsIn(const Scenario& scenario) {
    // The log throws if the numbers of steps differ, or what the observers hear.
    RunLog log;
    Simulation withoutShortcuts(scenario);
    withoutShortcuts.takeNoShortcuts();
    CheckedRun plain(std::move(withoutShortcuts), log);
    CheckedRun recorded(Simulation(scenario), log);
    CheckedRun unrecorded(Simulation(scenario), log);
    const auto essence = [](const Step& step) {
        return std::tie(step.kind, step.detail, step.subject, step.packedPos, step.end);
    };
    std::string flaw;
    plain.repeat([&] {
        Journal plainJournal;
        Journal journal;
        World start;
        plain.runTick(&plainJournal);
        recorded.runTick(&journal, &start);
        unrecorded.runTick();
        World undone = recorded.world();
        undone.replay(journal.writes, 0, journal.writes.size(), Direction::Backward);
        flaw.append(std::ranges::equal(plainJournal.steps, journal.steps, {}, essence, essence) ? "" : "steps")
            .append(differenceBetween(plain.world(), recorded.world()))
            .append(differenceBetween(plain.world(), unrecorded.world()))
            .append(differenceBetween(undone, start));
        return flaw.empty() && plain.world().tick() < scenario.ticks && !plain.world().hasStopped();
    });
    return flaw.empty() ? flaw : flaw + " in tick " + std::to_string(plain.world().tick());
}

} // namespace

TEST_CASE("Shortcuts change nothing in random builds") {
    const int seed = GENERATE(range(0, 300));
    CAPTURE(seed);
    Scenario scenario = RandomBuilder(seed).scenario();
    scenario.ticks = seed % 5 == 0 ? 120 : 30;
    scenario.settings.postponing = seed % 14 != 0;
    CHECK(flawOfShortcutsIn(scenario) == "");
}

TEST_CASE("A furnace that coasts keeps the time of one that is ticked") {
    const int cookTime = GENERATE(-5, 0, 57, 198, 199, 200, 250);
    const int burnTime = GENERATE(0, 1, 2, 3, 143, 420);
    const std::string_view game = GENERATE("b1.7.3", "b1.8.1", "1.2.5");
    CAPTURE(cookTime, burnTime, game);
    // The first smelts, the second has nothing to smelt, and the third is away for a while.
    const std::string furnace = fmt::format(R"("block": "62:2", "te": {{"id": "Furnace", "BurnTime": {}, "CookTime": {},
        "Items": [{{"Slot": 0, "id": 4, "Count": 2}}, {{"Slot": 1, "id": 280, "Count": 3}}]}})",
                                            burnTime, cookTime);
    CHECK(flawOfShortcutsIn(parseScenario(fmt::format(R"({{"format": 2, "game": "{0}", "ticks": 450, "blocks": [
        {{"pos": [0, 64, 0], {1}}}, {{"pos": [2, 64, 0], {1}}}, {{"pos": [20, 64, 0], {1}}}], "actions": [
        {{"tick": 30, "do": "set-slot", "pos": [2, 64, 0], "item": {{"Slot": 0, "id": 3}}}},
        {{"tick": 50, "do": "unload-chunk", "pos": [20, 64, 0]}},
        {{"tick": 60, "do": "load-chunk", "pos": [20, 64, 0]}}]}})",
                                                      game, furnace))) == "");
}

TEST_CASE("Shortcuts change nothing in the recorded scenarios") {
    for (const auto& recording : recordingsIn(GENERATE("containers", "redstone", "world", "blocks", "entities"))) {
        CAPTURE(recording.stem());
        CHECK(flawOfShortcutsIn(scenarioBehind(recording)) == "");
    }
}

} // namespace tickscope
