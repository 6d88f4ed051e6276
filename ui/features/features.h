#pragma once

#include <QList>

class QDockWidget;

namespace tickscope::ui {

class ListPanel;
class MainWindow;

// Each adds its own commands, tool buttons and panels. One that has state keeps it in a child object of the window.

void addFileOpening(MainWindow& window);
void addScreenshots(MainWindow& window);
void addUndo(MainWindow& window);
void addStepping(MainWindow& window);
void addPlayback(MainWindow& window);
void addGameChoice(MainWindow& window);
void addViewCommands(MainWindow& window);
void addTerrainView(MainWindow& window);
struct StandardPanels {
    QDockWidget& steps;
    QDockWidget& rule;
    /// The panels that have rows.
    QList<ListPanel*> lists;
};
StandardPanels addStandardPanels(MainWindow& window);
struct WorldLists {
    ListPanel& entities;
    ListPanel& scheduledTicks;
};
WorldLists addWorldLists(MainWindow& window);
/// The banner and the command that show the rest of a save, beyond its chosen area.
void addChosenArea(MainWindow& window);
void addComparing(MainWindow& window);
void addHelp(MainWindow& window);

/// For a window that was given no file. It stays until another scenario opens, or is dismissed for good.
void addFirstHint(MainWindow& window);

} // namespace tickscope::ui
