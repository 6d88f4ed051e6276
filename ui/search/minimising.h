#pragma once

#include "core/debugger/search/minimise.h"

class QWidget;

namespace tickscope::ui {

/// Minimises on a thread of its own, and returns at once. If that takes a while, a dialog over `parent` shows how far
/// it has got and can cancel it. `done` runs on the window's thread with the result, or with nothing if the work was
/// cancelled or has failed, which a message box then explains. It does not run if `parent` is gone by then.
void minimiseInBackground(QWidget& parent, Scenario scenario, Goal goal,
                          std::function<void(std::optional<Minimised>)> done);

} // namespace tickscope::ui
