#pragma once

class QWidget;

namespace tickscope::ui {

/// Sets Qt up to draw, OpenGL included, with no display. Call it before constructing QApplication.
/// Widgets can then be grabbed, but must never be shown.
void prepareHeadlessRendering();

/// For a window with layouts, before it is grabbed with no display.
void prepareToGrab(QWidget& window);

} // namespace tickscope::ui
