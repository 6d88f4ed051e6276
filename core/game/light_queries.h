#pragma once

#include "core/game/game.h"

// The rules' questions on light. A scenario's `light` answers them all; without it, the settled light does.
namespace tickscope {

bool seesSky(const Game& game, Site pos);
/// From the sky or from blocks.
bool hasLight(const Game& game, Site pos, int level);
bool hasBlockLight(const Game& game, Site pos, int level);
/// As hasLight, but a slab, farmland and the two oldest stairs take the light beside or above them.
bool seemsLit(const Game& game, Site pos, int level);

} // namespace tickscope
