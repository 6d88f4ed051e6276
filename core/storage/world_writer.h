#pragma once

#include "core/storage/output_file.h"
#include "core/storage/terrain.h"

namespace tickscope {

/// Writes a new McRegion or Anvil world, whole or not at all, with the player standing on the terrain.
/// Throws InputError naming the folder and the cause, which may be that it is there already and not empty.
void writeWorld(const std::filesystem::path& folder, const Terrain& terrain, SaveFormat format);

} // namespace tickscope
