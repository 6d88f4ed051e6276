#pragma once

#include "core/storage/save.h"

namespace tickscope {

inline constexpr int mcRegionLevel = 19132;
inline constexpr int anvilLevel = 19133;

/// Fills in the save's name, version, seed and home, or warns. Returns the number of the world's format, which is 0
/// before McRegion. Nothing if there is no level.dat that can be read. Throws UnsupportedFormat.
std::optional<int> readLevelDat(Save& save, const std::filesystem::path& world);

} // namespace tickscope
