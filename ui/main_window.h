#pragma once

#include "ui/controller.h"
#include "ui/widgets/job_dialog.h"

#include <QKeySequence>
#include <QMainWindow>

#include <map>

class QSettings;
class QSplitter;
class QToolButton;

namespace tickscope::ui {

class Panel;
class SceneView;

enum class Menu : std::uint8_t { File, Examples, Lessons, Edit, Step, Debug, Game, View, Panels, Tools, Help };

/// The toolbar's parts, from left to right.
enum class ToolGroup : std::uint8_t { Stepping, Running, Tools, Game };

/// Where a panel lies in the default layout.
enum class DockPlace : std::uint8_t {
    Left,
    LowerLeft,
    UpperRight,
    LowerRight, ///< Panels that share one of these first four places become tabs.
    Lists       ///< Side by side, below the 3D view.
};

/// A menu entry with its keys.
struct Command {
    Menu menu = Menu::Tools;
    QString text;
    /// In Qt's portable spelling, several apart by "; ".
    QString keys;
    /// A name for lineIcon.
    QString icon;
    /// Other commands leave the menus while a page covers the debugger.
    bool worksOnPages = false;
};

/// The frame of the window: menus, toolbar, docks and the scene. All that it can do is added by the features that
/// Workbench lists, through this class's public functions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    Controller& controller() const { return m_controller; }
    SceneView& scene() const { return *m_scene; }
    /// Holds the scene, and whatever is put beside it.
    QSplitter& centre() const { return *m_centre; }

    /// A menu shows once it has an entry.
    QMenu& menu(Menu menu) const;
    QAction* addCommand(const Command& command, const std::function<void()>& run);
    /// Calls `apply` now and at each change. The state is remembered under `settingKey`, unless that is empty.
    QAction* addToggle(const Command& command, const QString& settingKey, bool byDefault,
                       const std::function<void(bool)>& apply);
    /// With a label, the button shows it beside the icon.
    void addTool(ToolGroup group, QAction* action, const QString& label = {});
    void addTool(ToolGroup group, QWidget* widget);
    /// A muted word before the next tool. Like the labels of buttons, a narrow window leaves it out.
    void addToolLabel(ToolGroup group, const QString& text);
    void addToolSeparator(ToolGroup group);
    /// `name` identifies it in the remembered layout. It gets an entry in the Panels menu, with these keys.
    QDockWidget* addPanel(const QString& name, Panel* panel, DockPlace place, const QString& keys,
                          bool shownByDefault = true);
    void resetLayout();
    /// Hides all panels but the named ones, for as long as any owner wants that. The user's layout then comes back.
    void setPanelsAside(const QObject& owner, const QStringList& kept = {});
    void bringPanelsBack(const QObject& owner);
    bool hasPanelsAside() const { return !m_keptPanels.empty(); }

    /// Covers all below the menu bar, until another scenario opens. Null uncovers it.
    void showPage(QWidget* page);
    QWidget* page() const { return m_page; }
    /// While a page shows, the title's mark of unsaved changes is its own.
    void setPageModified(bool modified);

    QVariant setting(const QString& key, const QVariant& fallback = {}) const;
    void setSetting(const QString& key, const QVariant& value);

    /// Opens a path or `example:NAME`, or says why not.
    void open(const QString& source);
    /// For what is no scenario. It is asked first, on a job's thread, and returns null if the source is not its own.
    void addOpener(std::function<Finish(const QString&)> opener) { m_openers.push_back(std::move(opener)); }
    /// See runWithProgress. A failure is shown as an error.
    void runJob(const QString& title, FinishedWork work);
    /// A guard is asked before the scenario is replaced or the window closes, and may refuse.
    void addDiscardGuard(std::function<bool()> guard) { m_discardGuards.push_back(std::move(guard)); }
    bool mayDiscard() const;

    /// In a dialog, as plain text. It returns at once.
    void showError(const QString& message);
    /// The whole window as it is at the cursor. It need never have been shown.
    QImage picture();

signals:
    /// The window is about to close, and no guard has refused.
    void closing();
    void pageChanged();
    /// Only the panels that show by default are open now.
    void layoutReset();

protected:
    MainWindow(Controller& controller, QSettings* settings);
    /// Once every feature is there: takes the remembered size and layout, or else this size and the default.
    void arrange(QSize size);

    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Docked {
        QDockWidget* dock;
        DockPlace place;
        bool shownByDefault;
    };

    void createBars();
    void showTitle();
    void showMenus();
    void fitPage();
    void fitTools();
    void hidePanelsAside();

    Controller& m_controller;
    QSettings* m_settings;
    QSplitter* m_centre;
    SceneView* m_scene;
    QToolBar* m_toolBar = nullptr;
    std::map<Menu, QMenu*> m_menus;
    /// Hidden actions that mark where each group ends.
    std::map<ToolGroup, QAction*> m_groupEnds;
    QList<QToolButton*> m_labelledTools;
    QList<QAction*> m_toolLabels;
    std::vector<Docked> m_docks;
    std::map<const QObject*, QStringList> m_keptPanels;
    /// The user's own, while panels are set aside.
    QByteArray m_layout;
    std::vector<std::function<bool()>> m_discardGuards;
    std::vector<std::function<Finish(const QString&)>> m_openers;
    QWidget* m_page = nullptr;
    bool m_isPageModified = false;
    QList<QAction*> m_debuggerCommands;
};

} // namespace tickscope::ui
