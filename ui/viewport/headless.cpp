#include "ui/viewport/headless.h"

#include <QGuiApplication>
#include <QLibrary>
#include <QLoggingCategory>
#include <QWidget>

namespace tickscope::ui {

#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)

// These systems always have a display, and only their own platform has OpenGL.
void prepareHeadlessRendering() {
    // A picture must not depend on the screen's scaling.
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
}

#else

namespace {

bool eglStarts() {
    QLibrary egl(QStringLiteral("EGL"), 1);
    const auto getDisplay = reinterpret_cast<void* (*)(void*)>(egl.resolve("eglGetDisplay"));
    const auto initialize = reinterpret_cast<unsigned (*)(void*, int*, int*)>(egl.resolve("eglInitialize"));
    return getDisplay != nullptr && initialize != nullptr && initialize(getDisplay(nullptr), nullptr, nullptr) != 0;
}

} // namespace

void prepareHeadlessRendering() {
    qputenv("EGL_PLATFORM", "surfaceless");
    // Only eglfs has OpenGL with no X server, but it aborts where EGL is broken. The view then says why it is empty.
    qputenv("QT_QPA_PLATFORM", eglStarts() ? "eglfs" : "offscreen");
    // It warns of the screen that it lacks, and these keep it away from the screen and the input devices.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false\nqt.qpa.*=false"));
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    qputenv("QT_QPA_EGLFS_HIDECURSOR", "1");
    qputenv("QT_QPA_ENABLE_TERMINAL_KEYBOARD", "1");
}

#endif

void prepareToGrab(QWidget& window) {
    // A scroll bar that appears while Qt lays the picture out makes it ask for a real window, at which eglfs aborts.
    // So it gets the one kind that needs no screen beforehand.
    if (QGuiApplication::platformName() == "eglfs") {
        const Qt::WindowFlags flags = window.windowFlags();
        window.overrideWindowFlags(Qt::Desktop);
        window.winId();
        window.overrideWindowFlags(flags);
        window.setAttribute(Qt::WA_PaintOnScreen, false);
    }
}

} // namespace tickscope::ui
