#pragma once

#include "ui/controller.h"
#include "ui/viewport/scene_content.h"

namespace tickscope::ui {

/// What the 3D view shows of one side's world at the debugger's cursor.
SceneContent sceneAtCursor(const Debugger& debugger, const Selection& selection = {}, Side side = Side::Server);

/// The blocks by which to name and draw its cells: 1.8's for a save newer than 1.2.5.
BlockSet shownBlocksOf(const Scenario& scenario);

} // namespace tickscope::ui
