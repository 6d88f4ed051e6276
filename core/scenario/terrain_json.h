#pragma once

#include "core/scenario/json_document.h"
#include "core/scenario/scenario.h"

namespace tickscope {

/// Throws InputError naming the path.
std::shared_ptr<const Terrain> readTerrain(JsonValue value, int format);

/// `[x0, z0, x1, z1]`, as its first and its last chunk. Throws InputError naming the path.
std::pair<ChunkPos, ChunkPos> readChunkRange(JsonValue value);
std::string chunkRangeJson(const std::pair<ChunkPos, ChunkPos>& range);

/// With a line for each chunk, indented as a member of the root.
std::string terrainJson(const Terrain& terrain);

} // namespace tickscope
