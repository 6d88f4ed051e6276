#pragma once

#include "core/scenario/scenario.h"
#include "core/world/world.h"

namespace tickscope {

class BehaviourTable;

/// The world before tick 0, as if loaded from a save: no hook has run.
World startStateOf(const Scenario& scenario);

/// As if the entry came last in the scenario.
void addToStartState(World& world, const BlockEntry& entry, GameVersion version, const BehaviourTable& blocks);

} // namespace tickscope
