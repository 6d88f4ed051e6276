#pragma once

#include "core/nbt/value.h"
#include "core/scenario/scenario.h"
#include "core/world/world.h"

namespace tickscope {

struct StoredChunk;

/// What the game of that version reads of a chunk besides its cells, in the order in which it does.
SavedChunk savedChunkOf(const StoredChunk& chunk, const Terrain& terrain, GameVersion version);

/// What the first entities of a run were read from, by their numbers. The views hold as long as the terrain.
std::vector<nbt::Value> storedEntitiesByNumber(const Terrain& terrain, GameVersion version);

/// Its chunks, loaded by x and then z as the game loads each.
World worldOf(const Terrain& terrain, const GameSettings& settings);

/// What a scenario's `blocks` would say of this cell. Empty for air without a TE.
std::optional<BlockEntry> terrainEntryAt(const Terrain& terrain, BlockPos pos);

/// All of the terrain as entries: boxes of equal blocks first, and then each TE's cell.
std::vector<BlockEntry> entriesOf(const Terrain& terrain);

} // namespace tickscope
