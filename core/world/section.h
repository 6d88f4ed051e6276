#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"

#include <array>

namespace tickscope {

/// A cube of 16 by 16 by 16 cells. Copies of a world share their sections until one of them writes.
struct Section {
    static constexpr int size = 16;

    /// Takes world or local coordinates.
    static constexpr std::size_t indexOf(BlockPos pos) {
        return static_cast<std::size_t>((pos.y & 15) << 8 | (pos.z & 15) << 4 | (pos.x & 15));
    }

    Cell at(BlockPos pos) const { return cells[indexOf(pos)]; }

    std::array<Cell, 4096> cells{};
    /// Cells other than 0:0. A section with none is freed.
    int filled = 0;
};

} // namespace tickscope
