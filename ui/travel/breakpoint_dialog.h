#pragma once

#include "core/scenario/scenario.h"

#include <functional>

class QWidget;

namespace tickscope::ui {

/// Opens a form with a breakpoint's conditions, and returns at once.
void askForBreakpoint(QWidget* parent, const Breakpoint& initial, const BlockSet& blocks,
                      const std::function<void(const Breakpoint&)>& accept);

} // namespace tickscope::ui
