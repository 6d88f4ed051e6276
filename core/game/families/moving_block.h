#pragma once

#include "core/game/game.h"

namespace tickscope::families::moving_block {

/// Tells a piston TE to land its block now.
void finishMove(Game& game, TeRef te);

} // namespace tickscope::families::moving_block
