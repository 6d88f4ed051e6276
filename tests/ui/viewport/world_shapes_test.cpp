#include "tests/ui/viewport/scene_builder.h"
#include "ui/viewport/blocks/entity_models.h"
#include "ui/viewport/blocks/shapes.h"
#include "ui/viewport/render/shown_blocks.h"

#include <catch2/catch.hpp>

using namespace tickscope;
using namespace tickscope::ui;
using namespace tickscope::ui::test;

namespace {

using Placed = std::initializer_list<std::pair<BlockPos, const char*>>;

/// The model at `spot`, on a floor, among blocks that are placed from there.
BlockModel modelAmong(Placed placed, GameVersion version = GameVersion::Release125) {
    SceneContent content{.version = version};
    fill(content, {spot - BlockPos{2, 1, 2}, spot + BlockPos{2, -1, 2}}, Cell(BlockId::Stone));
    for (const auto& [offset, block] : placed) {
        put(content, spot + offset, block);
    }
    ShownBlocks blocks;
    blocks.update(content, {});
    return blocks.modelAt(spot, blocks.cellAt(spot));
}

/// The highest corner among those that pass.
float topWhere(const BlockModel& model, const std::function<bool(QVector3D)>& passes) {
    float top = -9;
    for (const Quad& quad : model) {
        for (const QVector3D corner : quad.corners) {
            top = passes(corner) ? std::max(top, corner.y()) : top;
        }
    }
    return top;
}

float topAtX(const BlockModel& model, float x) {
    return topWhere(model, [x](QVector3D corner) { return std::abs(corner.x() - x) < 0.1F; });
}

QVector3D middleOf(const Quad& quad) {
    return (quad.corners[0] + quad.corners[2]) / 2;
}

} // namespace

TEST_CASE("A fluid slopes with its levels, meets its neighbour, and points downstream", "[viewport]") {
    const BlockModel upper = modelAmong({{{-1, 0, 0}, "8:1"}, {{}, "8:2"}, {{1, 0, 0}, "9:3"}, {{2, 0, 0}, "8:4"}});
    const BlockModel lower = modelAmong({{{-1, 0, 0}, "8:2"}, {{}, "9:3"}, {{1, 0, 0}, "8:4"}});
    CHECK(topAtX(upper, 0) > topAtX(upper, 1));
    CHECK(topAtX(upper, 1) == Approx(topAtX(lower, 0)));
    // Six faces, and the two arms of the chevron, whose tip lies to the east.
    REQUIRE(upper.size() == 8);
    CHECK(upper[6].corners[2].x() > 0.6);
    CHECK(upper[6].corners[2].z() == Approx(0.5));

    CHECK(modelAmong({{{}, "9"}, {{1, 0, 0}, "9"}}).size() == 6);
    CHECK(topAtX(modelAmong({{{}, "10:8"}, {{0, 1, 0}, "10"}}), 0) == Approx(1));
    CHECK(topAtX(modelAmong({{{}, "10:6"}, {{0, 1, 0}, "8"}}), 0) < 0.3);
}

TEST_CASE("A door opens by each version's metadata", "[viewport]") {
    const auto [version, lower, upper, wall] = GENERATE(table<GameVersion, const char*, const char*, Facing>(
        {{GameVersion::Beta173, "64:0", "64:8", Facing::West},
         {GameVersion::Beta173, "64:4", "64:12", Facing::North},
         {GameVersion::Beta173, "64:5", "64:13", Facing::East},
         {GameVersion::Release125, "64:0", "64:9", Facing::West},
         {GameVersion::Release125, "64:4", "64:8", Facing::North},
         {GameVersion::Release125, "64:4", "64:9", Facing::South}}));
    for (const BlockModel& half : {modelAmong({{{}, lower}, {{0, 1, 0}, upper}}, version),
                                   modelAmong({{{0, -1, 0}, lower}, {{}, upper}}, version)}) {
        CHECK(QVector3D::dotProduct(middleOf(half.front()) - QVector3D(0.5, 0.5, 0.5), toVector(offsetOf(wall))) > 0.4);
    }
}

TEST_CASE("Rails climb and bend, and tell a cart its course", "[viewport]") {
    for (const char* rail : {"66:2", "27:10", "28:2"}) {
        const BlockModel model = modelAmong({{{}, rail}});
        CHECK(topAtX(model, 1) - topAtX(model, 0) == Approx(1).margin(0.1));
    }
    const BlockModel bend = modelAmong({{{}, "66:6"}});
    const auto hasMetal = [&](const std::function<bool(QVector3D)>& where) {
        return topWhere(bend, where) > railHeight - 0.01;
    };
    CHECK(hasMetal([](QVector3D corner) { return corner.x() > 0.98; }));
    CHECK(hasMetal([](QVector3D corner) { return corner.z() > 0.98; }));
    CHECK_FALSE(hasMetal([](QVector3D corner) { return corner.x() < 0.1 || corner.z() < 0.1; }));

    CHECK(railCourseOf(Cell(BlockId{27}, 9)).value().yaw == 90);
    CHECK(railCourseOf(Cell(BlockId{66}, 9)).value().yaw == 45);
    CHECK(railCourseOf(Cell(BlockId{66}, 4)).value().climbs);
    CHECK_FALSE(railCourseOf(Cell(BlockId::Stone)));
}

TEST_CASE("Fire clings to a wall where it has no floor, and a stem bends to its fruit", "[viewport]") {
    for (const Quad& quad : modelAmong({{{}, "51"}, {{0, -1, 0}, "air"}, {{1, 0, 0}, "planks"}})) {
        CHECK(middleOf(quad).x() > 0.8);
    }
    CHECK(middleOf(modelAmong({{{}, "105:7"}, {{-1, 0, 0}, "103"}}).front()).x() < 0.3);
    CHECK(middleOf(modelAmong({{{}, "105:7"}, {{-1, 0, 0}, "86"}}).front()).x() == Approx(0.5));
}

TEST_CASE("An entity shows where there are no blocks, and moving it meshes none", "[viewport]") {
    SceneContent content;
    put(content, spot, "stone");
    content.entities = {{EntityId{1}, FallingData{BlockId::Obsidian}, {8.5, 66, 8.5}},
                        {EntityId{2}, TntData{7}, {8.5, -20, 8.5}}};
    ShownBlocks blocks;
    blocks.update(content, {});
    const SectionMeshes before = blocks.meshes();
    CHECK(before.size() == 3);
    content.entities[0].feet.y -= 0.25;
    blocks.update(content, {});
    CHECK(blocks.meshes().at({0, 64, 0}) == before.at({0, 64, 0}));
    CHECK(blocks.meshes().at({0, 65, 0}) != before.at({0, 65, 0}));
}

TEST_CASE("Any item has a model, and a fuse burns down", "[viewport]") {
    BlockModels models(GameVersion::Beta173);
    for (const int id : {-5, 0, 1, 200, 264, 351, 2256, 32767}) {
        CHECK_FALSE(modelOf({EntityId{1}, ItemData{{static_cast<std::int16_t>(id), 300, 1, true}}}, models).empty());
    }
    const auto topOfTnt = [&](int fuse) {
        return topWhere(modelOf({EntityId{1}, TntData{fuse}}, models), [](QVector3D) { return true; });
    };
    CHECK(topOfTnt(80) > topOfTnt(5) + 0.2);
}
