#pragma once

#include "core/storage/save_scan.h"

namespace tickscope {

/// What one dimension holds.
struct SaveCounts {
    ScanReport scan;
    std::uint64_t nonAirBlocks = 0;
    std::uint64_t tes = 0;
    std::uint64_t entities = 0;
    std::uint64_t scheduledTicks = 0;
    /// Without air.
    std::map<BlockId, std::uint64_t> blocksById;
    /// By their saved ids.
    std::map<std::string, std::uint64_t> tesById;
    std::map<std::string, std::uint64_t> entitiesById;
};

SaveCounts countSave(const Save& save, const Dimension& dimension, const ScanOptions& options = {});

} // namespace tickscope
