#pragma once

#include "ui/controller.h"

namespace tickscope::ui {

/// What it stops at: "map-put of #2 at 0,64,0".
QString breakpointText(const Breakpoint& breakpoint);

/// Undoably changes the scenario's breakpoints. `text` completes "Undo ...".
bool editBreakpoints(Controller& controller, const QString& text,
                     const std::function<void(std::vector<Breakpoint>&)>& change);

bool hasBreakpoint(const Scenario& scenario, const Breakpoint& breakpoint);
/// Removes it if it is there and enabled; else enables or adds it.
void toggleBreakpoint(Controller& controller, const Breakpoint& breakpoint);

} // namespace tickscope::ui
