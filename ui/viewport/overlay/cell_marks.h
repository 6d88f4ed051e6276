#pragma once

#include "ui/viewport/blocks/model_builder.h"
#include "ui/viewport/camera.h"

class QPainter;
class QPen;

namespace tickscope::ui {

inline Aabb spaceOf(const BlockBox& box) {
    return {Vec3::cornerOf(box.min), Vec3::cornerOf(box.max) + Vec3::all(1)};
}

/// The edges of a box of cells, showing through walls. Those at its back are fainter.
void paintOutline(QPainter& painter, const Camera& camera, const BlockBox& box, const QPen& pen);
void paintOutline(QPainter& painter, const Camera& camera, const Aabb& box, const QPen& pen);

/// A rim and a wash of colour on one face of a cell.
void paintFace(QPainter& painter, const Camera& camera, BlockPos pos, Facing face, const QColor& colour);

/// A see-through block. It is drawn without OpenGL, so that following the pointer renders nothing again.
void paintGhost(QPainter& painter, const Camera& camera, BlockPos pos, const BlockModel& model);

} // namespace tickscope::ui
