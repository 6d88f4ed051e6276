#pragma once

#include "core/blocks/block_set.h"

namespace tickscope {

/// The block after a quarter turn clockwise, seen from above: facings, rails, signs, vines and all.
/// Metadata that is no state comes back untouched.
Cell turnedClockwise(Cell cell, const BlockSet& blocks);

/// The block with the next value of whichever property says how it lies, so that repeated calls reach them all,
/// up and down included. A block that can face somewhere but whose metadata is no state gets its default state.
Cell withNextFacing(Cell cell, const BlockSet& blocks);

} // namespace tickscope
