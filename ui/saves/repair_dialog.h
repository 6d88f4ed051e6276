#pragma once

#include <QString>

class QWidget;

namespace tickscope::ui {

class MainWindow;
class SaveSession;

/// Shows what a repair of the session's save would do, and writes the mended copy. It returns at once.
void openRepairDialog(MainWindow& window, const SaveSession& session);

/// Asks for an earlier copy of the save. Empty if the user cancels.
QString chooseBackup(QWidget& parent, const SaveSession& session);

} // namespace tickscope::ui
