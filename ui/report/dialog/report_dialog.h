#pragma once

namespace tickscope::ui {

class MainWindow;

/// Opens the dialog on the window's cursor, and returns at once.
void openReportDialog(MainWindow& window);

} // namespace tickscope::ui
