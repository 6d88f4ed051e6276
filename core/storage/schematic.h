#pragma once

#include "core/storage/save.h"

namespace tickscope {

struct Terrain;

inline constexpr std::int64_t maxSchematicCells = 64'000'000;

/// For openSave. It is read as chunks, with its lowest corner at 0,0,0.
Save openSchematic(const FileTree& files, const std::filesystem::path& path, std::optional<NibbleOrder> order);

/// The gzipped file of all that lies in the box. Throws InputError naming a limit.
std::string schematicBytes(const Terrain& terrain, const BlockBox& box);

} // namespace tickscope
