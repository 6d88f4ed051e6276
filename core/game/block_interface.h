#pragma once

#include "core/game/game.h"

namespace tickscope {

// Not inline: GCC folds an unrolled loop over an array only if the array is private to the file.

/// The order in which a block's neighbours are updated.
constexpr std::array updateOrder{Facing::West, Facing::East, Facing::Down, Facing::Up, Facing::North, Facing::South};
constexpr std::array sideOrder{Facing::West, Facing::East, Facing::North, Facing::South};

/// Sets id and metadata, and runs the old and the new block's hooks. Returns whether the game counts it as a change.
bool setBlockRaw(Game& game, Site pos, Cell cell);
/// The same, but a client does not put the change on its undo list.
bool setBlockInChunk(Game& game, Site pos, Cell cell);
/// As setBlockRaw, and after a change marks the cell dirty and updates its neighbours.
bool setBlock(Game& game, Site pos, Cell cell);
/// As setBlock with metadata 0, but in most versions it leaves a block with that id alone.
bool setBlockId(Game& game, Site pos, BlockId id);

/// Returns whether the game counts it as a change.
bool setMetaRaw(Game& game, Site pos, int meta);
/// The same, and after a change marks the cell dirty if its block asks for that.
bool setMetaWithoutUpdates(Game& game, Site pos, int meta);
void setMeta(Game& game, Site pos, int meta);

void markDirty(Game& game, Site pos);
void updateNeighbours(Game& game, Site pos, BlockId cause);
void suppressUpdates(Game& game, bool suppressed);
/// Updates the neighbours of each neighbour of `pos`, which reaches through the blocks that it may have powered.
void updateAround(Game& game, Site pos, BlockId cause, std::span<const Facing> order);

void runOnAdded(Game& game, Site pos, BlockId block);
/// Does nothing unless the block there takes random ticks.
void runRandomTick(Game& game, Site pos);
void sendBlockEvent(Game& game, Site pos, BlockEventData event);

/// Does nothing near an unloaded chunk. Both return whether they queued a tick.
bool scheduleBlockTick(Game& game, Site pos, BlockId block, int delay);
/// Does nothing if that block has a tick queued there.
bool queueBlockTick(Game& game, BlockPos pos, BlockId block, int delay);

} // namespace tickscope
