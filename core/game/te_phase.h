#pragma once

#include "core/game/action.h"
#include "core/game/game.h"

namespace tickscope {

/// Ticks each valid TE of the loaded list and sweeps out the dead. `actions` are of the kind AfterTe, in order.
void tickLoadedTes(Game& game, std::span<const TimedAction* const> actions);
void dropUnloadedTes(Game& game);
void addPostponedTes(Game& game);

} // namespace tickscope
