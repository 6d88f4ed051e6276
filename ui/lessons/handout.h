#pragma once

#include "core/lesson/lesson.h"

#include <QByteArray>

namespace tickscope::ui {

/// One HTML file that needs nothing else, in which a student steps up to each stop and turns its 3D scene. Every stop
/// must match its run. The monitor hears the number of the stop, and may throw.
QByteArray handoutHtml(const Lesson& lesson, const Monitor& monitor);

} // namespace tickscope::ui
