#pragma once

#include "core/debugger/diff.h"
#include "ui/controller.h"

namespace tickscope::ui {

class MainWindow;

/// The right run of the window's comparison.
struct OpenRun {
    Variation variation;
    Place place;
    Selection selection;
};

/// The command that opens the dialog on the window's cursor, and on its comparison if `comparedRun` gives one.
void addReporting(MainWindow& window, const std::function<std::optional<OpenRun>()>& comparedRun);

} // namespace tickscope::ui
