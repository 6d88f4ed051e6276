#include "core/storage/save_counts.h"

#include <mutex>

namespace tickscope {
namespace {

using IdCounts = std::array<std::uint32_t, blockIdCount>;

void countIds(IdCounts& counts, const BlockArrays& arrays) {
    // Most cells lie in long runs of one block, which are quicker to measure than to count one by one.
    for (std::size_t first = 0; first < arrays.ids.size();) {
        const std::size_t end =
            arrays.add.empty() ? std::min(arrays.ids.find_first_not_of(arrays.ids[first], first), arrays.ids.size())
                               : first + 1;
        counts[static_cast<std::size_t>(arrays.at(first).id())] += static_cast<std::uint32_t>(end - first);
        first = end;
    }
}

} // namespace

SaveCounts countSave(const Save& save, const Dimension& dimension, const ScanOptions& options) {
    SaveCounts counts;
    std::mutex mutex;
    const auto count = [&](const ChunkView& chunk) {
        IdCounts blocks{};
        for (const BlockArrays& arrays : chunk.arrays()) {
            countIds(blocks, arrays);
        }
        const std::scoped_lock lock(mutex);
        for (std::size_t id = 1; id < blocks.size(); ++id) {
            if (blocks[id] != 0) {
                counts.blocksById[static_cast<BlockId>(id)] += blocks[id];
                counts.nonAirBlocks += blocks[id];
            }
        }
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
