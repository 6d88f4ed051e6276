#pragma once

#include "core/game/action.h"
#include "core/game/game.h"

namespace tickscope {

void performAction(Game& game, const Action& action);

} // namespace tickscope
