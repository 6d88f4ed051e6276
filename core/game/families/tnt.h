#pragma once

#include "core/game/game.h"

namespace tickscope::families::tnt {

/// Adds primed TNT in that cell, and leaves the block there alone.
void prime(Game& game, Site pos, int fuse = 80);

} // namespace tickscope::families::tnt
