#pragma once

#include "core/game/game.h"

namespace tickscope::families::portal {

/// Fills the obsidian frame on whose floor `pos` lies. Returns whether there is one.
bool tryToLight(Game& game, Site pos);

} // namespace tickscope::families::portal
