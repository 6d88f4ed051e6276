#include "ui/viewport/render/mesher.h"

#include "ui/viewport/blocks/entity_models.h"
#include "ui/viewport/render/face_merging.h"

#include <algorithm>
#include <cmath>

namespace tickscope::ui {
namespace {

constexpr std::uint8_t veilAlpha = 30;

/// How much of a face's red, green and blue shows. Block light is warmer than daylight.
QVector3D colourOf(Light light) {
    const auto brightness = [](float level) { return 0.16F + 0.84F * level * (level + 15) / 450; };
    const QVector3D sky = QVector3D(1, 1, 1) * brightness(light.sky);
    const QVector3D block = QVector3D(1, 0.9F, 0.72F) * brightness(light.block);
    return {std::max(sky.x(), block.x()), std::max(sky.y(), block.y()), std::max(sky.z(), block.z())};
}

Vertex vertexOf(const Quad& quad, std::size_t corner, QVector3D offset, QVector3D colour, int alpha, int flags) {
    const auto byte = [](auto value) { return static_cast<std::uint8_t>(qRound(static_cast<float>(value))); };
    return {offset + quad.corners[corner],
            {byte(quad.texels[corner].x() * 128), byte(quad.texels[corner].y() * 128),
             static_cast<std::uint8_t>(quad.paint.tile), byte(flags | (quad.paint.isUsers ? 4 : 0))},
            {byte(colour.x()), byte(colour.y()), byte(colour.z()), byte(alpha)}};
}

QVector3D tintOf(const Paint& paint) {
    return toVector(BlockPos{qRed(paint.tint), qGreen(paint.tint), qBlue(paint.tint)});
}

class Mesher {
public:
    Mesher(const MeshInput& input, BlockModels& models) : m_input(input), m_models(models) {
        std::ranges::transform(input.cells, m_fills.begin(), [&](Cell cell) { return models.fillOf(cell); });
    }

    SectionMesh run() && {
        BlockBox{{}, {15, 15, 15}}.forEach([&](BlockPos pos) {
            if (!cellAt(pos).isAir()) {
                addBlock(pos);
            }
        });
        for (const SceneMovingBlock& block : m_input.moving) {
            for (const Quad& quad : m_models.moving(block)) {
                addQuad(block.pos, quad, false);
            }
        }
        for (const Vertex& vertex : m_mesh.undersides) {
            m_mesh.highestUnderside = std::max(m_mesh.highestUnderside, vertex.position.y());
        }
        m_mesh.farSolid = withFacesMerged(m_mesh.solid);
        m_mesh.farSeeThrough = withFacesMerged(m_mesh.seeThrough);
        return std::move(m_mesh);
    }

private:
    Cell cellAt(BlockPos pos) const { return m_input.cells[MeshInput::indexOf(pos)]; }
    Fill fillAt(BlockPos pos) const { return m_fills[MeshInput::indexOf(pos)]; }
    bool isOpaque(BlockPos pos) const { return fillAt(pos) == Fill::Opaque; }

    bool isVeiled(BlockPos pos) const { return m_input.xRay && !m_models.isMachinery(cellAt(pos).id()); }

    bool isHidden(BlockPos pos, Facing side) const {
        if (isVeiled(pos + side) && !isVeiled(pos)) {
            return false;
        }
        if (fillAt(pos) != Fill::Merging || fillAt(pos + side) != Fill::Merging) {
            return isOpaque(pos + side);
        }
        return m_models.look(cellAt(pos)).side.tile == m_models.look(cellAt(pos + side)).side.tile;
    }

    void addBlock(BlockPos pos) {
        const Cell cell = cellAt(pos);
        const bool buried = std::ranges::all_of(allFacings, [&](Facing side) { return isOpaque(pos + side); });
        const bool xRayed = m_input.xRay && !isVeiled(pos);
        if ((buried && !xRayed) ||
            (cell.id() == BlockId::MovingBlock &&
             std::ranges::find(m_input.moving, pos, &SceneMovingBlock::pos) != m_input.moving.end())) {
            return;
        }
        for (const Quad& quad : m_models.of(cell, [&](BlockPos offset) { return cellAt(pos + offset); })) {
            if (!quad.onBoundary || !isHidden(pos, *quad.facing)) {
                addQuad(pos, quad, quad.facing && !quad.paint.glows && !m_input.xRay);
            }
        }
    }

    /// A slab or stair holds no light, so as in the game it takes that of its brightest neighbour.
    QVector3D lightOn(BlockPos pos, BlockPos front) const {
        Light light = m_input.light[MeshInput::indexOf(front)];
        if (light == Light{} && !cellAt(front).isAir()) {
            const auto brighten = [&](BlockPos from) {
                const Light there = m_input.light[MeshInput::indexOf(from)];
                light.sky = std::max<int>(light.sky, there.sky) & 15;
                light.block = std::max<int>(light.block, there.block) & 15;
            };
            for (const Facing side : allFacings) {
                brighten(BlockBox{{-1, -1, -1}, {16, 16, 16}}.contains(front + side) ? front + side : pos);
            }
        }
        return colourOf(light);
    }

    std::vector<Vertex>& partFor(const Quad& quad, bool isDeep, bool veiled) {
        if (veiled || qAlpha(quad.paint.tint) < 255) {
            return m_mesh.seeThrough;
        }
        if (isDeep && !m_input.xRay) {
            return m_mesh.deep;
        }
        if (m_models.hasHoles(quad.paint)) {
            return m_mesh.cutOut;
        }
        return quad.facing == Facing::Down ? m_mesh.undersides : m_mesh.solid;
    }

    /// How much of the sky a point of a face sees, judged by the blocks around the cell in front of the face.
    float openness(BlockPos front, Facing facing, QVector3D point) const {
        const int first = (static_cast<int>(axisOf(facing)) + 1) % 3;
        const int second = (first + 1) % 3;
        const auto step = [](int axis, int side) {
            return BlockPos{int{axis == 0}, int{axis == 1}, int{axis == 2}} * (2 * side - 1);
        };
        const auto atCorner = [&](int u, int v) {
            static constexpr std::array brightness{1.0F, 0.82F, 0.68F, 0.56F};
            const bool a = isOpaque(front + step(first, u));
            const bool b = isOpaque(front + step(second, v));
            const bool between = (a && b) || isOpaque(front + step(first, u) + step(second, v));
            return brightness[std::size_t{a} + std::size_t{b} + std::size_t{between}];
        };
        const float u = std::clamp(point[first], 0.0F, 1.0F);
        const float v = std::clamp(point[second], 0.0F, 1.0F);
        const auto alongFirst = [&](int side) { return atCorner(0, side) * (1 - u) + atCorner(1, side) * u; };
        return (v < 1 ? alongFirst(0) * (1 - v) : 0) + (v > 0 ? alongFirst(1) * v : 0);
    }

    void addQuad(BlockPos pos, const Quad& quad, bool occluded) {
        const BlockPos front = quad.onBoundary ? pos + *quad.facing : pos;
        const bool isDeep = m_input.deep[MeshInput::indexOf(front)];
        const bool veiled = isVeiled(pos);
        if (veiled && isDeep) {
            return;
        }
        std::array<float, 4> light{};
        light.fill(quad.shade());
        for (std::size_t i = 0; occluded && i < 4; ++i) {
            light[i] *= openness(front, *quad.facing, quad.corners[i]);
        }
        QVector3D colour = tintOf(quad.paint);
        if (!m_input.light.empty() && !quad.paint.glows && !m_input.xRay) {
            colour *= lightOn(pos, front);
        }
        const bool showsBorders = occluded && quad.facing == Facing::Up && isOpaque(pos);
        const int flags = (showsBorders ? 1 : 0) | (m_input.unloaded ? 2 : 0);
        std::vector<Vertex>& vertices = partFor(quad, isDeep, veiled);
        // Splitting the quad along its darker diagonal spreads a corner's shadow evenly.
        const std::size_t start = light[0] + light[2] > light[1] + light[3] ? 1 : 0;
        for (std::size_t n = 0; n < 4; ++n) {
            const std::size_t i = (start + n) % 4;
            vertices.push_back(vertexOf(quad, i, toVector(pos), colour * light[i],
                                        veiled ? veilAlpha : qAlpha(quad.paint.tint), flags));
        }
    }

    const MeshInput& m_input;
    BlockModels& m_models;
    std::array<Fill, std::tuple_size_v<decltype(MeshInput::cells)>> m_fills{};
    SectionMesh m_mesh;
};

} // namespace

SectionMesh meshSection(const MeshInput& input, BlockModels& models) {
    return Mesher(input, models).run();
}

SectionMesh meshEntities(std::span<const LitEntity> entities, BlockPos corner, BlockModels& models) {
    SectionMesh mesh;
    for (const auto& [entity, light] : entities) {
        const QVector3D offset = toVector(entity.feet - Vec3::cornerOf(corner));
        for (const Quad& quad : modelOf(entity, models)) {
            const int alpha = qAlpha(quad.paint.tint);
            const QVector3D shade = (light && !quad.paint.glows ? colourOf(*light) : QVector3D(1, 1, 1)) * quad.shade();
            std::vector<Vertex>& part = alpha < 255                   ? mesh.seeThrough
                                        : models.hasHoles(quad.paint) ? mesh.cutOut
                                                                      : mesh.solid;
            for (std::size_t i = 0; i < 4; ++i) {
                part.push_back(vertexOf(quad, i, offset, tintOf(quad.paint) * shade, alpha, 0));
            }
        }
    }
    mesh.farSolid = mesh.solid;
    mesh.farSeeThrough = mesh.seeThrough;
    return mesh;
}

} // namespace tickscope::ui
