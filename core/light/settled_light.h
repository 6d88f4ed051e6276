#pragma once

#include "core/blocks/block_traits.h"
#include "core/light/light_section.h"

#include <functional>

namespace tickscope {

class World;

/// What light loses on entering a block.
constexpr std::uint8_t lightLossIn(const BlockTraits& block) {
    return std::clamp<std::uint8_t>(block.lightOpacity, 1, Light::brightest);
}

/// Answers the rules' questions on light from the blocks as they are, at noon. It searches outwards from the cell,
/// only as far as light could come from, so there is nothing to keep up to date. A LightMap gives the same answers.
class SettledLight {
public:
    enum class Sources : bool { Blocks, BlocksAndSky };

    SettledLight(const World& world, std::function<const BlockTraits&(BlockId)> traits)
        : m_world(world), m_traits(std::move(traits)) {}

    /// Its chunk is loaded, and neither it nor any cell above it holds light back.
    bool seesSky(BlockPos pos) const;
    bool isAtLeast(int level, BlockPos pos, Sources sources) const;

private:
    const World& m_world;
    std::function<const BlockTraits&(BlockId)> m_traits;
};

} // namespace tickscope
