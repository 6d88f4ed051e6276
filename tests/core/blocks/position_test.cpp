#include "core/blocks/cell.h"
#include "core/blocks/position.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("Facings point along the game's axes") {
    CHECK(offsetOf(Facing::North) == BlockPos{0, 0, -1});
    CHECK(offsetOf(Facing::East) == BlockPos{1, 0, 0});
    CHECK(offsetOf(Facing::Up) == BlockPos{0, 1, 0});
    for (const Facing facing : allFacings) {
        const BlockPos offset = offsetOf(facing);
        CHECK(offsetOf(opposite(facing)) == offset * -1);
        CHECK(BlockPos{3, 4, 5} - facing == BlockPos{3, 4, 5} + opposite(facing));
        CHECK(axisOf(facing) == (offset.x != 0 ? Axis::X : offset.y != 0 ? Axis::Y : Axis::Z));
    }
}

TEST_CASE("A facing turns clockwise about each axis") {
    for (const Facing facing : allFacings) {
        const auto [x, y, z] = offsetOf(facing);
        CAPTURE(nameOf(facing));
        CHECK(offsetOf(rotated(facing, Axis::X)) == BlockPos{x, z, -y});
        CHECK(offsetOf(rotated(facing, Axis::Y)) == BlockPos{-z, y, x});
        CHECK(offsetOf(rotated(facing, Axis::Z)) == BlockPos{y, -x, z});
    }
}

TEST_CASE("A packed position keeps coordinates up to the world's edge") {
    for (const int x : {-30'000'000, -1, 0, 30'000'000}) {
        for (const int y : {-2048, -1, 0, 255, 2047}) {
            for (const int z : {-30'000'000, -1, 0, 30'000'000}) {
                CHECK(PackedPos{BlockPos{x, y, z}}.unpacked() == BlockPos{x, y, z});
            }
        }
    }
}

TEST_CASE("Negative coordinates fall in the chunk below zero") {
    CHECK(ChunkPos::containing({-1, 5, -17}) == ChunkPos{-1, -2});
    CHECK(BlockPos{-1, 5, -17}.chunkLocal() == BlockPos{15, 5, 15});
    CHECK(ChunkPos{-1, -2}.corner() == BlockPos{-16, 0, -32});
}

TEST_CASE("A box includes both corners and is walked with z innermost") {
    const BlockBox box = BlockBox::spanning({1, 7, -1}, {0, 7, 0});
    std::vector<BlockPos> visited;
    box.forEach([&](BlockPos pos) { visited.push_back(pos); });
    CHECK(visited == std::vector<BlockPos>{{0, 7, -1}, {0, 7, 0}, {1, 7, -1}, {1, 7, 0}});
    CHECK(box.volume() == 4);
    CHECK(box.contains({1, 7, 0}));
    CHECK_FALSE(box.contains({1, 8, 0}));
    CHECK(BlockBox::spanning({-30'000'000, 0, 0}, {29'999'999, 255, 0}).volume() == 15'360'000'000);
}

TEST_CASE("A cell holds 12 bits of id and 4 of metadata") {
    const Cell cell{BlockId{4095}, 9};
    CHECK(numberOf(cell.id()) == 4095);
    CHECK(cell.meta() == 9);
    CHECK(Cell::fromBits(cell.bits()) == cell);
    CHECK(toString(cell.withMeta(17)) == "4095:1");
}

} // namespace tickscope
