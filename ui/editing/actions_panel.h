#pragma once

class QDockWidget;

namespace tickscope::ui {

class MainWindow;

/// The branch chooser, and the selected branch's actions with the commands that change them.
QDockWidget* addActionsPanel(MainWindow& window);

} // namespace tickscope::ui
