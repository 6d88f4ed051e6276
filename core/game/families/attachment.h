#pragma once

#include "core/game/block_interface.h"
#include "core/game/shapes.h"

// What the blocks that are attached to another have in common.
namespace tickscope::families {

/// The side on which a torch, lever or button has its support, by its metadata less one. That is also the order in
/// which a torch looks for one.
inline constexpr std::array supportSides{Facing::West, Facing::East, Facing::North, Facing::South, Facing::Down};

constexpr std::optional<Facing> supportSideOf(int meta) {
    return meta >= 1 && meta <= 5 ? std::optional(supportSides[static_cast<std::size_t>(meta - 1)]) : std::nullopt;
}

constexpr int metaForSupport(Facing side) {
    return static_cast<int>(std::ranges::find(supportSides, side) - supportSides.begin()) + 1;
}

/// Where a repeater sends its power.
constexpr Facing repeaterOutput(int meta) {
    return horizontalFacings[static_cast<std::size_t>(meta & 3)];
}

/// Of a torch or a lever, which has one radius on a wall and another on the floor.
constexpr Aabb stickOutline(int meta, float onWall, float onFloor) {
    const std::optional<Facing> wall = supportSideOf(meta & 7);
    if (!wall || wall == Facing::Down) {
        return column(onFloor, 0.6F);
    }
    Aabb box = column(onWall, 0.8F);
    box.min.y = 0.2F;
    box.min[axisOf(*wall)] = ascends(*wall) ? 1 - onWall * 2 : 0;
    box.max[axisOf(*wall)] = ascends(*wall) ? 1 : onWall * 2;
    return box;
}

inline void updateSwitchSurroundings(Game& game, Site pos, BlockId self, std::optional<Facing> support) {
    game.because(updatingOwnNeighbours);
    updateNeighbours(game, pos, self);
    game.because(updatingSupportNeighbours);
    updateNeighbours(game, pos + support.value_or(Facing::Down), self);
}

/// From that metadata on it powers all its neighbours, and its support strongly.
template <typename Support>
void makeSwitch(BlockBehaviour& block, int firstMetaOn, const Support& support) {
    block.powerSource = true;
    for (int meta = firstMetaOn; meta < 16; ++meta) {
        block.output[static_cast<std::size_t>(meta)] = {Facings::all(), support(meta)};
    }
}

} // namespace tickscope::families
