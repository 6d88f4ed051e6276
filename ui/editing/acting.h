#pragma once

#include "core/debugger/stepping/branches.h"
#include "ui/viewport/cell_pick.h"

#include <QObject>

class QAction;
class QDockWidget;
class QMenu;

namespace tickscope::ui {

class Controller;
class MainWindow;

/// An action on the cell, with arguments that start from what it holds at the cursor.
Action proposedAction(const Controller& controller, ActionKind kind, BlockPos pos);

/// The commands that do an action at the cursor, each of which forks or extends a branch.
class Acting : public QObject {
public:
    /// `actionsPanel` comes forward to show a new branch.
    Acting(MainWindow& window, QDockWidget& actionsPanel);

    /// Its commands, which act on the selection.
    void addEntriesTo(QMenu& menu) const;
    /// On the selection. It asks for whatever else it needs.
    void act(ActionKind kind);
    /// Goes over to the new branch that a task makes, and says so. `text` completes "Undo ...".
    void take(const QString& text, const std::function<Fork(const Debugger&)>& makeFork);

private:
    void fork(const Action& action);

    MainWindow& m_window;
    QDockWidget& m_actionsPanel;
    QMenu* m_menu;
    QAction* m_actsMidCall = nullptr;
    /// What a player's next click starts from.
    std::optional<CellPick> m_lastPick;
    std::optional<ItemKind> m_lastHeld;
};

} // namespace tickscope::ui
