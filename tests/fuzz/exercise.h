// What the commands do with a file once it has been read, cut down to a size that a fuzzer can repeat.
#pragma once

#include "core/debugger/compare/save_difference.h"
#include "core/debugger/doctor/repair.h"
#include "core/debugger/explain/explanation.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/snapshot.h"
#include "core/scenario/trace.h"
#include "core/storage/save_counts.h"
#include "core/storage/save_search.h"
#include "core/storage/schematic.h"
#include "tests/fuzz/fuzzing.h"

#include <algorithm>

namespace tickscope::fuzz {

inline bool isQuickToRun(const Scenario& scenario) {
    std::int64_t cells = 0;
    for (const BlockEntry& entry : scenario.blocks) {
        cells += entry.box.volume();
    }
    return cells <= 1000;
}

/// As `trace`, `check`, the window and `export` do.
inline void exercise(Scenario scenario) {
    scenario.ticks = std::min(scenario.ticks, 3);
    scenario.settings.maxDepth = std::min(scenario.settings.maxDepth, 64U);
    traceText(scenario);
    Debugger debugger(scenario);
    debugger.seek(scenario.cursor.value_or(Place{scenario.ticks}));
    for (int step = 0; step < 20 && debugger.move(Stride::Into, Direction::Forward); ++step) {
        sentenceAt(debugger);
        ruleAt(debugger);
    }
    debugger.resume(Direction::Backward);
    scenarioText(scenarioAt(debugger.world(), scenario, std::nullopt).scenario);
}

/// As `info`, `check`, `repair`, `find` and `diff` do, and then all that is done with a scenario.
inline void exercise(const Save& save) {
    const Dimension& dimension = save.dimensions.front();
    const SaveCounts counts = countSave(save, dimension);
    messagesOf(counts.scan);
    if (counts.scan.chunks > 4) {
        return;
    }
    for (const Treatment& treatment : Repair(save, nullptr, std::nullopt).preview().treatments) {
        require(!treatment.finding.message().empty(), "a finding says what is wrong");
    }
    findInSave(save, dimension, save.version, "chest");
    compareSaves(save, save, std::nullopt);
    exercise(scenarioOfSave(save, {.ticks = 2}));
}

} // namespace tickscope::fuzz
