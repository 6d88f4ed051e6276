#pragma once

#include "ui/theme/theme.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/scene_content.h"

class QPainter;

namespace tickscope::ui {

/// The world's axes as the camera sees them, and where north is. Top right.
void paintAxes(QPainter& painter, const Camera& camera, const Theme& theme);

/// What the markers' shapes mean. Top left, and only where there are markers.
void paintLegend(QPainter& painter, const QRectF& view, const SceneContent& content, const Theme& theme);

/// One quiet line each, stacked from the bottom right corner.
void paintNotes(QPainter& painter, const QRectF& view, const QStringList& notes, const Theme& theme);

/// Says why the view shows no blocks.
void paintProblem(QPainter& painter, const QRectF& view, const QString& problem, const Theme& theme);

} // namespace tickscope::ui
