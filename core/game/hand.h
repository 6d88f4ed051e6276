#pragma once

#include "core/blocks/items.h"
#include "core/world/entity.h"

#include <cmath>

namespace tickscope {

/// A player's right-click: what is held, which face is clicked, and from where.
struct Hand {
    /// An id of 0 is the bare hand.
    ItemKind item;
    Facing face = Facing::Up;
    Vec3 feet;
    /// In degrees. A yaw of 0 looks south and 90 west; a pitch of 90 looks straight down.
    float yaw = 0;
    float pitch = 0;

    /// 0 to 3 for a player who looks south, west, north or east.
    int quarter() const { return static_cast<int>(std::floor(double{yaw * 4 / 360} + 0.5)) & 3; }
    /// The horizontal side of a block that looks at the player.
    Facing towardsPlayer() const { return horizontalFacings[static_cast<std::size_t>(quarter())]; }

    friend bool operator==(const Hand&, const Hand&) = default;
};

inline constexpr double eyeHeight = 1.62;
inline constexpr double largestHandAngle = 1e6;

/// Throws InputError for an item that the version lacks, or whose use is not simulated.
void checkHeldItem(int item, GameVersion version);

/// The item with which a player places this block, if there is one.
std::optional<ItemKind> itemThatPlaces(Cell block, GameVersion version);

} // namespace tickscope
