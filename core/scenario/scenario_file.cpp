#include "core/scenario/scenario_file.h"

#include "core/blocks/custom_blocks.h"
#include "core/scenario/client_scenario.h"
#include "core/scenario/examples.h"
#include "core/scenario/mod_blocks.h"
#include "core/scenario/report/report_files.h"
#include "core/scenario/report/report_png.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/scenario_limits.h"
#include "core/storage/output_file.h"
#include "core/support/disk.h"
#include "core/support/input_error.h"
#include "core/support/naming_file.h"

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

std::filesystem::path folderOfFile(const std::filesystem::path& file) {
    return realPathOf(file).parent_path();
}

/// Nothing if the world is gone or has changed.
std::optional<std::string> textWithLink(const Scenario& scenario, const std::filesystem::path& folder) {
    std::string text = scenarioText(scenario, folder);
    try {
        parseScenario(text, {.folder = folder});
        return text;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Scenario readScenario(const std::string& source, ScenarioOverrides overrides, const Monitor& monitor) {
    overrides.monitor = monitor;
    const std::string text = normalised(source).starts_with(examplePrefix)
                                 ? std::string{exampleText(trimmed(source).substr(examplePrefix.size()))}
                                 : readFile(source, maxScenarioBytes);
    if (overrides.dimension || overrides.area) {
        throw InputError(source + ": it is a scenario, and only a save has a dimension or an area to choose");
    }
    try {
        if (isPicture(text)) {
            return parseScenario(scenarioTextInPicture(text), overrides);
        }
        if (const std::optional<std::string> carried = scenarioTextInReport(source, text)) {
            return parseScenario(*carried, overrides);
        }
        overrides.folder = folderOfFile(source);
        return parseScenario(text, overrides);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", source, error.what()));
    }
}

} // namespace

Scenario loadScenario(const std::string& source, const ScenarioOverrides& overrides, const Monitor& monitor) {
    if (isWebLink(source)) {
        throw InputError(fmt::format("{}: {}", source, webLinkAdvice));
    }
    const Monitor whileRunning = [&](int /*tick*/) { return !monitor || monitor(100); };
    Scenario scenario = isSavePath(source) ? scenarioOfSave(openSave(source, overrides.nibbleOrder), overrides, monitor)
                                           : readScenario(source, overrides, whileRunning);
    for (const auto& [id, model] : overrides.modBlocks) {
        try {
            scenario = withModBlock(std::move(scenario), id, traitsLike(model));
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("{}: cannot take block {} for {}: {}", source, numberOf(id), model, error.what()));
        }
    }
    if (overrides.addsClient && !scenario.settings.client) {
        scenario = namingFile(source, [&] { return withClient(std::move(scenario), {}, whileRunning); });
        scenario.ticks = overrides.ticks.value_or(scenario.ticks);
    }
    for (const std::string& notice : {rulesNotice(scenario), clientNotice(scenario.settings)}) {
        if (overrides.warn && !notice.empty()) {
            overrides.warn(notice);
        }
    }
    return scenario;
}

Scenario inVersion(Scenario scenario, GameVersion version) {
    const BlockSet blocks{version, scenario.settings.customBlocks};
    if (blocks.custom() != nullptr) {
        for (const CustomBlock& block : blocks.custom()->blocks()) {
            CustomBlocks::checkIsFree(block.definition, version);
        }
    }
    const auto checkTimed = [&](const TimedAction& timed) { checkAction(timed.action, blocks); };
    checkEach(scenario.blocks, "blocks", [&](const BlockEntry& entry) { checkEntry(entry, blocks); });
    checkEach(scenario.actions, "actions", checkTimed);
    checkEach(scenario.otherBranches, "branches",
              [&](const Branch& branch) { checkEach(branch.actions, "actions", checkTimed); });
    scenario.settings.version = version;
    return scenario;
}

std::string scenarioTextFor(const std::filesystem::path& path, const Scenario& scenario) {
    if (auto linked = scenario.save ? textWithLink(scenario, folderOfFile(path)) : std::nullopt) {
        return std::move(*linked);
    }
    std::string text = scenarioText(scenario);
    try {
        // A file that could not be opened again must not replace one that can.
        parseScenario(text);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    return text;
}

void saveScenario(const std::filesystem::path& path, const Scenario& scenario) {
    writeOutputFile(path, scenarioTextFor(path, scenario));
}

} // namespace tickscope
