#pragma once

#include "core/nbt/writer.h"
#include "core/storage/terrain.h"

namespace tickscope {

inline nbt::Writer storedTe(std::string_view id, BlockPos pos) {
    nbt::Writer te;
    te.text("id", id)
        .integer("x", nbt::Type::Int, pos.x)
        .integer("y", nbt::Type::Int, pos.y)
        .integer("z", nbt::Type::Int, pos.z);
    return te;
}

/// With a TE that has no fields, unless its id is empty.
inline void put(Terrain& terrain, BlockPos pos, int id, int meta = 0, std::string_view te = {}) {
    terrain.chunkFor(pos).setCell(pos, Cell{static_cast<BlockId>(id), meta});
    if (!te.empty()) {
        terrain.chunkFor(pos).tes.push_back(storedTe(te, pos).finish());
    }
}

} // namespace tickscope
