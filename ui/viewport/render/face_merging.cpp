#include "ui/viewport/render/face_merging.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <optional>

namespace tickscope::ui {
namespace {

using QuadView = std::span<const Vertex, 4>;

/// Faces merge only if all of this is equal.
struct Look {
    int axis = 0;
    float level = 0;
    bool facesUpTheAxis = false;
    std::uint8_t tile = 0;
    std::uint8_t flags = 0;
    std::array<std::uint8_t, 4> colour{};

    int across() const { return (axis + 1) % 3; }
    int down() const { return (axis + 2) % 3; }
    friend auto operator<=>(const Look&, const Look&) = default;
};

/// The faces of one look, as a bit for each.
struct Sheet {
    std::array<std::uint32_t, Section::size> rows{};
    std::array<Vertex, 4> sample{};
    QVector3D cornerOfSample;
};

QVector3D lowestCornerOf(QuadView quad) {
    const QVector3D first = quad[0].position;
    const QVector3D opposite = quad[2].position;
    return {std::min(first.x(), opposite.x()), std::min(first.y(), opposite.y()), std::min(first.z(), opposite.z())};
}

/// Nothing unless it is a whole square of the section's grid.
std::optional<Look> lookOf(QuadView quad) {
    const QVector3D corner = lowestCornerOf(quad);
    const QVector3D normal =
        QVector3D::crossProduct(quad[1].position - quad[0].position, quad[3].position - quad[0].position);
    for (Look look; look.axis < 3; ++look.axis) {
        const auto isOnGrid = [&](const Vertex& vertex) {
            const auto fits = [&](int along) {
                const float at = vertex.position[along];
                return at == std::floor(at) && at >= 0 && at <= Section::size && at - corner[along] <= 1;
            };
            return vertex.position[look.axis] == corner[look.axis] && fits(look.across()) && fits(look.down());
        };
        if (std::abs(normal[look.axis]) == 1 && std::ranges::all_of(quad, isOnGrid)) {
            return Look{look.axis,        corner[look.axis], normal[look.axis] > 0,
                        quad[0].texel[2], quad[0].texel[3],  std::ranges::max(quad, {}, &Vertex::colour).colour};
        }
    }
    return std::nullopt;
}

void addRectangles(std::vector<Vertex>& merged, const Look& look, Sheet sheet) {
    for (std::size_t top = 0; top < sheet.rows.size(); ++top) {
        while (sheet.rows[top] != 0) {
            const int left = std::countr_zero(sheet.rows[top]);
            const int width = std::countr_one(sheet.rows[top] >> left);
            const std::uint32_t run = ((1U << width) - 1) << left;
            std::size_t bottom = top;
            for (; bottom < sheet.rows.size() && (sheet.rows[bottom] & run) == run; ++bottom) {
                sheet.rows[bottom] &= ~run;
            }
            for (Vertex vertex : sheet.sample) {
                const QVector3D side = vertex.position - sheet.cornerOfSample;
                vertex.position[look.across()] = static_cast<float>(side[look.across()] > 0 ? left + width : left);
                vertex.position[look.down()] = static_cast<float>(side[look.down()] > 0 ? bottom : top);
                vertex.colour = look.colour;
                merged.push_back(vertex);
            }
        }
    }
}

} // namespace

std::vector<Vertex> withFacesMerged(std::span<const Vertex> vertices) {
    std::vector<Vertex> merged;
    std::map<Look, Sheet> sheets;
    for (; !vertices.empty(); vertices = vertices.subspan(4)) {
        const QuadView quad = vertices.first<4>();
        if (const std::optional<Look> look = lookOf(quad)) {
            Sheet& sheet = sheets[*look];
            std::ranges::copy(quad, sheet.sample.begin());
            const QVector3D corner = sheet.cornerOfSample = lowestCornerOf(quad);
            sheet.rows.at(static_cast<std::size_t>(corner[look->down()])) |=
                1U << static_cast<int>(corner[look->across()]);
        } else {
            merged.insert(merged.end(), quad.begin(), quad.end());
        }
    }
    for (const auto& [look, sheet] : sheets) {
        addRectangles(merged, look, sheet);
    }
    return merged;
}

} // namespace tickscope::ui
