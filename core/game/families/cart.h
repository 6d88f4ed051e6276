#pragma once

#include "core/game/game.h"

namespace tickscope::families::cart {

/// Adds to its damage, and breaks it into items if that is too much.
void hurt(Game& game, const EntityEdit& cart, int damage);

} // namespace tickscope::families::cart
