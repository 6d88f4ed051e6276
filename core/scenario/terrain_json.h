#pragma once

#include "core/scenario/json_document.h"
#include "core/scenario/scenario.h"

namespace tickscope {

/// Throws InputError naming the path.
std::shared_ptr<const Terrain> readTerrain(JsonValue value);

/// With a line for each chunk, indented as a member of the root.
std::string terrainJson(const Terrain& terrain);

} // namespace tickscope
