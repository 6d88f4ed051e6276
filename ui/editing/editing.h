#pragma once

#include <QList>

#include <functional>

class QAction;
class QDockWidget;

namespace tickscope::ui {

class BuildMode;
class Document;
class MainWindow;
struct WorldLists;

/// New, Save and Save as; the question before changes are discarded; the offer to reload a file that changed on disk.
Document& addSaving(MainWindow& window, std::function<void()> afterNew);
/// Build mode, acting at the cursor, the Actions panel, the scenario's details and the what-if switch.
/// The 3D view's menu offers `selectionCommands` too.
BuildMode& addEditing(MainWindow& window, const WorldLists& lists, QDockWidget& steps,
                      const QList<QAction*>& selectionCommands);
/// See Workbench::startRecovery.
bool addRecovery(MainWindow& window, const QString& folder, const QList<Document*>& documents);

} // namespace tickscope::ui
