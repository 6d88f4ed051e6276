// Pistons, and the blocks that make, carry or answer to redstone power.
#include "ui/viewport/blocks/shapes.h"

namespace tickscope::ui {
namespace {

/// Facings 6 and 7 point nowhere.
std::optional<Facing> pistonFacing(int meta) {
    return (meta & 7) < 6 ? std::optional(static_cast<Facing>(meta & 7)) : std::nullopt;
}

/// Metadata 1 to 4 as torches, levers and buttons read it: the way they point from their wall.
std::optional<Facing> mountFacing(int meta) {
    return meta >= 1 && meta <= 4 ? std::optional(static_cast<Facing>(6 - meta)) : std::nullopt;
}

void buildPiston(ModelBuilder& model, const ShapeInput& in) {
    const BlockLook& look = in.look;
    const std::optional<Facing> facing = pistonFacing(in.meta);
    if (!facing) {
        model.box({}, {16, 16, 16}, in.has(8) ? look.top : look.front);
        return;
    }
    model.point(*facing);
    model.box({}, {16, in.has(8) ? 12.0F : 16.0F, 16},
              {look.bottom, in.has(8) ? look.top : look.front, look.side, look.side, look.side, look.side});
}

void buildHead(ModelBuilder& model, const BlockLook& look, int meta, float reach) {
    const std::optional<Facing> facing = pistonFacing(meta);
    if (!facing) {
        model.box({}, {16, 16, 16}, look.side);
        return;
    }
    model.point(*facing);
    model.box({0, 12, 0}, {16, 16, 16}, {look.bottom, look.front, look.side, look.side, look.side, look.side});
    if (reach > 0) {
        model.box({6, 12 - 16 * reach, 6}, {10, 12, 10}, look.top);
    }
}

void buildRestingHead(ModelBuilder& model, const ShapeInput& in) {
    buildHead(model, in.look, in.meta, 1);
}

bool givesPower(BlockId id) {
    constexpr BlockId detectorRail{28};
    constexpr BlockId stonePlate{70};
    constexpr BlockId woodenPlate{72};
    return id == BlockId::Lever || id == BlockId::Button || id == BlockId::RedstoneTorch ||
           id == BlockId::UnlitRedstoneTorch || id == detectorRail || id == stonePlate || id == woodenPlate;
}

/// The low bits are the sides that the wire runs to, the high bits those that it climbs.
Links wireLinks(const Surroundings& around) {
    const auto conducts = [&](Facing side) -> bool { return around.blocks.traits(around.beside(side).id()).conducts; };
    const auto diagonal = [&](Facing side, Facing level) { return around.at(offsetOf(side) + level).id(); };
    const auto canClimb = [&](Facing side) { return conducts(side) && !conducts(Facing::Up); };
    const auto joinsDiagonal = [&](BlockId id) {
        return id == BlockId::Wire || (around.rules.wireJoinsDiagonalSources && givesPower(id));
    };
    const Links joined = around.sidesWhere([&](Facing side) {
        const Cell next = around.beside(side);
        if (next.id() == BlockId::Repeater || next.id() == BlockId::PoweredRepeater) {
            const Facing output = turnedClockwise(Facing::North, next.meta());
            if (output == side || (around.rules.wireJoinsRepeaterOutput && output == opposite(side))) {
                return true;
            }
        }
        return next.id() == BlockId::Wire || givesPower(next.id()) ||
               (!conducts(side) && joinsDiagonal(diagonal(side, Facing::Down))) ||
               (canClimb(side) && joinsDiagonal(diagonal(side, Facing::Up)));
    });
    const Links climbed =
        around.sidesWhere([&](Facing side) { return canClimb(side) && diagonal(side, Facing::Up) == BlockId::Wire; });
    return joined | climbed << 4;
}

void buildWire(ModelBuilder& model, const ShapeInput& in) {
    Paint paint = in.look.side;
    paint.tint = in.meta == 0 ? qRgb(84, 24, 26) : qRgb(165 + in.meta * 6, 22 + in.meta * 3, 22 + in.meta);
    // Live wire is wider too, so that power does not show by colour alone.
    const float half = in.meta == 0 ? 1 : 1.5;
    constexpr float lift = 0.5;
    const Links joined = in.links & 15;
    const bool straight = joined != 0 && ((joined & 0b0101) == 0 || (joined & 0b1010) == 0);
    const float hub = straight ? half : half + 1.25F;
    model.boxFace({8 - hub, 0, 8 - hub}, {8 + hub, lift, 8 + hub}, Facing::Up, paint);
    for (const Facing side : horizontalFacings) {
        // Wire with one neighbour runs straight on, and wire with none points every way.
        if (joined == 0 || hasSide(joined, side) || (straight && hasSide(joined, opposite(side)))) {
            model.part([&] {
                model.face(side);
                model.boxFace({8 - half, 0, 8 + hub}, {8 + half, lift, joined == 0 ? 14.0F : 16.0F}, Facing::Up, paint);
                if (hasSide(in.links >> 4, side)) {
                    model.box({8 - half, lift, 16 - lift}, {8 + half, 16 + lift, 16}, paint);
                }
            });
        }
    }
}

void buildTorchAt(ModelBuilder& model, float z, float height, const Paint& stick, const Paint& tip) {
    const float half = tip.glows ? 1.4F : 1.15F;
    model.box({7, 0, z - 1}, {9, height - 2 * half, z + 1}, stick);
    model.box({8 - half, height - 2 * half, z - half}, {8 + half, height, z + half}, tip);
}

void buildTorch(ModelBuilder& model, const ShapeInput& in) {
    if (const std::optional<Facing> facing = mountFacing(in.meta)) {
        model.face(*facing);
        model.shift({0, 3.5, -7.5});
        model.turn(Axis::X, 24, {8, 0, 8});
    }
    buildTorchAt(model, 8, 11, in.look.side, in.look.top);
}

/// Off, the handle points up on a wall, and south (5) or east (6) on the floor.
void buildLever(ModelBuilder& model, const ShapeInput& in) {
    if (const std::optional<Facing> facing = mountFacing(in.meta & 7)) {
        model.point(*facing);
    } else {
        model.face((in.meta & 7) == 6 ? Facing::West : Facing::North);
    }
    model.box({5, 0, 4}, {11, 3, 12}, in.look.side);
    model.turn(Axis::X, in.has(8) ? 40 : -40, {8, 1, 8});
    buildTorchAt(model, 8, 12, in.look.top, in.look.front);
}

void buildButton(ModelBuilder& model, const ShapeInput& in) {
    model.face(mountFacing(in.meta & 7).value_or(Facing::South));
    model.box({5, 6, 0}, {11, 10, in.has(8) ? 1.0F : 2.0F}, in.look.side);
}

void buildPlate(ModelBuilder& model, const ShapeInput& in) {
    model.box({1, 0, 1}, {15, in.meta != 0 ? 0.5F : 1.25F, 15}, in.look.side);
    if (in.meta != 0) {
        // Half a pixel of height would not show from afar, so a pressed one has a live rim.
        const Paint& rim = lookOf(Cell(BlockId::RedstoneTorch)).top;
        model.box({0.4F, 0, 0.4F}, {15.6F, 0.3F, 15.6F}, rim);
    }
}

/// The torch at the output is fixed. The other moves back one notch for each step of delay.
void buildRepeater(ModelBuilder& model, const ShapeInput& in) {
    const BlockLook& look = in.look;
    model.face(turnedClockwise(Facing::North, in.meta));
    model.box({}, {16, 2, 16}, {look.side, look.top, look.side, look.side, look.side, look.side});
    model.shift({0, 2, 0});
    buildTorchAt(model, 13.5, 5, look.bottom, look.front);
    buildTorchAt(model, static_cast<float>(9 - 2 * (in.meta >> 2)), 5, look.bottom, look.front);
}

void buildTrapdoor(ModelBuilder& model, const ShapeInput& in) {
    const BlockLook& look = in.look;
    model.face(static_cast<Facing>(2 + (in.meta & 3)));
    model.turn(Axis::X, in.has(4) ? -90 : 0, {8, 1.5, 1.5});
    model.box({}, {16, 3, 16}, {look.top, look.top, look.side, look.side, look.side, look.side});
}

} // namespace

void buildPistonHead(ModelBuilder& model, Cell head, float reach) {
    model.part([&] { buildHead(model, lookOf(head), head.meta(), reach); });
}

std::span<const Shape> redstoneShapes() {
    static constexpr Shape shapes[] = {
        {"piston", buildPiston},        {"piston_head", buildRestingHead},
        {"wire", buildWire, wireLinks}, {"torch", buildTorch},
        {"lever", buildLever},          {"button", buildButton},
        {"plate", buildPlate},          {"repeater", buildRepeater},
        {"trapdoor", buildTrapdoor},
    };
    return shapes;
}

} // namespace tickscope::ui
