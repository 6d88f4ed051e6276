#pragma once

#include <cstdint>

namespace tickscope {

/// The number that a tile entity (TE) gets when it is constructed, counting from 1, and keeps for life.
enum class TeId : std::uint32_t { None = 0 };

constexpr std::uint32_t numberOf(TeId id) {
    return static_cast<std::uint32_t>(id);
}

} // namespace tickscope
