#pragma once

namespace tickscope::ui {

class Controller;
class MainWindow;
class Panel;
struct StandardPanels;

/// The panels and commands of the client and of the TARDIS Manager.
void addSync(MainWindow& window, const StandardPanels& standard);

// Its parts.

/// The switch, the connection and the views.
void addClient(MainWindow& window);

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
