#pragma once

#include "core/game/game.h"

namespace tickscope {

void tickMovingBlock(Game& game, TeRef te);

constexpr PistonData::Clock advanced(PistonData::Clock clock) {
    constexpr float progressPerTick = 0.5F;
    return {std::min(clock.progress + progressPerTick, 1.0F), clock.progress};
}

/// Does the tick of any TE in a loaded chunk, if all that it would do is move a block on without landing it.
inline bool keepBlockMoving(Game& game, TeRef te) {
    const TileEntity& entity = game.world[te];
    const auto* piston = std::get_if<PistonData>(&entity.data);
    if (piston == nullptr || piston->clock.progress >= 1 || entity.invalid || !entity.hasWorld ||
        !game.rules.isInsideHeight(entity.pos)) {
        return false;
    }
    std::get_if<PistonData>(&game.world.dataAtPace(te))->clock = advanced(piston->clock);
    return true;
}

} // namespace tickscope
