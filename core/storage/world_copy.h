#pragma once

#include "core/storage/save.h"
#include "core/support/monitor.h"

namespace tickscope {

/// A region, or in the Alpha format the chunks of one, that is to differ in a copy.
struct RegionChange {
    const Dimension* dimension = nullptr;
    RegionPos region;
    /// Gives the NBT of the chunks to replace or add, or nothing to leave the file as it is. It is asked again if the
    /// file changes meanwhile.
    std::function<std::optional<std::map<ChunkPos, std::string>>()> chunks;
};

/// Throws InputError unless a copy of that save may be written there.
void checkCopyTarget(const Save& save, const std::filesystem::path& folder);

/// Writes all of a save's folder into a new one, whole or not at all. Every file and chunk but the changed ones has the
/// same bytes. The monitor gets a percentage; if it stops the work, this returns false.
/// Throws InputError naming the file and the cause.
bool writeWorldCopy(const Save& save, const std::filesystem::path& folder, const std::vector<RegionChange>& changes,
                    const Monitor& monitor = {});

} // namespace tickscope
