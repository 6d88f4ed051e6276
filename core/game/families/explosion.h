#pragma once

#include "core/game/game.h"

namespace tickscope {

/// Hurts and throws the entities within twice its power, and then clears the cells that its rays reach.
void explode(Game& game, const Vec3& centre, float power);

} // namespace tickscope
