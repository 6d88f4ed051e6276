#pragma once

#include "core/debugger/findings/save_check.h"

namespace tickscope::ui {

/// A TE or an entity of a save.
struct StoredThing {
    BlockPos pos;
    /// The block that it lies in.
    Cell cell;
    std::string id;
    /// What it says and holds, in words.
    std::string contents;
};

/// A chunk from above, by z and then x.
struct ChunkSurface {
    ChunkPos pos;
    std::array<Cell, 256> cells{};
    std::array<std::uint8_t, 256> heights{};
    std::size_t teCount = 0;
};

/// What a whole dimension holds. The lists are ordered by position.
struct SurveyResult {
    std::vector<StoredThing> tes;
    std::vector<StoredThing> entities;
    std::vector<SaveFinding> findings;
    /// Of all three lists.
    std::size_t leftOut = 0;
    ScanReport scan;
    /// Why it could not be finished. Empty if it was.
    std::string failure;
};

/// A job's work: reads one dimension. `progress` gets the chunks that have been read since its last call.
SurveyResult survey(const Save& save, const Dimension& dimension, SaveVersion version,
                    const std::function<bool(int percent, std::vector<ChunkSurface>)>& progress);

/// Such as `12 coal, 1 saddle`, or a sign's lines.
std::string contentsText(nbt::Value thing);

} // namespace tickscope::ui
