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

TEST_CASE("Shortcuts change nothing in the recorded scenarios") {
    for (const auto& recording : recordingsIn(GENERATE("containers", "redstone", "world", "blocks", "entities"))) {
        CAPTURE(recording.stem());
        CHECK(flawOfShortcutsIn(scenarioBehind(recording)) == "");
    }
}

} // namespace tickscope
