#pragma once

#include "core/game/game.h"

namespace tickscope {

void dropItem(Game& game, Site pos, ItemStack stack);
/// Drops what a block gives when it pops off or a piston breaks it.
void dropBlock(Game& game, Site pos, Cell block);
/// Drops the block and then clears its cell, with updates.
void popOff(Game& game, Site pos, BlockId block, Reason reason = Reason::PopOff);

} // namespace tickscope
