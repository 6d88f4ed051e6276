#pragma once

#include "ui/report/dialog/report_dialog.h"

namespace tickscope::ui {

/// Nothing unless the window shows two different runs side by side.
std::optional<OpenRun> comparedRunOf(const MainWindow& window);

} // namespace tickscope::ui
