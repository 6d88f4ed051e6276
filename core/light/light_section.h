#pragma once

#include "core/world/section.h"

#include <memory>

namespace tickscope {

/// Both light values of a cell, each from 0 to 15.
struct Light {
    static constexpr std::uint8_t brightest = 15;

    std::uint8_t sky : 4 = 0;
    std::uint8_t block : 4 = 0;

    friend bool operator==(Light, Light) = default;
};

/// The light of a Section's cells, in the same order.
struct LightSection {
    Light at(BlockPos pos) const { return cells[Section::indexOf(pos)]; }

    std::array<Light, 4096> cells{};

    friend bool operator==(const LightSection&, const LightSection&) = default;
};

/// A chunk's sections from the bottom up; null where it has none.
using ChunkCells = std::array<std::shared_ptr<const Section>, 16>;
using ChunkLight = std::array<std::shared_ptr<const LightSection>, 16>;

} // namespace tickscope
