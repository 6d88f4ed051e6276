#pragma once

#include "core/scenario/scenario.h"
#include "ui/viewport/cell_pick.h"

#include <QObject>

#include <functional>

class QAction;
class QActionGroup;
class QDockWidget;
class QMenu;
class QSpinBox;

namespace tickscope::ui {

class Banner;
class BuildPanel;
class Controller;
class MainWindow;
class Viewport;

/// Edits the start state in the 3D view. It holds the cursor at the run's start, and ends when that moves away.
class BuildMode : public QObject {
    Q_OBJECT

public:
    /// `steps` comes forward again when building ends.
    BuildMode(MainWindow& window, QDockWidget& steps);

    bool isOn() const { return m_isOn; }
    void start();
    /// Its commands on the selection.
    void addEntriesTo(QMenu& menu) const;

    struct ListCommands {
        QAction* addEntity = nullptr;
        QAction* editEntity = nullptr;
        QAction* deleteEntity = nullptr;
        QAction* addTick = nullptr;
    };
    /// They join its entries. While an entity is selected, Edit and Delete run theirs.
    void setListCommands(const ListCommands& commands) { m_listCommands = commands; }

private:
    enum class Tool : std::uint8_t { Place, Select, Remove };

    QAction* addCommand(const QString& text, const QString& label, const QString& keys,
                        const std::function<void()>& run);
    void addTools();
    void addSelectionCommands();
    void addGuide();
    void setOn(bool on);
    void setTool(Tool tool);
    void showGhost();
    void showGuide();

    void click(const CellPick& pick, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void select(BlockPos pos, bool extend);
    Cell cellToPlace(Facing clickedFace) const;
    void place(const CellPick& pick);
    void remove(const BlockBox& box);
    void pickUp(BlockPos pos);
    void rotate();
    void rotate(const BlockBox& box);
    void copy(const BlockBox& box) const;
    void paste();
    /// The selection, or else the cell under the pointer. Throws InputError if there is neither.
    BlockBox target() const;
    /// Shows what `work` throws.
    void attempt(const std::function<void()>& work) const;

    MainWindow& m_window;
    Controller& m_controller;
    Viewport& m_viewport;
    BuildPanel* m_panel;
    QDockWidget* m_dock;
    QDockWidget& m_steps;
    QMenu* m_menu = nullptr;
    QAction* m_toggle = nullptr;
    QActionGroup* m_tools;
    QList<QAction*> m_selectionCommands;
    ListCommands m_listCommands;
    /// All but the toggle, which are off while the mode is.
    QList<QAction*> m_commands;
    Banner* m_guide;
    QSpinBox* m_gridLevel;

    bool m_isOn = false;
    Tool m_tool = Tool::Place;
    std::optional<CellPick> m_hovered;
    /// Where the cursor was when building began.
    Place m_placeLeft;
};

} // namespace tickscope::ui
