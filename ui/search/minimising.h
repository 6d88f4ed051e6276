#pragma once

#include "core/debugger/search/minimise.h"

class QWidget;

namespace tickscope::ui {

/// See runWithProgress. `done` gets the result, or nothing if the work was cancelled or has failed, which a message box
/// then explains.
void minimiseInBackground(QWidget& parent, Scenario scenario, Goal goal,
                          const std::function<void(std::optional<Minimised>)>& done);

} // namespace tickscope::ui
