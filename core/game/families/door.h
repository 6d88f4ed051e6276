#pragma once

#include "core/blocks/cell.h"

namespace tickscope::families::door {

inline constexpr int openBit = 4;

/// The upper half of a door, or the head of a bed.
constexpr bool isSecondHalf(Cell cell) {
    return (cell.meta() & 8) != 0;
}

} // namespace tickscope::families::door
