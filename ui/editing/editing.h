#pragma once

#include <QString>

namespace tickscope::ui {

class MainWindow;
struct WorldLists;

/// New, Save and Save as; the question before changes are discarded; the offer to reload a file that changed on disk.
void addSaving(MainWindow& window);
/// Build mode, acting at the cursor, the Actions panel, the scenario's details and the what-if switch.
void addEditing(MainWindow& window, const WorldLists& lists);
/// Keeps a copy of unsaved changes to the scenario and the lesson in `folder`, and offers those that a window which was
/// killed left there. Returns whether it has any to offer.
bool addRecovery(MainWindow& window, const QString& folder);

} // namespace tickscope::ui
