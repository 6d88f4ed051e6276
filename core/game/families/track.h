#pragma once

#include "core/game/site.h"

// The shapes of rails, which both rails and carts go by.
namespace tickscope::families {

/// In the metadata of a powered rail or a detector rail.
inline constexpr int railOnBit = 8;

constexpr bool isRail(BlockId block) {
    return block == BlockId::Rail || block == BlockId::PoweredRail || block == BlockId::DetectorRail;
}

/// An index into trackShapes, though a plain rail's may lie past its end.
constexpr int trackShapeOf(Cell rail) {
    return rail.id() == BlockId::Rail ? rail.meta() : rail.meta() & ~railOnBit;
}

struct TrackShape {
    /// The sides through which it leaves its cell.
    std::array<Facing, 2> ends;
    /// The end that is a block higher.
    std::optional<Facing> rise;
};

inline constexpr auto trackShapes = [] {
    using enum Facing;
    return std::to_array<TrackShape>({{{North, South}},
                                      {{West, East}},
                                      {{West, East}, East},
                                      {{West, East}, West},
                                      {{North, South}, North},
                                      {{North, South}, South},
                                      {{East, South}},
                                      {{West, South}},
                                      {{West, North}},
                                      {{East, North}}});
}();

/// Null for metadata that names no shape.
constexpr const TrackShape* findTrackShape(int shape) {
    return static_cast<std::size_t>(shape) < trackShapes.size() ? &trackShapes[static_cast<std::size_t>(shape)]
                                                                : nullptr;
}

constexpr std::optional<Facing> riseOf(int shape) {
    return findTrackShape(shape) != nullptr ? findTrackShape(shape)->rise : std::nullopt;
}

} // namespace tickscope::families
