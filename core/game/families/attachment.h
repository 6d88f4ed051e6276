#pragma once

#include "core/blocks/facing.h"

#include <optional>

namespace tickscope {

/// The side on which a torch, lever or button has its support, by its metadata less one. That is also the order in
/// which a torch looks for one.
inline constexpr std::array supportSides{Facing::West, Facing::East, Facing::North, Facing::South, Facing::Down};

constexpr std::optional<Facing> supportSideOf(int meta) {
    return meta >= 1 && meta <= 5 ? std::optional(supportSides[static_cast<std::size_t>(meta - 1)]) : std::nullopt;
}

/// Where a repeater sends its power.
constexpr Facing repeaterOutput(int meta) {
    return horizontalFacings[static_cast<std::size_t>(meta & 3)];
}

} // namespace tickscope
