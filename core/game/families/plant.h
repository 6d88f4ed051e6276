#pragma once

#include "core/game/game.h"

// What the families of plants have in common.
namespace tickscope::families {

/// The soil of flowers, grass and saplings.
constexpr bool isSoil(BlockId block) {
    return block == BlockId::Grass || block == BlockId::Dirt || block == BlockId::Farmland;
}

/// Whether a plant has the light that it needs to stay, or the open sky.
bool hasPlantLight(const Game& game, Site pos);
bool canFlowerStay(Game& game, Site pos, BlockId self);
/// Whether there is light to grow by above it.
bool hasGrowingLight(const Game& game, Site pos);
/// Whether five or more of this block stand within 4 cells sideways and 1 up or down.
bool isCrowded(Game& game, Site pos, BlockId block);

/// Whether a player may plant it on what lies below, which asks less than staying does.
bool canBePlanted(Game& game, Site pos, BlockId self, Facing face);

/// It pops off at an update or a tick at which it cannot stay, and nothing collides with it.
void makePlant(BlockBehaviour& block, bool (*canStay)(Game& game, Site pos, BlockId self), const Aabb& box);

} // namespace tickscope::families
