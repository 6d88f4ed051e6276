#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tickscope {

/// Numbered as the game numbers them in metadata. North is -z and west is -x.
enum class Facing : std::uint8_t { Down, Up, North, South, West, East };

enum class Axis : std::uint8_t { X, Y, Z };

inline constexpr std::array allFacings{Facing::Down,  Facing::Up,   Facing::North,
                                       Facing::South, Facing::West, Facing::East};
/// Clockwise, seen from above.
inline constexpr std::array horizontalFacings{Facing::North, Facing::East, Facing::South, Facing::West};
inline constexpr std::array<std::string_view, 6> facingNames{"down", "up", "north", "south", "west", "east"};

constexpr std::string_view nameOf(Facing facing) {
    return facingNames[static_cast<std::size_t>(facing)];
}

constexpr Facing opposite(Facing facing) {
    return static_cast<Facing>(static_cast<unsigned>(facing) ^ 1U);
}

/// Whether a coordinate grows that way.
constexpr bool ascends(Facing facing) {
    return (static_cast<unsigned>(facing) & 1U) != 0;
}

constexpr Axis axisOf(Facing facing) {
    return facing <= Facing::Up ? Axis::Y : facing <= Facing::South ? Axis::Z : Axis::X;
}

/// A quarter turn clockwise, seen from the axis's positive end. A facing along the axis stays.
constexpr Facing rotated(Facing facing, Axis axis) {
    using enum Facing;
    constexpr std::array<std::array<Facing, 6>, 3> turned{{{South, North, Down, Up, West, East},
                                                           {Down, Up, East, West, North, South},
                                                           {West, East, North, South, Up, Down}}};
    return turned[static_cast<std::size_t>(axis)][static_cast<std::size_t>(facing)];
}

} // namespace tickscope
