#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"

#include <array>

namespace tickscope {

/// A cube of 16 by 16 by 16 cells. Copies of a world share their sections until one of them writes.
struct Section {
    static constexpr int size = 16;
    static constexpr std::size_t cellCount = 4096;

    /// Takes world or local coordinates.
    static constexpr std::size_t indexOf(BlockPos pos) {
        return static_cast<std::size_t>((pos.y & 15) << 8 | (pos.z & 15) << 4 | (pos.x & 15));
    }

    /// From the section's corner.
    static constexpr BlockPos offsetAt(std::size_t index) {
        const auto bits = static_cast<int>(index);
        return {bits & 15, bits >> 8, bits >> 4 & 15};
    }

    void store(std::size_t index, Cell cell) {
        filled += int{cell != Cell{}} - int{cells[index] != Cell{}};
        cells[index] = cell;
    }

    Cell at(BlockPos pos) const { return cells[indexOf(pos)]; }

    std::array<Cell, cellCount> cells{};
    /// Cells other than 0:0. A section with none is freed.
    int filled = 0;
};

} // namespace tickscope
