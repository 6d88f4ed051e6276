#pragma once

#include "ui/controller.h"
#include "ui/viewport/scene_content.h"

namespace tickscope::ui {

/// What the 3D view shows at the debugger's cursor.
SceneContent sceneAtCursor(const Debugger& debugger, const Selection& selection = {});

} // namespace tickscope::ui
