#include "ui/viewport/camera.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace tickscope::ui {
namespace {

constexpr float fieldOfView = 32;
constexpr float flyingFieldOfView = 64;
constexpr double nearestDistance = 2;
constexpr double furthestDistance = 4000;
constexpr double worldEdge = 30'000'000;

QVector3D towardsEye(const CameraPose& pose) {
    const auto yaw = static_cast<float>(qDegreesToRadians(pose.yaw));
    const auto pitch = static_cast<float>(qDegreesToRadians(pose.pitch));
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

} // namespace

Camera::Camera(const CameraPose& pose, QSizeF size)
    : m_pose(pose), m_size(size.expandedTo({1, 1})), m_part(view()),
      m_focalLength(m_size.height() / 2 /
                    std::tan(qDegreesToRadians((pose.flying ? flyingFieldOfView : fieldOfView) / 2))),
      m_back(towardsEye(pose)), m_right(towardsEye({.yaw = pose.yaw + 90, .pitch = 0})),
      m_up(QVector3D::crossProduct(m_back, m_right)) {}

ChunkPos Camera::chunk() const {
    return ChunkPos::containing({qFloor(m_pose.x), 0, qFloor(m_pose.z)});
}

QPointF Camera::pixelOf(QVector3D point) const {
    const QVector3D seen = turned(point);
    const qreal scale = scaleAt(static_cast<float>(m_pose.distance) - seen.z());
    return {m_size.width() / 2 + seen.x() * scale, m_size.height() / 2 - seen.y() * scale};
}

QVector3D Camera::clipped(QVector3D front, QVector3D behind) const {
    return front + (behind - front) * ((depthOf(front) - nearDepth()) / (depthOf(front) - depthOf(behind)));
}

std::optional<QPointF> Camera::project(QVector3D point) const {
    return depthOf(point) >= nearDepth() ? std::optional(pixelOf(point)) : std::nullopt;
}

std::optional<QLineF> Camera::project(QVector3D from, QVector3D to) const {
    const std::optional<QPointF> start = project(from);
    const std::optional<QPointF> end = project(to);
    if (!start && !end) {
        return std::nullopt;
    }
    return QLineF(start ? *start : pixelOf(clipped(to, from)), end ? *end : pixelOf(clipped(from, to)));
}

QPolygonF Camera::project(std::span<const QVector3D> outline) const {
    QPolygonF polygon;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        if (const std::optional<QLineF> edge = project(outline[i], outline[(i + 1) % outline.size()])) {
            polygon << edge->p1() << edge->p2();
        }
    }
    return polygon;
}

Camera Camera::cropped(const QRectF& part) const {
    Camera camera = *this;
    camera.m_part = part;
    return camera;
}

QRectF Camera::slopes() const {
    return {(m_part.topLeft() - view().center()) / m_focalLength, m_part.size() / m_focalLength};
}

bool Camera::maySee(QVector3D centre, float radius) const {
    const QVector3D seen = turned(centre);
    const QRectF edges = slopes();
    const auto below = [&](float offset, qreal slope) {
        return offset - slope * depthOf(centre) <= radius * std::hypot(1, slope);
    };
    return below(seen.x(), edges.right()) && below(-seen.x(), -edges.left()) && below(-seen.y(), edges.bottom()) &&
           below(seen.y(), -edges.top());
}

QVector3D Camera::rayThrough(QPointF point) const {
    const QVector2D slope((point - view().center()) / m_focalLength);
    return (m_right * slope.x() - m_up * slope.y() - m_back).normalized();
}

QMatrix4x4 Camera::matrixFrom(BlockPos origin) const {
    QMatrix4x4 matrix;
    const QVector2D lowerLeft(slopes().bottomLeft() * nearDepth());
    const QVector2D upperRight(slopes().topRight() * nearDepth());
    matrix.frustum(lowerLeft.x(), upperRight.x(), -lowerLeft.y(), -upperRight.y(), nearDepth(),
                   static_cast<float>(m_pose.distance + furthestDistance));
    matrix.lookAt(eye(), {}, m_up);
    matrix.translate(cornerOf(origin));
    return matrix;
}

CameraPose Camera::orbited(QPointF drag) const {
    constexpr double degreesPerPixel = 0.35;
    CameraPose pose = m_pose;
    pose.yaw = std::remainder(pose.yaw - drag.x() * degreesPerPixel, 360);
    pose.pitch = std::clamp(pose.pitch + drag.y() * degreesPerPixel, -90.0, 90.0);
    return pose;
}

CameraPose Camera::panned(QPointF drag) const {
    const QVector2D blocks(drag * m_pose.distance / m_focalLength);
    return shifted(m_up * blocks.y() - m_right * blocks.x());
}

CameraPose Camera::lookedAround(QPointF drag) const {
    const Camera turnedAway(orbited(drag / 2), m_size);
    return turnedAway.shifted(eye() - turnedAway.eye());
}

CameraPose Camera::flown(QVector3D way) const {
    return shifted(m_right * way.x() + QVector3D(0, way.y(), 0) - m_back * way.z());
}

CameraPose Camera::shifted(QVector3D shift) const {
    CameraPose pose = m_pose;
    pose.x = std::clamp(pose.x + shift.x(), -worldEdge, worldEdge);
    pose.y = std::clamp(pose.y + shift.y(), -furthestDistance, furthestDistance);
    pose.z = std::clamp(pose.z + shift.z(), -worldEdge, worldEdge);
    return pose;
}

CameraPose Camera::zoomed(double factor, QPointF point) const {
    const double distance = std::clamp(m_pose.distance * factor, nearestDistance, furthestDistance);
    CameraPose pose = panned((point - view().center()) * (distance / m_pose.distance - 1));
    pose.distance = distance;
    return pose;
}

CameraPose Camera::framing(const BlockBox& box) const {
    const BlockPos span = box.max - box.min + BlockPos{1, 1, 1};
    CameraPose pose = m_pose;
    pose.x = box.min.x + span.x / 2.0;
    pose.y = box.min.y + span.y / 2.0;
    pose.z = box.min.z + span.z / 2.0;
    // One block alone should not fill the view.
    pose.distance = 7.5;
    const QSizeF room = (m_size - QSizeF(90, 110)).expandedTo(m_size / 2) * 0.94 / 2;
    BlockBox{{0, 0, 0}, {1, 1, 1}}.forEach([&](BlockPos corner) {
        const auto reach = [](int side, int length) { return static_cast<float>((side - 0.5) * length); };
        const QVector3D seen = turned({reach(corner.x, span.x), reach(corner.y, span.y), reach(corner.z, span.z)});
        const qreal spread = std::max(std::abs(seen.x()) / room.width(), std::abs(seen.y()) / room.height());
        pose.distance = std::max(pose.distance, seen.z() + spread * m_focalLength);
    });
    pose.distance = std::min(pose.distance, furthestDistance);
    return pose;
}

} // namespace tickscope::ui
