#pragma once

#include "core/debugger/debugger.h"
#include "ui/viewport/scene_content.h"

namespace tickscope::ui {

/// Adds the entities at the cursor with their markers, how the step moved them, and the explosion that it is part of.
void addEntities(SceneContent& scene, const Debugger& debugger);

} // namespace tickscope::ui
