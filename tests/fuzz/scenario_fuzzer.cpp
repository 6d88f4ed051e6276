// A scenario file: read, written, read again and run.
#include "tests/fuzz/exercise.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    const Scenario scenario = parseScenario(input);
    Scenario again = mustSucceed([&] { return parseScenario(scenarioText(scenario)); });
    // These are compared by identity.
    again.terrain = scenario.terrain;
    again.settings.customBlocks = scenario.settings.customBlocks;
    require(again == scenario, "a saved scenario reads back the same");
    if (isQuickToRun(scenario)) {
        exercise(scenario);
    }
}

} // namespace tickscope::fuzz
