// Fluids, fire and plants, and the flat sprite of an item.
#include "ui/viewport/blocks/shapes.h"

#include <numbers>

namespace tickscope::ui {
namespace {

/// A fluid's surface, as its links hold it.
struct FluidSurface {
    static constexpr Links full = 31;
    static constexpr Links directions = 16;

    /// Each corner's height, up to `full`: north-west, south-west, south-east and north-east.
    std::array<Links, 4> corners{full, full, full, full};
    /// 0 for none, else 1 and its angle from the south, anticlockwise, in `directions` of a turn.
    Links flow = 0;

    Links packed() const { return corners[0] | corners[1] << 5 | corners[2] << 10 | corners[3] << 15 | flow << 20; }
    static FluidSurface unpacked(Links bits) {
        return {{bits & full, bits >> 5 & full, bits >> 10 & full, bits >> 15 & full}, bits >> 20};
    }

    /// In sixteenths, as are x and z.
    QVector3D pointAt(float x, float z) const {
        const auto height = [this](std::size_t corner) { return static_cast<float>(corners[corner]) * 16 / full; };
        return {x, std::lerp(std::lerp(height(0), height(3), x / 16), std::lerp(height(1), height(2), x / 16), z / 16),
                z};
    }
};

/// How far the fluid of `around.cell` has run down at that offset, from 0 to 7. Nothing where there is none of it.
std::optional<int> decayAt(const Surroundings& around, BlockPos offset) {
    const Cell cell = around.at(offset);
    // Each fluid has two ids, of which the first is even.
    if (numberOf(cell.id()) / 2 != numberOf(around.cell.id()) / 2) {
        return std::nullopt;
    }
    return cell.meta() >= 8 ? 0 : cell.meta();
}

/// The mean of the four cells that meet there, so that neighbours agree. A source counts for much more than the rest.
Links cornerHeight(const Surroundings& around, int x, int z) {
    float sum = 0;
    float weights = 0;
    for (const BlockPos offset : {BlockPos{}, BlockPos{x, 0, 0}, BlockPos{0, 0, z}, BlockPos{x, 0, z}}) {
        if (decayAt(around, offset + Facing::Up)) {
            return FluidSurface::full;
        }
        if (const std::optional<int> decay = decayAt(around, offset)) {
            const float weight = *decay == 0 ? 11 : 1;
            sum += weight * static_cast<float>(8 - *decay) / 9;
            weights += weight;
        } else if (!around.blocks.traits(around.at(offset).id()).solid) {
            weights += 1;
        }
    }
    return static_cast<Links>(std::max(1, qRound(sum / weights * FluidSurface::full)));
}

/// Towards lower levels, and most of all over an edge.
Links flowOf(const Surroundings& around) {
    const int own = decayAt(around, {}).value_or(0);
    BlockPos way;
    for (const Facing side : horizontalFacings) {
        if (const std::optional<int> decay = decayAt(around, offsetOf(side))) {
            way = way + offsetOf(side) * (*decay - own);
        } else if (const std::optional<int> below = decayAt(around, offsetOf(side) + Facing::Down);
                   below && !around.blocks.traits(around.beside(side).id()).solid) {
            way = way + offsetOf(side) * (*below + 8 - own);
        }
    }
    const double turns = std::atan2(way.x, way.z) / (2 * std::numbers::pi) + 1;
    return way == BlockPos{}
               ? 0
               : 1 + static_cast<Links>(qRound(turns * FluidSurface::directions)) % FluidSurface::directions;
}

Links fluidLinks(const Surroundings& around) {
    if (decayAt(around, offsetOf(Facing::Up))) {
        return FluidSurface().packed();
    }
    return FluidSurface{{cornerHeight(around, -1, -1), cornerHeight(around, -1, 1), cornerHeight(around, 1, 1),
                         cornerHeight(around, 1, -1)},
                        flowOf(around)}
        .packed();
}

/// A chevron that floats on the surface, and points downstream.
void buildFlowMark(ModelBuilder& model, const FluidSurface& surface, const Paint& paint) {
    const float angle = static_cast<float>(surface.flow - 1) * 2 * std::numbers::pi_v<float> / FluidSurface::directions;
    // The surface is drawn as two flat triangles, which may bulge over its true shape.
    const float bulge = std::abs(surface.pointAt(8, 8).y() - (surface.pointAt(0, 0) + surface.pointAt(16, 16)).y() / 2);
    const auto at = [&](float across, float along) {
        return surface.pointAt(8 + across * std::cos(angle) + along * std::sin(angle),
                               8 - across * std::sin(angle) + along * std::cos(angle)) +
               QVector3D(0, bulge + 0.2F, 0);
    };
    model.polygon({at(-3.5, -2.75), at(-3.5, -0.75), at(0, 2.75), at(0, 0.75)}, Facing::Up, paint);
    model.polygon({at(0, 0.75), at(0, 2.75), at(3.5, -0.75), at(3.5, -2.75)}, Facing::Up, paint);
}

/// The look's bottom marks the flow, and its front paints the sides of a fall.
void buildFluid(ModelBuilder& model, const ShapeInput& in) {
    const FluidSurface surface = FluidSurface::unpacked(in.links);
    const std::array top{surface.pointAt(0, 0), surface.pointAt(0, 16), surface.pointAt(16, 16),
                         surface.pointAt(16, 0)};
    model.polygon(top, Facing::Up, in.look.side);
    model.boxFace({}, {16, 16, 16}, Facing::Down, in.look.side);
    for (std::size_t first = 0; const Facing side : {Facing::West, Facing::South, Facing::East, Facing::North}) {
        const QVector3D left = top.at(first);
        const QVector3D right = top.at(++first % top.size());
        const QVector3D flat(1, 0, 1);
        model.polygon({left, left * flat, right * flat, right}, side, in.has(8) ? in.look.front : in.look.side);
    }
    if (surface.flow != 0) {
        buildFlowMark(model, surface, in.look.bottom);
    }
}

constexpr Links fireOnCeiling = 16;

/// With no floor, it clings to the sides and the ceiling that it has.
Links fireLinks(const Surroundings& around) {
    const auto holds = [&](Facing side) -> bool { return around.blocks.traits(around.beside(side).id()).solid; };
    return holds(Facing::Down) ? 0 : around.sidesWhere(holds) | (holds(Facing::Up) ? fireOnCeiling : 0);
}

void buildFire(ModelBuilder& model, const ShapeInput& in) {
    const auto addFlames = [&](Facing side, float z, float lean) {
        model.part([&] {
            model.face(side);
            model.turn(Axis::X, lean, {8, 0, z});
            model.sheet({0, 0, z}, {16, 16, z}, Facing::South, in.look.side);
        });
    };
    for (const Facing side : horizontalFacings) {
        if (in.links == 0) {
            addFlames(side, 14, -24);
        } else if (hasSide(in.links, side)) {
            addFlames(side, 15.7F, -10);
        }
    }
    if ((in.links & fireOnCeiling) != 0) {
        model.turn(Axis::X, 180);
        addFlames(Facing::South, 15.7F, -72);
        addFlames(Facing::North, 15.7F, -72);
    }
}

/// So many sixteenths high, with all of its tile showing.
void growTo(ModelBuilder& model, float height) {
    model.shift({0, height / 2 - 8, 0});
    model.stretch({1, height / 16, 1});
}

void buildCross(ModelBuilder& model, const ShapeInput& in) {
    model.turn(Axis::Y, 45);
    model.sheet({0, 0, 8}, {16, 16, 8}, Facing::South, in.look.side);
    model.sheet({8, 0, 0}, {8, 16, 16}, Facing::East, in.look.side);
}

template <int Ripe>
void buildCrop(ModelBuilder& model, const ShapeInput& in) {
    growTo(model, 4 + 12 * static_cast<float>(std::min(in.meta, Ripe)) / Ripe);
    for (const float row : {4.0F, 12.0F}) {
        model.sheet({0, 0, row}, {16, 16, row}, Facing::South, in.look.side);
        model.sheet({row, 0, 0}, {row, 16, 16}, Facing::East, in.look.side);
    }
}

Links stemLinks(const Surroundings& around) {
    const BlockId fruit = around.cell.id() == BlockId::PumpkinStem ? BlockId::Pumpkin : BlockId::Melon;
    return around.sidesWhere([&](Facing side) { return around.cell.meta() >= 7 && around.beside(side).id() == fruit; });
}

/// A ripe one bends to its fruit.
void buildStem(ModelBuilder& model, const ShapeInput& in) {
    const auto toFruit = std::ranges::find_if(horizontalFacings, [&](Facing side) { return hasSide(in.links, side); });
    if (toFruit != horizontalFacings.end()) {
        model.face(*toFruit);
        model.turn(Axis::X, 40, {8, 0, 8});
    }
    growTo(model, 4 + 1.5F * static_cast<float>(std::min(in.meta, 7)));
    buildCross(model, in);
}

void buildPad(ModelBuilder& model, const ShapeInput& in) {
    model.sheet({}, {16, 0.4F, 16}, Facing::Up, in.look.side);
}

void buildVine(ModelBuilder& model, const ShapeInput& in) {
    for (int side = 0; side < 4; ++side) {
        if (in.has(1 << side)) {
            model.sheet({0.8F, 0, 0.8F}, {15.2F, 16, 15.2F}, turnedClockwise(Facing::South, side), in.look.side);
        }
    }
    if (in.meta == 0) {
        model.sheet({}, {16, 15.2F, 16}, Facing::Up, in.look.side);
    }
}

/// It leans back and has some depth, so that it shows from above and from the side too.
void buildSprite(ModelBuilder& model, const ShapeInput& in) {
    model.turn(Axis::X, -35, {8, 4, 8});
    for (const float z : {7.4F, 8.0F, 8.6F}) {
        model.sheet({0, 0, z}, {16, 16, z}, Facing::South, in.look.side);
    }
}

} // namespace

std::span<const Shape> natureShapes() {
    static constexpr Shape shapes[] = {
        {"fluid", buildFluid, fluidLinks, true},
        {"fire", buildFire, fireLinks},
        {"cross", buildCross},
        {"crop", buildCrop<7>},
        {"wart", buildCrop<3>},
        {"stem", buildStem, stemLinks},
        {"pad", buildPad},
        {"vine", buildVine},
        {"sprite", buildSprite},
    };
    return shapes;
}

} // namespace tickscope::ui
