#pragma once

#include "core/blocks/geometry.h"
#include "ui/viewport/camera_pose.h"

#include <QLineF>
#include <QMatrix4x4>
#include <QPolygonF>
#include <QVector3D>

#include <optional>
#include <span>

namespace tickscope::ui {

/// A pose seen through a view of some size. Its points are measured from the camera's target, in blocks, which keeps
/// floats exact enough anywhere in the world.
class Camera {
public:
    Camera(const CameraPose& pose, QSizeF size);

    const CameraPose& pose() const { return m_pose; }
    QRectF view() const { return {QPointF(), m_size}; }
    QVector3D eye() const { return m_back * static_cast<float>(m_pose.distance); }
    /// The chunk that holds the target.
    ChunkPos chunk() const;

    QVector3D cornerOf(BlockPos pos) const {
        return {static_cast<float>(pos.x - m_pose.x), static_cast<float>(pos.y - m_pose.y),
                static_cast<float>(pos.z - m_pose.z)};
    }
    QVector3D placeOf(const Vec3& point) const {
        return {static_cast<float>(point.x - m_pose.x), static_cast<float>(point.y - m_pose.y),
                static_cast<float>(point.z - m_pose.z)};
    }
    QVector3D centreOf(BlockPos pos) const { return cornerOf(pos) + QVector3D(0.5, 0.5, 0.5); }

    /// A direction as right, up and towards the eye.
    QVector3D turned(QVector3D direction) const {
        return {QVector3D::dotProduct(direction, m_right), QVector3D::dotProduct(direction, m_up),
                QVector3D::dotProduct(direction, m_back)};
    }
    float depthOf(QVector3D point) const {
        return static_cast<float>(m_pose.distance) - QVector3D::dotProduct(point, m_back);
    }
    /// How many pixels a block spans at that depth.
    qreal scaleAt(float depth) const { return m_focalLength / depth; }

    /// Nothing for what lies behind the camera.
    std::optional<QPointF> project(QVector3D point) const;
    std::optional<QLineF> project(QVector3D from, QVector3D to) const;
    QPolygonF project(std::span<const QVector3D> outline) const;
    /// The same camera, except that maySee and matrixFrom cover only that part of its view.
    Camera cropped(const QRectF& part) const;
    /// False only if the whole ball is out of view.
    bool maySee(QVector3D centre, float radius) const;
    /// The direction from the eye through a pixel.
    QVector3D rayThrough(QPointF point) const;
    /// To OpenGL's clip space, from blocks counted from `origin`.
    QMatrix4x4 matrixFrom(BlockPos origin) const;

    /// The scene follows a drag by that many pixels.
    CameraPose orbited(QPointF drag) const;
    CameraPose panned(QPointF drag) const;
    /// Turns the way of the drag, about the eye.
    CameraPose lookedAround(QPointF drag) const;
    /// Moves by so many blocks to the right, straight up, and along the line of sight.
    CameraPose flown(QVector3D way) const;
    /// Multiplies the distance, keeping what is at `point` in place.
    CameraPose zoomed(double factor, QPointF point) const;
    /// From the same direction, with room for markers.
    CameraPose framing(const BlockBox& box) const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    float nearDepth() const { return static_cast<float>(m_pose.distance) / 50; }
    CameraPose shifted(QVector3D shift) const;
    QPointF pixelOf(QVector3D point) const;
    /// The cropped part as the slopes of the rays along its edges, with y pointing down.
    QRectF slopes() const;
    /// Where the line from a point in front to one behind leaves the view.
    QVector3D clipped(QVector3D front, QVector3D behind) const;

    CameraPose m_pose;
    QSizeF m_size;
    QRectF m_part;
    qreal m_focalLength;
    QVector3D m_back;
    QVector3D m_right;
    QVector3D m_up;
};

} // namespace tickscope::ui
