#pragma once

#include "core/debugger/doctor/chunk_surgery.h"

namespace tickscope {

/// A TE of a chunk's list.
struct ListedTe {
    std::size_t index = 0;
    nbt::Value nbt;
    std::string id;
    /// In a misplaced chunk, as if that were in its place.
    BlockPos pos;
};

using TesByPos = std::map<BlockPos, ListedTe>;

/// Returns the TE that each position has in the end.
TesByPos examineTes(Examination& exam, const ChunkView& chunk, ChunkSurgery& surgery);

} // namespace tickscope
