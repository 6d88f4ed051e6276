#pragma once

#include "core/scenario/scenario_file.h"
#include "core/storage/terrain.h"

namespace tickscope {

/// The chunks that the overrides choose, to be run by the save's own version unless they give another.
/// Throws InputError naming the save and the limit.
Scenario scenarioOfSave(const Save& save, const ScenarioOverrides& overrides = {}, const Monitor& monitor = {});

/// A few chunks around the player, or else where the most TEs are. All of a schematic.
BlockBox startingArea(const Save& save, const Dimension& dimension);

/// Says plainly where a run's rules are not those of the game that saved its terrain. Empty if they are.
std::string rulesNotice(const Scenario& scenario);

} // namespace tickscope
