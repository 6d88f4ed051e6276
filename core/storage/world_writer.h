#pragma once

#include "core/storage/output_file.h"
#include "core/storage/terrain.h"
#include "core/world/te_data.h"

namespace tickscope {

/// How players come into a new world.
struct Arrival {
    BlockPos player{0, 64, 0};
    BlockPos spawn{0, 64, 0};
    /// What the single player carries.
    std::vector<ItemStack> inventory;
};

/// Writes a new McRegion or Anvil world, whole or not at all.
/// Throws InputError naming the folder and the cause, which may be that it is there already and not empty.
void writeWorld(const std::filesystem::path& folder, const Terrain& terrain, SaveFormat format,
                const Arrival& arrival = {});

} // namespace tickscope
