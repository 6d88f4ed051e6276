#pragma once

#include "core/debugger/diff.h"

#include <QString>

namespace tickscope::ui {

class MainWindow;

using ShowBeside = std::function<void(const OtherScenario&)>;

/// A scenario can run beside the window's own. A trace or a save cannot, so a dialog tells how the run differs from it.
void compareWithFile(MainWindow& window, const QString& path, const ShowBeside& showBeside);
void askToCompareWithFile(MainWindow& window, const ShowBeside& showBeside);

} // namespace tickscope::ui
