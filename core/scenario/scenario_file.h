#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"
#include "core/support/text.h"

#include <filesystem>
#include <functional>

namespace tickscope {

enum class NibbleOrder : std::uint8_t;

/// What the command line says in place of the file.
struct ScenarioOverrides {
    std::optional<GameVersion> version;
    std::optional<TickOrder> order;
    std::optional<int> ticks;
    /// Adds a client if the file has none; see withClient.
    bool addsClient = false;
    std::optional<JavaVersion> java;

    // The rest is for saves.
    std::optional<std::string> dimension;
    /// The chunks that reach into it become the scenario's area, and run with those that a server would have loaded
    /// around them. Without one, all chunks run; or with `startsSmall`, the area is a few chunks.
    std::optional<BlockBox> area;
    bool startsSmall = false;
    std::optional<NibbleOrder> nibbleOrder;
    /// Hears of damaged chunks, and of rules that are not the save's own. May be empty.
    std::function<void(const std::string&)> warn;
    /// Ids that the version lacks, each with the name of the game's block that it is to be taken for.
    std::vector<std::pair<BlockId, std::string>> modBlocks;
    /// The folder of the scenario's file. Without one, a scenario cannot refer to a world.
    std::optional<std::filesystem::path> folder;
    /// Hears of the run that finds the end of a scenario with a client and no `ticks`.
    Monitor monitor;
};

/// `source` is `example:NAME`, or the path of a scenario or a save. Throws InputError naming the file, the place and
/// the cause. The monitor hears what percentage of a save has been read.
Scenario loadScenario(const std::string& source, const ScenarioOverrides& overrides = {}, const Monitor& monitor = {});

/// By its name alone: an example, a scenario's file or a report's picture.
inline bool isScenarioSource(std::string_view source) {
    const std::string name = normalised(source);
    return name.starts_with("example:") || name.ends_with(".json") || name.ends_with(".png");
}

/// Throws InputError naming the place and the cause.
Scenario parseScenario(std::string_view json, const ScenarioOverrides& overrides = {});

/// The same scenario under another version. Throws InputError naming a block, TE or height that the version lacks.
Scenario inVersion(Scenario scenario, GameVersion version);

/// Laid out to be read, with a line for each block entry and action. parseScenario gives an equal scenario back.
/// It embeds the terrain and has no path, unless the scenario refers to a world and this is for a file in `folder`.
std::string scenarioText(const Scenario& scenario, const std::optional<std::filesystem::path>& folder = {});

/// For that file. It still refers to its world if that is as it was read, and otherwise embeds the terrain.
/// Throws InputError naming the file if the text could not be read back.
std::string scenarioTextFor(const std::filesystem::path& path, const Scenario& scenario);

/// Atomically. Throws InputError naming the file and the cause.
void saveScenario(const std::filesystem::path& path, const Scenario& scenario);

} // namespace tickscope
