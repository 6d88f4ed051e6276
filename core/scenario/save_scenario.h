#pragma once

#include "core/scenario/scenario_file.h"
#include "core/storage/terrain.h"

namespace tickscope {

/// How many chunks a server keeps loaded all around a player's.
inline constexpr int serverViewDistance = 10;

/// Exactly the chunks that the options choose. `warn` hears of damage, and may be empty.
/// Throws InputError naming the save and the limit.
Terrain readTerrainOf(const Save& save, const Dimension& dimension, const ScanOptions& options,
                      const std::function<void(const std::string&)>& warn);

/// The chunks that the overrides choose, to be run by the save's own version unless they give another.
/// Throws InputError naming the save and the limit.
Scenario scenarioOfSave(const Save& save, const ScenarioOverrides& overrides = {}, const Monitor& monitor = {});

/// The same chunks, in a scenario that refers to the save when it is written.
Scenario linkedScenarioOf(const std::filesystem::path& path, const ScenarioOverrides& overrides);

/// `edited` with the area and the chunks of `fresh`, a scenario of the same dimension. It keeps its own copy of each
/// chunk that both have, and the chunks around all that was built or done in it.
Scenario movedToArea(Scenario edited, const Scenario& fresh);

/// A few chunks around the player, or else where the most TEs are. All of a schematic.
BlockBox startingArea(const Save& save, const Dimension& dimension);

/// Says plainly where a run's rules are not those of the game that saved its terrain. Empty if they are.
std::string rulesNotice(const Scenario& scenario);

} // namespace tickscope
