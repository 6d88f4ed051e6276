#pragma once

#include "core/game/game.h"

namespace tickscope {

/// Unloads and then saves a chunk, unless it is away already.
void unloadChunk(Game& game, ChunkPos pos);
/// Loads a chunk that was unloaded in this run, and otherwise does nothing.
void reloadChunk(Game& game, ChunkPos pos);
/// The one loader, for a save's chunks too. The world must have the cells already. The TEs and entities are new ones.
void loadChunk(Game& game, ChunkPos pos, const SavedChunk& saved);

} // namespace tickscope
