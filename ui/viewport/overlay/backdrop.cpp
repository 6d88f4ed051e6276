#include "ui/viewport/overlay/backdrop.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <array>

namespace tickscope::ui {
namespace {

constexpr int fadeSteps = 20;

/// Lines `pitch` blocks apart that fade out towards the rim of a disc under the camera's target.
void paintGrid(QPainter& painter, const Backdrop& backdrop, int pitch, float radius, const QColor& colour) {
    const Camera& camera = backdrop.camera;
    const QVector3D corner = camera.cornerOf(
        {qFloor(camera.pose().x / pitch) * pitch, backdrop.groundLevel, qFloor(camera.pose().z / pitch) * pitch});
    const int reach = qCeil(radius / static_cast<float>(pitch));
    std::array<QList<QLineF>, fadeSteps> rings;
    for (const int across : {0, 2}) {
        for (int line = -reach; line <= reach + 1; ++line) {
            QVector3D from(0, corner.y(), 0);
            from[across] = corner[across] + static_cast<float>(line * pitch);
            QVector3D to = from;
            const auto chord = [&](int ring) {
                const float ringRadius = radius * static_cast<float>(ring) / fadeSteps;
                return std::sqrt(std::max(0.0F, ringRadius * ringRadius - from[across] * from[across]));
            };
            for (int ring = 0; ring < fadeSteps; ++ring) {
                for (const float side : {-1.0F, 1.0F}) {
                    from[2 - across] = side * chord(ring);
                    to[2 - across] = side * chord(ring + 1);
                    if (const std::optional<QLineF> seen = camera.project(from, to); seen && from != to) {
                        rings[static_cast<std::size_t>(ring)].append(*seen);
                    }
                }
            }
        }
    }
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        const float strength = std::min(1.0F, 1.5F * (1 - static_cast<float>(ring) / fadeSteps));
        painter.setPen(QPen(withAlpha(colour, colour.alphaF() * strength * strength), 0, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(rings[ring]);
    }
}

void paintUnloadedChunk(QPainter& painter, const Backdrop& backdrop, ChunkPos chunk) {
    const Camera& camera = backdrop.camera;
    const Theme& theme = *backdrop.theme;
    const QVector3D corner = camera.cornerOf(chunk.corner() + BlockPos{0, backdrop.groundLevel, 0});
    const auto at = [&](float x, float z) { return corner + QVector3D(x, 0, z); };
    if (!camera.maySee(at(8, 8), 12)) {
        return;
    }
    const QPolygonF outline = camera.project(std::array{at(0, 0), at(16, 0), at(16, 16), at(0, 16)});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.mutedText, 0.14F));
    painter.drawPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(withAlpha(theme.mutedText, 0.45F), 0));
    for (int stripe = 2; stripe < 32; stripe += 2) {
        const auto low = static_cast<float>(std::max(stripe - 16, 0));
        const auto high = static_cast<float>(std::min(stripe, 16));
        painter.drawLine(camera.project(at(low, high), at(high, low)).value_or(QLineF()));
    }
    painter.setPen(QPen(theme.mutedText, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
}

void paintTrackedChunk(QPainter& painter, const Backdrop& backdrop, ChunkPos chunk) {
    const QVector3D corner = backdrop.camera.cornerOf(chunk.corner() + BlockPos{0, backdrop.groundLevel, 0});
    const auto at = [&](float x, float z) { return corner + QVector3D(x, 0, z); };
    if (backdrop.camera.maySee(at(8, 8), 12)) {
        painter.setPen(QPen(backdrop.theme->success, 1.5));
        painter.setBrush(withAlpha(backdrop.theme->success, 0.16F));
        painter.drawPolygon(
            backdrop.camera.project(std::array{at(0.1F, 0.1F), at(15.9F, 0.1F), at(15.9F, 15.9F), at(0.1F, 15.9F)}));
    }
}

} // namespace

void Backdrop::paint(QPainter& painter) const {
    QLinearGradient sky(0, 0, 0, camera.view().height());
    sky.setColorAt(0, theme->sky);
    sky.setColorAt(1, theme->ground);
    painter.fillRect(camera.view(), sky);

    const auto distance = static_cast<float>(camera.pose().distance);
    // Lines that come too close together turn into noise, so they fade away first.
    const auto clarity = [&](int pitch) {
        return std::clamp(static_cast<float>(camera.scaleAt(distance) * pitch - 7) / 14, 0.0F, 1.0F);
    };
    const float radius = std::max(distance * 0.85F, 14.0F);
    if (clarity(1) > 0) {
        paintGrid(painter, *this, 1, radius, withAlpha(theme->mutedText, 0.24F * clarity(1)));
    }
    if (chunkBorders && clarity(16) > 0) {
        paintGrid(painter, *this, 16, radius * 1.3F,
                  withAlpha(theme->accent, (0.2F + 0.35F * clarity(3)) * clarity(16)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChunkPos chunk : trackedChunks) {
        paintTrackedChunk(painter, *this, chunk);
    }
    for (const ChunkPos chunk : unloadedChunks) {
        paintUnloadedChunk(painter, *this, chunk);
    }
}

} // namespace tickscope::ui
