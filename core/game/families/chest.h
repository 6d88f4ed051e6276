#pragma once

#include "core/game/game.h"

namespace tickscope::families::chest {

/// Has a chest's TE look up the chests beside it, unless it knows them already.
void findNeighbours(Game& game, TeRef te);

} // namespace tickscope::families::chest
