#include "tests/ui/viewport/scene_builder.h"
#include "ui/viewport/block_icon.h"
#include "ui/viewport/render/shown_blocks.h"

#include <catch2/catch.hpp>

#include <QSet>

using namespace tickscope;
using namespace tickscope::ui;
using namespace tickscope::ui::test;

namespace {

constexpr GameVersion newest = allGameVersions.back();

/// How far the model reaches from its cell's centre.
float reach(const BlockModel& model, Facing towards) {
    float furthest = -9;
    for (const Quad& quad : model) {
        for (const QVector3D corner : quad.corners) {
            furthest = std::max(furthest,
                                QVector3D::dotProduct(corner - QVector3D(0.5, 0.5, 0.5), toVector(offsetOf(towards))));
        }
    }
    return furthest;
}

std::size_t quadCount(const SceneContent& content) {
    ShownBlocks blocks;
    blocks.update(content, {});
    std::size_t vertices = 0;
    for (const auto& [origin, mesh] : blocks.meshes()) {
        for (const auto part : SectionMesh::parts) {
            vertices += (*mesh.*part).size();
        }
    }
    return vertices / 4;
}

std::size_t distinctIcons(std::initializer_list<const char*> blocks) {
    QSet<QByteArray> icons;
    for (const char* block : blocks) {
        const QImage icon = blockIcon(parseBlock(block, newest), newest, 32);
        icons.insert(QByteArray(reinterpret_cast<const char*>(icon.constBits()), icon.sizeInBytes()));
    }
    return static_cast<std::size_t>(icons.size());
}

} // namespace

TEST_CASE("Every block has a look of its own and a shape for any metadata", "[viewport]") {
    BlockModels models(GENERATE(GameVersion::Beta173, newest));
    for (int id = 1; id <= 124; ++id) {
        for (int meta = 0; meta < 16; ++meta) {
            const Cell cell(static_cast<BlockId>(id), meta);
            if (lookOf(cell).side.tile == TileId::Unknown || models.alone(cell).empty()) {
                FAIL(toString(cell));
            }
        }
    }
    CHECK(lookOf(Cell(BlockId{4095})).side.tile == TileId::Unknown);
    CHECK(models.alone(Cell(BlockId{4095})).size() == 6);
}

TEST_CASE("States that matter look different", "[viewport]") {
    CHECK(distinctIcons({"93:1", "93:5", "93:9", "93:13", "94:1", "93:2"}) == 6);
    CHECK(distinctIcons({"69:5", "69:13", "69:6", "69:1", "69:9"}) == 5);
    CHECK(distinctIcons({"55:0", "55:1", "55:8", "55:15", "75:5", "76:5", "50:5"}) == 7);
    CHECK(distinctIcons({"61:3", "62:3", "61:5", "23:3", "123", "124", "77:3", "77:11", "96:0", "96:4"}) == 10);
    CHECK(distinctIcons({"33:1", "29:1", "33:9", "34:1", "34:9", "117:0", "117:7"}) == 7);
}

TEST_CASE("A piston opens and its head points the way that it faces", "[viewport]") {
    const Facing facing = GENERATE(from_range(allFacings));
    const int meta = static_cast<int>(facing);
    BlockModels models(newest);
    CHECK(reach(models.alone(Cell(BlockId::Piston, meta | 8)), facing) == Approx(0.25));
    CHECK(reach(models.alone(Cell(BlockId::PistonHead, meta)), opposite(facing)) == Approx(0.75));

    const Cell head(BlockId::PistonHead, meta);
    CHECK(reach(models.moving({{}, head, facing, 0.25, true, true}), facing) == Approx(-0.25));
    const BlockModel retracting = models.moving({{}, Cell(BlockId::Piston, meta), facing, 0.25, false, true});
    CHECK(reach(retracting, facing) == Approx(1.25));
    CHECK(reach(retracting, opposite(facing)) == Approx(0.5));
}

TEST_CASE("Wire runs to its neighbours, also across a chunk border and up a block", "[viewport]") {
    constexpr BlockPos pos{15, 64, 4};
    const Cell wire(BlockId::Wire);
    SceneContent content;
    put(content, pos, "55");
    put(content, pos + Facing::East, "lever:5");
    put(content, pos + Facing::South, "stone");
    put(content, pos + Facing::South + Facing::Up, "55");
    ShownBlocks blocks;
    blocks.update(content, {});
    const BlockModel& model = blocks.modelAt(pos, wire);
    CHECK(reach(model, Facing::East) == Approx(0.5));
    CHECK(reach(model, Facing::Up) > 0.5);
    CHECK(reach(model, Facing::West) < 0.2);
    CHECK(reach(model, Facing::North) < 0.2);
}

TEST_CASE("Hidden faces are left out", "[viewport]") {
    const auto [left, right, quads] = GENERATE(table<const char*, const char*, std::size_t>(
        {{"stone", "dirt", 10}, {"glass", "glass", 10}, {"8", "9", 10}, {"stone", "glass", 11}, {"glass", "ice", 12}}));
    SceneContent content;
    put(content, {15, 64, 0}, left);
    put(content, {16, 64, 0}, right);
    CHECK(quadCount(content) == quads);
}

TEST_CASE("A floor is darker at the foot of a block", "[viewport]") {
    SceneContent content;
    fill(content, {{0, 64, 0}, {4, 64, 4}}, Cell(BlockId::Stone));
    put(content, {2, 65, 2}, "stone");
    ShownBlocks blocks;
    blocks.update(content, {});
    const auto brightestAt = [&](QVector3D point) {
        int brightest = 0;
        for (const Vertex& vertex : blocks.meshes().begin()->second->solid) {
            brightest = std::max(brightest, vertex.position == point ? int{vertex.colour[0]} : 0);
        }
        return brightest;
    };
    CHECK(brightestAt({1, 1, 1}) == 255);
    CHECK(brightestAt({2, 1, 2}) == Approx(209).margin(10));
}

TEST_CASE("A change meshes only the sections that it touches", "[viewport]") {
    SceneContent content;
    fill(content, {{0, 64, 0}, {47, 64, 0}}, Cell(BlockId::Stone));
    ShownBlocks blocks;
    blocks.update(content, {});
    const SectionMeshes before = blocks.meshes();
    put(content, {16, 64, 0}, "air");
    blocks.update(content, {});
    CHECK(blocks.meshes().at({0, 64, 0}) != before.at({0, 64, 0}));
    CHECK(blocks.meshes().at({16, 64, 0}) != before.at({16, 64, 0}));
    CHECK(blocks.meshes().at({32, 64, 0}) == before.at({32, 64, 0}));
}

TEST_CASE("Of a large world, the chunks around the camera are shown", "[viewport]") {
    SceneContent content;
    put(content, {0, 64, 0}, "stone");
    for (int chunk = 1; chunk < 2000; ++chunk) {
        content.sections.push_back({{chunk * 16, 64, 0}, content.sections[0].cells});
    }
    ShownBlocks blocks;
    blocks.update(content, {1900, 0});
    CHECK(blocks.isMeshing());
    blocks.finish();
    CHECK(blocks.meshes().contains({1900 * 16, 64, 0}));
    CHECK(blocks.isPartial());
    CHECK(blocks.meshes().size() <= ShownBlocks::sectionBudget);
    CHECK(blocks.cellAt({1900 * 16, 64, 0}) == Cell(BlockId::Stone));
    CHECK(blocks.cellAt({0, 64, 0}).isAir());
}
