#pragma once

#include "core/game/game.h"

// A client takes back what it has changed by its own rules, unless the server speaks of that cell in time.
namespace tickscope {

/// An entry's count as it is added. It drops by 1 in that same tick already.
inline constexpr int undoCount = 80;

void noteUndo(Game& client, BlockPos pos, Cell before);
void dropUndos(Game& client, const BlockBox& box);
/// Counts each entry down, and takes back those that reach 0.
void runUndoList(Game& client);

} // namespace tickscope
