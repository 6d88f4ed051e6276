#pragma once

#include "core/scenario/scenario.h"
#include "core/storage/terrain.h"
#include "core/world/world.h"

// One moment of a scenario's run, in the forms that can be exported. With a box, only what lies in it.
namespace tickscope {

/// What the game would save: the cells, the TEs of the chunk maps and the scheduled ticks, with the entities and the
/// further NBT of the scenario's own terrain. Light has followed the changes.
Terrain terrainAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box = {});

struct ScenarioSnapshot {
    Scenario scenario;
    /// TEs that are alive in the run, but that no start state can hold, such as postponed ones.
    std::size_t tesLeftOut = 0;
};

/// A stand-alone scenario whose start state is that moment, with the actions of later ticks.
ScenarioSnapshot scenarioAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box = {});

} // namespace tickscope
