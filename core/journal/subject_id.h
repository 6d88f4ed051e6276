#pragma once

#include <cstdint>

namespace tickscope {

/// The number that a tile entity (TE) gets when it is constructed, counting from 1, and keeps for life.
enum class TeId : std::uint32_t { None = 0 };

/// The number that an entity gets when it joins the world, counting from 1, and keeps for life.
enum class EntityId : std::uint32_t { None = 0 };

constexpr std::uint32_t numberOf(TeId id) {
    return static_cast<std::uint32_t>(id);
}

constexpr std::uint32_t numberOf(EntityId id) {
    return static_cast<std::uint32_t>(id);
}

} // namespace tickscope
