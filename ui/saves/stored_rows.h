#pragma once

#include "ui/models/row_model.h"

// What the inspector adds for a scenario that has a save's terrain.
namespace tickscope::ui {

/// All of the NBT at a cell: that of its TE as it would be saved now, or as it was stored if the game has none
/// there, and that of each entity.
std::vector<Row> nbtRows(const Scenario& scenario, const World& world, BlockPos pos);

} // namespace tickscope::ui
