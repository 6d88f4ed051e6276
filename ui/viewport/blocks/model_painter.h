#pragma once

#include "ui/viewport/blocks/model_builder.h"

#include <QImage>

#include <functional>

namespace tickscope::ui {

/// Draws one block without OpenGL, on nothing. `project` maps a point of the model to a pixel's x and y, with z
/// growing away from the eye.
QImage drawModel(const BlockModel& model, QSize size, const std::function<QVector3D(QVector3D)>& project);

} // namespace tickscope::ui
