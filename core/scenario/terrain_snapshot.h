#pragma once

#include "core/scenario/scenario.h"
#include "core/storage/terrain.h"
#include "core/world/world.h"

// One moment of a run, as the game would save it. With a box, only what lies in it.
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

/// The same without the entities that run, and with the light as it was stored.
Terrain unlitTerrainAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box);

/// Brings the light up to date. A chunk that still has light has that of the same chunk in `before`.
Terrain relit(Terrain terrain, const Terrain* before);

} // namespace tickscope
