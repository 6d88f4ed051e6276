#include "ui/viewport/render/face_merging.h"

#include <catch2/catch.hpp>

#include <random>

namespace tickscope::ui {
namespace {

/// For each tile and each way that faces look, their area.
std::map<std::tuple<int, float, float, float>, float> areasOf(std::span<const Vertex> vertices) {
    std::map<std::tuple<int, float, float, float>, float> areas;
    for (; !vertices.empty(); vertices = vertices.subspan(4)) {
        const QVector3D normal = QVector3D::crossProduct(vertices[1].position - vertices[0].position,
                                                         vertices[3].position - vertices[0].position);
        const QVector3D way = normal.normalized();
        areas[{vertices[0].texel[2], way.x(), way.y(), way.z()}] += normal.length();
    }
    return areas;
}

} // namespace

TEST_CASE("merged faces cover what the single ones did, in fewer quads", "[viewport]") {
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    MeshInput input;
    BlockBox{{}, {15, 5, 15}}.forEach([&](BlockPos pos) {
        constexpr std::array odd{BlockId::Air, BlockId::Sand, BlockId::Slab};
        input.cells[MeshInput::indexOf(pos)] =
            Cell{random() % 30 == 0 ? odd.at(random() % odd.size()) : BlockId::Stone};
    });
    BlockModels models{GameVersion::Beta173};
    const SectionMesh mesh = meshSection(input, models);
    CHECK(areasOf(mesh.farSolid) == areasOf(mesh.solid));
    CHECK(mesh.farSolid.size() < mesh.solid.size() * 3 / 4);
}

} // namespace tickscope::ui
