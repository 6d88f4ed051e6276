#pragma once

#include "core/game/game_settings.h"
#include "core/world/world.h"

namespace tickscope {

/// The pistons, lamps and doors in the box whose power says that they should change, and which nothing has told so.
std::vector<BlockPos> blocksWaitingForUpdate(const World& world, const GameSettings& settings, const BlockBox& box);

} // namespace tickscope
