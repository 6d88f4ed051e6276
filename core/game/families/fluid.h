#pragma once

#include "core/game/game.h"

namespace tickscope::families::fluid {

/// The direction in which the fluid at `pos` carries an entity; nothing where it is level.
Vec3 currentAt(const Game& game, Site pos);

} // namespace tickscope::families::fluid
