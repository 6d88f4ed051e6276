#pragma once

#include "core/game/game.h"
#include "core/game/hand.h"
#include "core/game/words/words.h"

// What a player does to blocks. What each block makes of that is in its family.
namespace tickscope {

/// Returns whether the block takes the click.
bool useBlock(Game& game, Site pos, const Hand& hand);
/// A right-click on the block at `pos`: the block gets it first, and then the item.
void rightClick(Game& game, Site pos, const Hand& hand);
void mineBlock(Game& game, Site pos);

Words handWords();

} // namespace tickscope
