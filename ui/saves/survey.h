#pragma once

#include "core/debugger/doctor/save_check.h"
#include "core/storage/save_search.h"

namespace tickscope::ui {

/// A chunk from above, by z and then x.
struct ChunkSurface {
    ChunkPos pos;
    std::array<Cell, 256> cells{};
    std::array<std::uint8_t, 256> heights{};
    std::size_t teCount = 0;
    std::size_t redstoneParts = 0;
};

/// What a whole dimension holds. The things are ordered by position, and the findings by kind first.
struct SurveyResult {
    std::vector<StoredThing> tes;
    std::vector<StoredThing> entities;
    std::vector<SaveFinding> findings;
    /// Of all three lists.
    std::size_t leftOut = 0;
    ScanReport scan;
    /// Why it could not be finished. Empty if it was.
    std::string failure;

    std::uint64_t faultCount() const { return faultCountOf(findings); }
};

/// A job's work: reads one dimension. `progress` gets the chunks that have been read since its last call.
SurveyResult survey(const Save& save, const Dimension& dimension, SaveVersion version,
                    const std::function<bool(int percent, std::vector<ChunkSurface>)>& progress);

} // namespace tickscope::ui
