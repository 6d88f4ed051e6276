#pragma once

namespace tickscope::ui {

class Controller;
class MainWindow;
class Panel;
struct StandardPanels;

/// The TARDIS Manager's panels, their layout, and its commands.
void addSync(MainWindow& window, const StandardPanels& standard);

// Its parts.

/// The store, the dirty buffer, the delta queue, the network, the callbacks and the players.
Panel* makeManagerPanel(Controller& controller);
Panel* makeCopiesPanel(Controller& controller);
Panel* makePacketsPanel(Controller& controller);
Panel* makeSequencePanel(Controller& controller);
Panel* makeTrafficPanel(Controller& controller);

/// These open a dialog and return at once.
void askForSyncAction(MainWindow& window);
void compareProtocols(MainWindow& window);

} // namespace tickscope::ui
