#include "ui/viewport/headless.h"

#include <QtGlobal>

namespace tickscope::ui {

void prepareHeadlessRendering() {
    // Qt's "offscreen" platform gets OpenGL from an X server. This one gets it from Mesa, and touches no device.
    qputenv("QT_QPA_PLATFORM", "eglfs");
    qputenv("EGL_PLATFORM", "surfaceless");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    qputenv("QT_QPA_EGLFS_HIDECURSOR", "1");
    qputenv("QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1");
}

} // namespace tickscope::ui
