#include "ui/viewport/render/mesh_changes.h"

#include <algorithm>
#include <cstring>

namespace tickscope::ui {
namespace {

/// With more changed sections, comparing them takes longer than drawing everything.
constexpr std::size_t mostCompared = 16;

/// A quad's four vertices.
using QuadData = const Vertex*;

bool isBefore(QuadData a, QuadData b) {
    return std::memcmp(static_cast<const void*>(a), static_cast<const void*>(b), 4 * sizeof(Vertex)) < 0;
}

std::vector<QuadData> sortedQuads(const SectionMeshes& meshes, BlockPos origin) {
    std::vector<QuadData> quads;
    if (const auto entry = meshes.find(origin); entry != meshes.end()) {
        const SectionMesh& mesh = *entry->second;
        for (const auto part : SectionMesh::parts) {
            const std::vector<Vertex>* vertices = &(mesh.*part);
            for (std::size_t first = 0; first < vertices->size(); first += 4) {
                quads.push_back(&(*vertices)[first]);
            }
        }
    }
    std::ranges::sort(quads, isBefore);
    return quads;
}

} // namespace

QRectF changedArea(const SectionMeshes& before, const SectionMeshes& after, const Camera& camera) {
    SectionMeshes changed;
    std::ranges::set_symmetric_difference(before, after, std::inserter(changed, changed.end()));
    if (changed.size() > mostCompared) {
        return camera.view();
    }
    QRectF area;
    for (const auto& [origin, mesh] : changed) {
        std::vector<QuadData> quads;
        std::ranges::set_symmetric_difference(sortedQuads(before, origin), sortedQuads(after, origin),
                                              std::back_inserter(quads), isBefore);
        for (const QuadData quad : quads) {
            for (const Vertex& vertex : std::span(quad, 4)) {
                const std::optional<QPointF> point = camera.project(camera.cornerOf(origin) + vertex.position);
                area |= point ? QRectF(*point - QPointF(2, 2), QSizeF(4, 4)) : camera.view();
            }
        }
    }
    return area & camera.view();
}

} // namespace tickscope::ui
