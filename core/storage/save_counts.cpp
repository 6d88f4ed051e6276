#include "core/storage/save_counts.h"

#include <mutex>

namespace tickscope {
namespace {

std::uint64_t countNonAir(const BlockArrays& arrays) {
    auto count = static_cast<std::uint64_t>(std::ssize(arrays.ids) - std::ranges::count(arrays.ids, '\0'));
    for (std::size_t index = 0; index < 2 * arrays.add.size(); ++index) {
        count += arrays.ids[index] == 0 && nibbleAt(arrays.add, index) != 0 ? 1U : 0U;
    }
    return count;
}

} // namespace

SaveCounts countSave(const Save& save, const Dimension& dimension, const ScanOptions& options) {
    SaveCounts counts;
    std::mutex mutex;
    const auto count = [&](const ChunkView& chunk) {
        std::uint64_t blocks = 0;
        for (const BlockArrays& arrays : chunk.arrays()) {
            blocks += countNonAir(arrays);
        }
        const std::scoped_lock lock(mutex);
        counts.nonAirBlocks += blocks;
        counts.tes += chunk.tes().size();
        counts.entities += chunk.entities().size();
        counts.scheduledTicks += chunk.ticks().size();
        chunk.tes().forEachElement([&](nbt::Value te) { ++counts.tesById[te["id"].text()]; });
        chunk.entities().forEachElement([&](nbt::Value entity) { ++counts.entitiesById[entity["id"].text()]; });
    };
    counts.scan = scanChunks(save, dimension, count, options);
    return counts;
}

} // namespace tickscope
