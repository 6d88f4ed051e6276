#pragma once

#include "core/game/game.h"

namespace tickscope {

inline constexpr int ticksToSmelt = 200;

void tickFurnace(Game& game, TeRef te);

/// Does the tick of a furnace whose pace is Burning or Smelting, if all that it would do is count.
inline bool keepFurnaceCounting(World& world, TeRef te, TePace pace) {
    FurnaceData::Clock& clock = std::get_if<FurnaceData>(&world.dataAtPace(te))->clock;
    if (clock.burnTime == 1 || clock.cookTime == ticksToSmelt - 1) {
        return false;
    }
    --clock.burnTime;
    clock.cookTime += int{pace == TePace::Smelting};
    return true;
}

} // namespace tickscope
