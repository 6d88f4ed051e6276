#pragma once

#include "core/scenario/scenario.h"

#include <filesystem>
#include <functional>

namespace tickscope {

/// What the command line says in place of the file.
struct ScenarioOverrides {
    std::optional<GameVersion> version;
    std::optional<TickOrder> order;
    std::optional<int> ticks;

    // The rest is for saves.
    std::optional<std::string> dimension;
    /// The chunks that reach into it are simulated. Without one, all are, or with `startsSmall` only a few.
    std::optional<BlockBox> area;
    bool startsSmall = false;
    /// Hears of damaged chunks, and of rules that are not the save's own. May be empty.
    std::function<void(const std::string&)> warn;
};

/// `source` is `example:NAME`, or the path of a scenario or a save. Throws InputError naming the file, the place and
/// the cause.
Scenario loadScenario(const std::string& source, const ScenarioOverrides& overrides = {});

/// Throws InputError naming the place and the cause.
Scenario parseScenario(std::string_view json, const ScenarioOverrides& overrides = {});

/// The same scenario under another version. Throws InputError naming a block, TE or height that the version lacks.
Scenario inVersion(Scenario scenario, GameVersion version);

/// Laid out to be read, with a line for each block entry and action. parseScenario gives an equal scenario back.
std::string scenarioText(const Scenario& scenario);

/// Atomically. Throws InputError naming the file and the cause.
void saveScenario(const std::filesystem::path& path, const Scenario& scenario);

} // namespace tickscope
