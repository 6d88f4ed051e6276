// Terrain, plants and the blocks that people build with.
#include "ui/viewport/blocks/shapes.h"

#include <numbers>

namespace tickscope::ui {
namespace {

constexpr auto fenceGateId = static_cast<BlockId>(107);

template <int Height, int Inset = 0>
void buildBlock(ModelBuilder& model, const ShapeInput& in) {
    model.box({Inset, 0, Inset}, {16 - Inset, Height, 16 - Inset}, in.paints());
}

void buildPumpkin(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::South, in.meta));
    buildBlock<16>(model, in);
}

void buildLog(ModelBuilder& model, const ShapeInput& in) {
    if (in.has(4) != in.has(8)) {
        model.point(in.has(4) ? Facing::East : Facing::South);
    }
    buildBlock<16>(model, in);
}

void buildHopper(ModelBuilder& model, const ShapeInput& in) {
    model.box({0, 10, 0}, {16, 16, 16}, in.paints());
    model.box({4, 4, 4}, {12, 10, 12}, in.look.side);
    const std::optional<Facing> side = wallFacing(in.meta & 7);
    const QVector3D spout = side ? QVector3D(6, 4, 6) + toVector(offsetOf(*side)) * 6 : QVector3D(6, 0, 6);
    model.box(spout, spout + QVector3D(4, 4, 4), in.look.side);
}

void buildAnvil(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::South, in.meta));
    model.box({2, 0, 2}, {14, 4, 14}, in.look.side);
    model.box({6, 4, 4}, {10, 10, 12}, in.look.side);
    model.box({3, 10, 0}, {13, 16, 16}, in.look.side);
}

void buildSlab(ModelBuilder& model, const ShapeInput& in) {
    const float bottom = in.rules.slabsAndStairsFlip && in.has(8) ? 8 : 0;
    model.box({0, bottom, 0}, {16, bottom + 8, 16}, in.paints());
}

void buildStairs(ModelBuilder& model, const ShapeInput& in) {
    model.face(static_cast<Facing>(5 - (in.meta & 3)));
    const float tread = in.rules.slabsAndStairsFlip && in.has(4) ? 8 : 0;
    model.box({0, tread, 0}, {16, tread + 8, 8}, in.look.side);
    model.box({0, 0, 8}, {16, 16, 16}, in.look.side);
}

void buildLayer(ModelBuilder& model, const ShapeInput& in) {
    model.box({}, {16, static_cast<float>(2 + 2 * (in.meta & 7)), 16}, in.paints());
}

Links fluidLinks(const Surroundings& around) {
    return lookOf(around.beside(Facing::Up)).shape == lookOf(around.cell).shape ? 1 : 0;
}

void buildFluid(ModelBuilder& model, const ShapeInput& in) {
    const float level = in.has(8) ? 0 : static_cast<float>(in.meta);
    model.box({}, {16, in.links != 0 ? 16 : 14 - level * 1.75F, 16}, in.look.side);
}

void buildCross(ModelBuilder& model, const ShapeInput& in) {
    model.turn(Axis::Y, 45);
    model.sheet({0, 0, 8}, {16, 16, 8}, Facing::South, in.look.side);
    model.sheet({8, 0, 0}, {8, 16, 16}, Facing::East, in.look.side);
}

void buildCrop(ModelBuilder& model, const ShapeInput& in) {
    const auto height = 5.5F + 1.5F * static_cast<float>(std::min(in.meta, 7));
    for (const float row : {4.0F, 12.0F}) {
        model.sheet({0, 0, row}, {16, height, row}, Facing::South, in.look.side);
        model.sheet({row, 0, 0}, {row, height, 16}, Facing::East, in.look.side);
    }
}

void buildPad(ModelBuilder& model, const ShapeInput& in) {
    model.sheet({}, {16, 0.4F, 16}, Facing::Up, in.look.side);
}

void buildLadder(ModelBuilder& model, const ShapeInput& in) {
    model.face(wallFacing(in.meta).value_or(Facing::South));
    model.sheet({}, {16, 16, 0.8F}, Facing::South, in.look.side);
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

void buildRail(ModelBuilder& model, const ShapeInput& in) {
    using enum Facing;
    if (in.meta >= 6 && in.meta <= 9) {
        model.face(turnedClockwise(South, in.meta - 6));
        model.sheet({}, {16, 0.5, 16}, Up, in.look.top);
    } else if (in.meta >= 2 && in.meta <= 5) {
        model.face(std::array{East, West, North, South}[static_cast<std::size_t>(in.meta - 2)]);
        model.turn(Axis::X, -45);
        model.stretch({1, 1, std::numbers::sqrt2_v<float>});
        model.sheet({}, {16, 8.5, 16}, Up, in.look.side);
    } else {
        model.face(in.meta == 1 ? East : South);
        model.sheet({}, {16, 0.5, 16}, Up, in.look.side);
    }
}

/// Its top bit means powered.
void buildStraightRail(ModelBuilder& model, const ShapeInput& in) {
    buildRail(model, {in.meta & 7, in.links, in.look, in.rules});
}

Links fenceLinks(const Surroundings& around) {
    return around.sidesWhere([&](Facing side) {
        const BlockId id = around.beside(side).id();
        return id == around.cell.id() || id == fenceGateId ||
               (around.rules.fenceJoinsBlocks && around.blocks.traits(id).conducts);
    });
}

void buildFence(ModelBuilder& model, const ShapeInput& in) {
    model.box({6, 0, 6}, {10, 16, 10}, in.look.side);
    for (const Facing side : horizontalFacings) {
        if (hasSide(in.links, side)) {
            model.part([&] {
                model.face(side);
                model.box({7, 6, 10}, {9, 9, 16}, in.look.side);
                model.box({7, 12, 10}, {9, 15, 16}, in.look.side);
            });
        }
    }
}

void buildGate(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::South, in.meta));
    for (const float swing : {-90.0F, 90.0F}) {
        model.box({0, 5, 7}, {2, 16, 9}, in.look.side);
        model.part([&] {
            model.turn(Axis::Y, in.has(4) ? swing : 0, {1, 8, 8});
            model.box({2, 6, 7}, {6, 9, 9}, in.look.side);
            model.box({2, 12, 7}, {6, 15, 9}, in.look.side);
            model.box({6, 6, 7}, {8, 15, 9}, in.look.side);
        });
        model.turn(Axis::Y, 180);
    }
}

Links paneLinks(const Surroundings& around) {
    return around.sidesWhere([&](Facing side) {
        const BlockId id = around.beside(side).id();
        return id == around.cell.id() || id == BlockId::Glass || around.blocks.traits(id).opaque;
    });
}

void buildPane(ModelBuilder& model, const ShapeInput& in) {
    for (const Facing side : horizontalFacings) {
        if (in.links == 0 || hasSide(in.links, side)) {
            model.part([&] {
                model.face(side);
                model.sheet({8, 0, 8}, {8, 16, 16}, Facing::East, in.look.side);
                model.sheet({7.5, 0, 8}, {8.5, 15.9F, 16}, Facing::Up, in.look.top);
            });
        }
    }
}

/// The number of clockwise turns from the west wall to the one that the door lies against.
Links doorLinks(const Surroundings& around) {
    const bool shared = around.rules.doorHalvesShareState;
    const bool isUpper = (around.cell.meta() & 8) != 0;
    const int lower = (shared && isUpper ? around.beside(Facing::Down) : around.cell).meta();
    const int upper = (isUpper ? around.cell : around.beside(Facing::Up)).meta();
    const int swing = shared && (upper & 1) != 0 ? 3 : 1;
    return static_cast<Links>((lower + ((lower & 4) != 0 ? swing : 0)) & 3);
}

void buildDoor(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::West, in.links));
    model.box({0, 0, 13}, {16, 16, 16}, in.look.side);
}

void buildBed(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::South, in.meta));
    model.box({0, 2, 0}, {16, 9, 16}, in.paints());
    const float z = in.has(8) ? 13 : 0;
    model.box({0, 0, z}, {3, 2, z + 3}, in.look.bottom);
    model.box({13, 0, z}, {16, 2, z + 3}, in.look.bottom);
}

void buildCake(ModelBuilder& model, const ShapeInput& in) {
    model.box({static_cast<float>(1 + 2 * std::min(in.meta, 6)), 0, 1}, {15, 8, 15}, in.paints());
}

Links portalLinks(const Surroundings& around) {
    return around.sidesWhere([&](Facing side) { return around.beside(side).id() == around.cell.id(); });
}

void buildPortal(ModelBuilder& model, const ShapeInput& in) {
    model.face(hasSide(in.links, Facing::East) || hasSide(in.links, Facing::West) ? Facing::South : Facing::East);
    model.box({0, 0, 6}, {16, 16, 10}, in.look.side);
}

void buildCauldron(ModelBuilder& model, const ShapeInput& in) {
    model.box({2, 3, 2}, {14, 5, 14}, in.look.side);
    if (in.meta > 0) {
        model.boxFace({2, 0, 2}, {14, static_cast<float>(6 + 3 * std::min(in.meta, 3)), 14}, Facing::Up, in.look.top);
    }
    for (int side = 0; side < 4; ++side) {
        model.box({0, 3, 0}, {14, 16, 2}, in.look.side);
        model.box({}, {3, 3, 3}, in.look.side);
        model.turn(Axis::Y, 90);
    }
}

void buildPortalFrame(ModelBuilder& model, const ShapeInput& in) {
    model.box({}, {16, 13, 16}, {in.look.bottom, in.look.top, in.look.side, in.look.side, in.look.side, in.look.side});
    if (in.has(4)) {
        model.box({4, 13, 4}, {12, 16, 12}, in.look.front);
    }
}

void buildEgg(ModelBuilder& model, const ShapeInput& in) {
    float y = 0;
    for (const float inset : {4.0F, 2.0F, 1.0F, 1.0F, 2.0F, 3.0F, 4.0F, 6.0F}) {
        model.box({inset, y, inset}, {16 - inset, y + 2, 16 - inset}, in.look.side);
        y += 2;
    }
}

} // namespace

std::span<const Shape> buildingShapes() {
    static constexpr Shape shapes[] = {
        {"cube", buildBlock<16>},
        {"farmland", buildBlock<15>},
        {"cactus", buildBlock<16, 1>},
        {"inset", buildBlock<14, 1>},
        {"carpet", buildBlock<1>},
        {"low", buildBlock<6>},
        {"small", buildBlock<8, 4>},
        {"log", buildLog},
        {"hopper", buildHopper},
        {"anvil", buildAnvil},
        {"pumpkin", buildPumpkin},
        {"slab", buildSlab},
        {"stairs", buildStairs},
        {"layer", buildLayer},
        {"fluid", buildFluid, fluidLinks, true},
        {"cross", buildCross},
        {"crop", buildCrop},
        {"pad", buildPad},
        {"ladder", buildLadder},
        {"vine", buildVine},
        {"rail", buildRail},
        {"straight_rail", buildStraightRail},
        {"fence", buildFence, fenceLinks},
        {"gate", buildGate},
        {"pane", buildPane, paneLinks},
        {"door", buildDoor, doorLinks},
        {"bed", buildBed},
        {"cake", buildCake},
        {"portal", buildPortal, portalLinks, true},
        {"cauldron", buildCauldron},
        {"portal_frame", buildPortalFrame},
        {"egg", buildEgg},
    };
    return shapes;
}

} // namespace tickscope::ui
