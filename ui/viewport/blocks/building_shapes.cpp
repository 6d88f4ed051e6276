// Terrain, and the blocks that people build with.
#include "ui/viewport/blocks/shapes.h"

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

void buildLadder(ModelBuilder& model, const ShapeInput& in) {
    model.face(wallFacing(in.meta).value_or(Facing::South));
    model.sheet({}, {16, 16, 0.8F}, Facing::South, in.look.side);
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

constexpr Links hingeOnTheWest = 4;

/// The number of clockwise turns from the west wall to the one that the door lies against, and the end that its hinge
/// is at when that wall is turned to the south.
Links doorLinks(const Surroundings& around) {
    const bool shared = around.rules.doorHalvesShareState;
    const bool isUpper = (around.cell.meta() & 8) != 0;
    const auto halfAt = [&](Facing side) {
        return around.beside(side).id() == around.cell.id() ? around.beside(side).meta() : 0;
    };
    const int lower = shared && isUpper ? halfAt(Facing::Down) : around.cell.meta();
    const int upper = isUpper ? around.cell.meta() : halfAt(Facing::Up);
    const bool isOpen = (lower & 4) != 0;
    const bool swingsBack = shared && (upper & 1) != 0;
    const int swing = swingsBack ? 3 : 1;
    return static_cast<Links>((lower + (isOpen ? swing : 0)) & 3) | (swingsBack == isOpen ? hingeOnTheWest : 0);
}

void buildDoor(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::West, static_cast<int>(in.links & 3)));
    model.box({0, 0, 13}, {16, 16, 16}, in.look.side);
    const Paint& iron = lookOf(Cell(BlockId::BrewingStand)).bottom;
    const bool isWest = (in.links & hingeOnTheWest) != 0;
    const float hinge = isWest ? -0.2F : 13.2F;
    const float height = in.has(8) ? 11 : 3;
    model.box({hinge, height, 12.7F}, {hinge + 3, height + 2, 16.3F}, iron);
    if (!in.has(8)) {
        const float handle = isWest ? 13 : 1;
        model.box({handle, 13, 11.8F}, {handle + 2, 15, 17.2F}, iron);
    }
}

void buildBed(ModelBuilder& model, const ShapeInput& in) {
    model.face(turnedClockwise(Facing::South, in.meta));
    model.box({0, 2, 0}, {16, 9, 16}, in.paints());
    if (in.has(8)) {
        model.box({2, 9, 9}, {14, 10.5, 15}, in.look.top);
    }
    const float z = in.has(8) ? 13 : 0;
    model.box({0, 0, z}, {3, 2, z + 3}, in.look.bottom);
    model.box({13, 0, z}, {16, 2, z + 3}, in.look.bottom);
}

void buildCake(ModelBuilder& model, const ShapeInput& in) {
    const BlockLook& look = in.look;
    model.box({static_cast<float>(1 + 2 * std::min(in.meta, 6)), 0, 1}, {15, 8, 15},
              {look.bottom, look.top, look.side, look.side, in.meta > 0 ? look.front : look.side, look.side});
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
        {"ladder", buildLadder},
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
