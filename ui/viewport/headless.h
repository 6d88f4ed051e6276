#pragma once

namespace tickscope::ui {

/// Sets Qt up to draw, OpenGL included, with no display. Call it before constructing QApplication.
/// Widgets can then be grabbed, but must never be shown.
void prepareHeadlessRendering();

} // namespace tickscope::ui
