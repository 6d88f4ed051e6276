#include "core/scenario/scenario_file.h"

#include "core/scenario/examples.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

template <typename Element, typename Check>
void checkEach(const std::vector<Element>& list, std::string_view path, const Check& check) {
    for (std::size_t index = 0; index < list.size(); ++index) {
        try {
            check(list[index]);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}[{}]: {}", path, index, error.what()));
        }
    }
}

} // namespace

Scenario loadScenario(const std::string& source, const ScenarioOverrides& overrides) {
    const std::string text = normalised(source).starts_with(examplePrefix)
                                 ? std::string{exampleText(trimmed(source).substr(examplePrefix.size()))}
                                 : readFile(source, maxScenarioBytes);
    try {
        return parseScenario(text, overrides);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", source, error.what()));
    }
}

Scenario inVersion(Scenario scenario, GameVersion version) {
    const auto checkTimed = [&](const TimedAction& timed) { checkAction(timed.action, version); };
    checkEach(scenario.blocks, "blocks", [&](const BlockEntry& entry) { checkEntry(entry, version); });
    checkEach(scenario.actions, "actions", checkTimed);
    checkEach(scenario.otherBranches, "branches",
              [&](const Branch& branch) { checkEach(branch.actions, "actions", checkTimed); });
    scenario.settings.version = version;
    return scenario;
}

void saveScenario(const std::filesystem::path& path, const Scenario& scenario) {
    const std::string text = scenarioText(scenario);
    try {
        // A file that could not be opened again must not replace one that can.
        parseScenario(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    writeFileAtomically(path, text);
}

} // namespace tickscope
