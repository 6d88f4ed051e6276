#pragma once

#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/saved_camera.h"
#include "ui/viewport/viewport.h"

namespace tickscope::ui {

/// The scenario with the window's camera and cursor, as a file keeps it.
inline Scenario scenarioToKeep(const MainWindow& window) {
    Scenario scenario = window.controller().scenario();
    scenario.camera = savedCameraOf(window.scene().viewport().cameraPose());
    scenario.cursor = window.controller().debugger().place();
    return scenario;
}

} // namespace tickscope::ui
