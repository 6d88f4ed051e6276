#pragma once

#include "core/scenario/scenario.h"
#include "core/storage/terrain.h"
#include "core/world/world.h"

// One moment of a scenario's run, in the forms that can be exported. With a box, only what lies in it.
namespace tickscope {

struct LiveEntity {
    SavedEntity saved;
    /// None if its chunk is unloaded.
    EntityId id = EntityId::None;
};

/// In the order of the world's list, and then those of unloaded chunks.
std::vector<LiveEntity> entitiesToSave(const World& world, const std::optional<BlockBox>& box = {});

/// The cells, the TEs of the chunk maps, the scheduled ticks and the live entities, with the other entities and the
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
