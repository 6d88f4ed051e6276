#pragma once

#include "core/light/light_section.h"
#include "ui/viewport/blocks/block_models.h"

#include <array>
#include <cstdint>
#include <vector>

namespace tickscope::ui {

/// As resources/shaders/blocks.vert reads it.
struct Vertex {
    /// In blocks from the section's lowest corner.
    QVector3D position;
    /// Across and down the tile from 0 to 128, the tile's number, and flags: 1 for a face that shows chunk
    /// borders, 2 for an unloaded chunk, 4 for a tile of the user's.
    std::array<std::uint8_t, 4> texel;
    std::array<std::uint8_t, 4> colour;
};

/// Four vertices for each quad.
struct SectionMesh {
    std::vector<Vertex> solid;
    /// The solid faces that look down. They are half of a flat world, and a camera above them sees none.
    std::vector<Vertex> undersides;
    /// Those with holes. They are apart because a shader that can discard is much slower without a graphics card.
    std::vector<Vertex> cutOut;
    /// Those that only a camera nearby can see; see Depths.
    std::vector<Vertex> deep;
    std::vector<Vertex> seeThrough;
    /// `solid` and `seeThrough` again; see withFacesMerged.
    std::vector<Vertex> farSolid;
    std::vector<Vertex> farSeeThrough;
    float highestUnderside = 0;

    static constexpr std::array parts{&SectionMesh::solid, &SectionMesh::undersides, &SectionMesh::cutOut,
                                      &SectionMesh::deep, &SectionMesh::seeThrough};
};

/// Everything that a section's mesh depends on: its cells and one layer of its neighbours'.
struct MeshInput {
    static constexpr int side = Section::size + 2;

    /// Takes coordinates from -1 to 16.
    static constexpr std::size_t indexOf(BlockPos pos) {
        const int index = ((pos.y + 1) * side + pos.z + 1) * side + pos.x + 1;
        return static_cast<std::size_t>(index);
    }

    std::array<Cell, std::size_t{side} * side * side> cells{};
    std::array<bool, std::size_t{side} * side * side> deep{};
    /// Empty for even light.
    std::vector<Light> light;
    /// With positions counted from the section's corner.
    std::vector<SceneMovingBlock> moving;
    bool unloaded = false;
    bool xRay = false;

    friend bool operator==(const MeshInput&, const MeshInput&) = default;
};

/// Leaves out the faces that neighbours hide, and darkens the others towards inner corners.
SectionMesh meshSection(const MeshInput& input, BlockModels& models);

struct LitEntity {
    SceneEntity entity;
    /// Empty for even light.
    std::optional<Light> light;

    friend bool operator==(const LitEntity&, const LitEntity&) = default;
};

/// With positions counted from `corner`.
SectionMesh meshEntities(std::span<const LitEntity> entities, BlockPos corner, BlockModels& models);

} // namespace tickscope::ui
