#pragma once

#include "core/blocks/block_set.h"
#include "ui/viewport/blocks/block_look.h"
#include "ui/viewport/blocks/model_builder.h"

#include <functional>
#include <span>

namespace tickscope::ui {

/// What a shape may look at to decide how it joins its neighbours.
struct Surroundings {
    Cell cell;
    /// The cell at an offset of at most one block along each axis.
    std::function<Cell(BlockPos)> at;
    const BlockSet& blocks;
    const LookRules& rules;

    Cell beside(Facing facing) const { return at(offsetOf(facing)); }

    /// One bit for each of horizontalFacings that passes the test.
    template <typename Test>
    Links sidesWhere(const Test& test) const {
        Links bits = 0;
        for (std::size_t i = 0; i < horizontalFacings.size(); ++i) {
            bits |= test(horizontalFacings[i]) ? 1U << i : 0U;
        }
        return bits;
    }
};

/// Reads the bits that Surroundings::sidesWhere sets.
constexpr bool hasSide(Links links, Facing side) {
    return (links >> (std::ranges::find(horizontalFacings, side) - horizontalFacings.begin()) & 1) != 0;
}

struct ShapeInput {
    int meta;
    Links links;
    const BlockLook& look;
    const LookRules& rules;

    bool has(int bit) const { return (meta & bit) != 0; }
    /// The look's paints on a box that faces south.
    BoxPaints paints() const { return {look.bottom, look.top, look.side, look.front, look.side, look.side}; }
};

/// The facing that is `quarters` clockwise turns from `start`.
constexpr Facing turnedClockwise(Facing start, int quarters) {
    for (int i = 0; i < (quarters & 3); ++i) {
        start = rotated(start, Axis::Y);
    }
    return start;
}

/// Metadata 2 to 5 as furnaces, chests, ladders and wall signs read it.
constexpr std::optional<Facing> wallFacing(int meta) {
    return meta >= 2 && meta <= 5 ? std::optional(static_cast<Facing>(meta)) : std::nullopt;
}

std::span<const Shape> buildingShapes();
std::span<const Shape> containerShapes();
std::span<const Shape> redstoneShapes();
std::span<const Shape> natureShapes();
std::span<const Shape> railShapes();

/// The way in which a cart crosses a rail.
struct RailCourse {
    /// In degrees, anticlockwise from above with 0 to the south. On a slope, that is uphill.
    float yaw = 0;
    bool climbs = false;
};
/// Nothing if it is no rail.
std::optional<RailCourse> railCourseOf(Cell cell);
/// Of the metal's top, in blocks.
inline constexpr float railHeight = 1.5F / 16;

/// A piston's head, `reach` blocks out from its body, with as much of its arm as shows.
void buildPistonHead(ModelBuilder& model, Cell head, float reach);

} // namespace tickscope::ui
