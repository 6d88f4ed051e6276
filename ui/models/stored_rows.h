#pragma once

#include "core/nbt/value.h"
#include "ui/models/row_model.h"

// What the inspector adds for a scenario that has a save's terrain.
namespace tickscope::ui {

/// Whether a stored entity joins the world.
bool runs(nbt::Value entity, const Terrain& terrain);

/// All of the NBT at a cell: that of its TE as it would be saved now, or as it was stored if the game has none
/// there, and that of each entity that does not run.
std::vector<Row> nbtRows(const Scenario& scenario, const World& world, BlockPos pos);

/// All of the NBT of an entity that came from the save, as it would be saved now.
std::vector<Row> nbtRows(const Scenario& scenario, const Entity& entity);

} // namespace tickscope::ui
