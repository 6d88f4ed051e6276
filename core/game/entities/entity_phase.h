#pragma once

#include "core/game/game.h"

namespace tickscope {

/// Removes the entities of unloaded chunks, then ticks each of the rest and removes the dead.
void tickEntities(Game& game);

} // namespace tickscope
