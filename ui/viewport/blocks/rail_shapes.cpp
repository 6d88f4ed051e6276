// The three rails. The look's top is the tile of a bend, and its bottom paints the metal.
#include "ui/viewport/blocks/shapes.h"

#include <QtMath>

#include <numbers>

namespace tickscope::ui {
namespace {

constexpr int firstSlope = 2;
constexpr int firstBend = 6;
constexpr int lastBend = 9;

/// A user's tile has its metal painted on.
void addMetal(ModelBuilder& model, const BlockLook& look, QVector3D min, QVector3D max) {
    if (!look.side.isUsers) {
        for (const Facing side : {Facing::Up, Facing::North, Facing::South, Facing::West, Facing::East}) {
            model.boxFace(min, max, side, look.bottom);
        }
    }
}

/// From the south to the east, about the corner between them.
void buildBend(ModelBuilder& model, const BlockLook& look) {
    constexpr int pieces = 4;
    constexpr float degrees = 90.0F / pieces;
    constexpr QVector3D corner(16, 0, 16);
    model.sheet({}, {16, 0.5, 16}, Facing::Up, look.top);
    model.turn(Axis::Y, -degrees / 2, corner);
    for (int piece = 0; piece < pieces; ++piece) {
        for (const float radius : {4.0F, 12.0F}) {
            const float half = (radius + 0.75F) * std::tan(qDegreesToRadians(degrees / 2));
            addMetal(model, look, {15.25F - radius, 0.5, 16 - half}, {16.75F - radius, railHeight * 16, 16 + half});
        }
        model.turn(Axis::Y, -degrees, corner);
    }
}

RailCourse courseOf(int shape) {
    static constexpr std::array<float, lastBend + 1> yaws{0, 90, 90, -90, 180, 0, -45, 45, -45, 45};
    return {shape <= lastBend ? yaws.at(static_cast<std::size_t>(shape)) : 0, shape >= firstSlope && shape < firstBend};
}

void buildTrack(ModelBuilder& model, const BlockLook& look, int shape) {
    if (shape >= firstBend && shape <= lastBend) {
        model.face(turnedClockwise(Facing::South, shape - firstBend));
        buildBend(model, look);
        return;
    }
    const RailCourse course = courseOf(shape);
    model.turn(Axis::Y, course.yaw);
    if (course.climbs) {
        model.turn(Axis::X, -45);
        model.stretch({1, 1, std::numbers::sqrt2_v<float>});
        model.shift({0, 8, 0});
    }
    model.sheet({}, {16, 0.5, 16}, Facing::Up, look.side);
    for (const float x : {4.0F, 12.0F}) {
        addMetal(model, look, {x - 0.75F, 0.5, 0}, {x + 0.75F, railHeight * 16, 16});
    }
}

void buildRail(ModelBuilder& model, const ShapeInput& in) {
    buildTrack(model, in.look, in.meta);
}

/// Its top bit means powered.
void buildStraightRail(ModelBuilder& model, const ShapeInput& in) {
    buildTrack(model, in.look, in.meta & 7);
}

} // namespace

std::optional<RailCourse> railCourseOf(Cell cell) {
    const auto build = laterLookOf(cell).shape->build;
    if (build != buildRail && build != buildStraightRail) {
        return std::nullopt;
    }
    return courseOf(build == buildRail ? cell.meta() : cell.meta() & 7);
}

std::span<const Shape> railShapes() {
    static constexpr Shape shapes[] = {{"rail", buildRail}, {"straight_rail", buildStraightRail}};
    return shapes;
}

} // namespace tickscope::ui
