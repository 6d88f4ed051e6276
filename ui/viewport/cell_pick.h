#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"

namespace tickscope::ui {

/// What lies under the pointer.
struct CellPick {
    BlockPos pos;
    Facing face = Facing::Up;
    /// The ray met no block but the ground plane. `pos` is then the cell just below that plane.
    bool onGround = false;

    /// Where a block placed here goes.
    BlockPos adjacent() const { return pos + face; }

    friend bool operator==(const CellPick&, const CellPick&) = default;
};

/// A see-through preview of a block about to be placed.
struct GhostBlock {
    BlockPos pos;
    Cell cell;

    friend bool operator==(const GhostBlock&, const GhostBlock&) = default;
};

} // namespace tickscope::ui
