#pragma once

namespace tickscope::ui {

class MainWindow;

/// The command that opens the dialog on the window's cursor.
void addReporting(MainWindow& window);

} // namespace tickscope::ui
