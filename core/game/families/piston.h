#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/facing.h"

#include <optional>

namespace tickscope {

/// In a piston's metadata. In a head's, the same bit makes it sticky.
inline constexpr int pistonExtendedBit = 8;

constexpr bool isPiston(BlockId block) {
    return block == BlockId::Piston || block == BlockId::StickyPiston;
}

constexpr bool isExtendedPiston(Cell cell) {
    return isPiston(cell.id()) && (cell.meta() & pistonExtendedBit) != 0;
}

/// Of a piston or a head. Three bits can also say 6 and 7, which are no direction.
constexpr std::optional<Facing> pistonFacing(int meta) {
    return (meta & 7) < 6 ? std::optional(static_cast<Facing>(meta & 7)) : std::nullopt;
}

class Game;
class Site;

namespace families::piston {
/// Whether it would move, or crash, at an update. That takes lookups, so it may change the world and throw.
bool wantsToMove(Game& game, Site pos);
} // namespace families::piston

} // namespace tickscope
