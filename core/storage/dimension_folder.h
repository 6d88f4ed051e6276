#pragma once

#include "core/storage/save.h"

namespace tickscope {

/// Whether it has region files, a folder of them, or the folders of the Alpha format.
bool holdsChunks(const FileTree& files, const std::filesystem::path& folder);

/// Adds it to the save if it has any chunks, and warns of the files that are left out.
void addDimension(Save& save, const DimensionId& id, const std::filesystem::path& folder);
void addRegion(Save& save, Dimension& dimension, RegionPos region, const std::filesystem::path& file);

} // namespace tickscope
