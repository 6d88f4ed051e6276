// The blocks that have a TE, apart from plain cubes and the moving block.
#include "ui/viewport/blocks/shapes.h"

namespace tickscope::ui {
namespace {

/// With metadata that is no facing, the game shows no front either.
void buildFronted(ModelBuilder& model, const ShapeInput& in) {
    BoxPaints paints = in.paints();
    if (const std::optional<Facing> facing = wallFacing(in.meta)) {
        model.face(*facing);
    } else {
        paints[static_cast<std::size_t>(Facing::South)] = in.look.side;
    }
    model.box({}, {16, 16, 16}, paints);
}

/// The low bits are the sides with another chest, the high bits the facing.
Links chestLinks(const Surroundings& around) {
    using enum Facing;
    const Links twins = around.sidesWhere([&](Facing side) { return around.beside(side).id() == around.cell.id(); });
    Facing facing = wallFacing(around.cell.meta()).value_or(South);
    if (around.rules.chestIsCube) {
        const auto backsOnWall = [&](Facing front) {
            return around.blocks.traits(around.beside(opposite(front)).id()).opaque &&
                   !around.blocks.traits(around.beside(front).id()).opaque;
        };
        facing = hasSide(twins, North) || hasSide(twins, South) ? East : South;
        for (const Facing front : {North, East, West}) {
            if (backsOnWall(front) && (twins == 0 || front == opposite(facing))) {
                facing = front;
            }
        }
    }
    return twins | static_cast<Links>(facing) << 4;
}

void buildChest(ModelBuilder& model, const ShapeInput& in) {
    const auto facing = static_cast<Facing>(in.links >> 4);
    model.face(facing);
    if (in.rules.chestIsCube) {
        model.box({}, {16, 16, 16}, in.paints());
        return;
    }
    const float left = hasSide(in.links, turnedClockwise(facing, 1)) ? 0 : 1;
    const float right = hasSide(in.links, turnedClockwise(facing, 3)) ? 16 : 15;
    model.box({left, 0, 1}, {right, 14, 15}, in.paints());
}

void buildSpawner(ModelBuilder& model, const ShapeInput& in) {
    for (const Facing side : allFacings) {
        model.sheet({0.1F, 0.1F, 0.1F}, {15.9F, 15.9F, 15.9F}, side, in.look.side);
    }
    model.turn(Axis::Y, 20);
    model.turn(Axis::X, 35);
    model.box({5, 5, 5}, {11, 11, 11}, in.look.top);
}

void buildSignBoard(ModelBuilder& model, const ShapeInput& in) {
    const Paint& wood = in.look.side;
    model.box({0, 7, 7.25}, {16, 15, 8.75}, {wood, wood, wood, in.look.front, wood, wood});
}

void buildStandingSign(ModelBuilder& model, const ShapeInput& in) {
    model.turn(Axis::Y, -22.5F * static_cast<float>(in.meta));
    model.box({7.25, 0, 7.25}, {8.75, 7, 8.75}, in.look.bottom);
    buildSignBoard(model, in);
}

void buildWallSign(ModelBuilder& model, const ShapeInput& in) {
    model.face(wallFacing(in.meta).value_or(Facing::South));
    model.shift({0, -2.5, -7});
    buildSignBoard(model, in);
}

void buildEnchantingTable(ModelBuilder& model, const ShapeInput& in) {
    model.box({}, {16, 12, 16}, {in.look.bottom, in.look.top, in.look.side, in.look.side, in.look.side, in.look.side});
    for (int page = 0; page < 2; ++page) {
        model.part([&] {
            model.turn(Axis::Z, 22, {8, 13, 8});
            model.box({8, 13, 4.5}, {13, 14, 11.5}, in.look.front);
        });
        model.turn(Axis::Y, 180);
    }
}

/// Each of the three low bits of its metadata is a bottle.
void buildBrewingStand(ModelBuilder& model, const ShapeInput& in) {
    model.box({7, 0, 7}, {9, 14, 9}, in.look.top);
    for (int bottle = 0; bottle < 3; ++bottle) {
        model.box({10, 0, 5.5}, {15, 2, 10.5}, in.look.side);
        model.box({9, 11, 7.5}, {13, 12, 8.5}, in.look.bottom);
        model.box({12, 7, 7.5}, {13, 11, 8.5}, in.look.bottom);
        if (in.has(1 << bottle)) {
            model.box({10.5, 2, 6}, {14.5, 7, 10}, in.look.front);
        }
        model.turn(Axis::Y, -120);
    }
}

void buildEndPortal(ModelBuilder& model, const ShapeInput& in) {
    model.sheet({}, {16, 12, 16}, Facing::Up, in.look.side);
}

void buildPoliceBox(ModelBuilder& model, const ShapeInput& in) {
    model.box({2, 0, 2}, {14, 1, 14}, in.look.top);
    model.box({3, 1, 3}, {13, 13, 13}, in.look.side);
    model.box({2.5, 13, 2.5}, {13.5, 14, 13.5}, in.look.top);
    model.box({7, 14, 7}, {9, 16, 9}, in.look.front);
}

void buildConsole(ModelBuilder& model, const ShapeInput& in) {
    model.box({5, 0, 5}, {11, 6, 11}, in.look.side);
    model.box({1, 6, 1}, {15, 9, 15},
              {in.look.side, in.look.top, in.look.side, in.look.side, in.look.side, in.look.side});
    model.box({6.5, 9, 6.5}, {9.5, 16, 9.5}, in.look.front);
}

void buildTardisDoor(ModelBuilder& model, const ShapeInput& in) {
    model.box({3, 0, 6.5}, {13, 14, 9.5},
              {in.look.top, in.look.top, in.look.side, in.look.side, in.look.top, in.look.top});
}

} // namespace

std::span<const Shape> containerShapes() {
    static constexpr Shape shapes[] = {
        {"fronted", buildFronted},
        {"chest", buildChest, chestLinks},
        {"spawner", buildSpawner},
        {"standing_sign", buildStandingSign},
        {"wall_sign", buildWallSign},
        {"enchanting_table", buildEnchantingTable},
        {"brewing_stand", buildBrewingStand},
        {"end_portal", buildEndPortal},
        {"police_box", buildPoliceBox},
        {"console", buildConsole},
        {"tardis_door", buildTardisDoor},
    };
    return shapes;
}

} // namespace tickscope::ui
