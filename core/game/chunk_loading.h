#pragma once

#include "core/game/game.h"

namespace tickscope {

/// Unloads and then saves a chunk, unless it is away already.
void unloadChunk(Game& game, ChunkPos pos);
/// Reads and then loads a chunk, unless it is there already. Its TEs come back as new ones.
void loadChunk(Game& game, ChunkPos pos);

} // namespace tickscope
