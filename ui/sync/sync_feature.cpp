#include "ui/sync/sync_feature.h"

#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/controls.h"

#include <QDockWidget>
#include <QEvent>
#include <QMenu>
#include <QSplitter>
#include <QTimer>

namespace tickscope::ui {
namespace {

/// Opens the panels of the TARDIS Manager and of the client for a scenario that has one, and closes them for one that
/// has none. In between they are the user's to open and close.
class SyncRevealer : public QObject {
public:
    struct Docks {
        QDockWidget* undoList;
        /// The first is brought forward.
        QList<QDockWidget*> opened;
        QList<QDockWidget*> onRequest;
    };

    SyncRevealer(MainWindow& window, StandardPanels standard, Docks docks)
        : QObject(&window), m_window(window), m_standard(std::move(standard)), m_docks(std::move(docks)) {
        window.installEventFilter(this);
        connect(&window.controller(), &Controller::changed, this, [this](Changes changes) {
            if (changes.testFlag(Changed::Scenario)) {
                follow();
            }
        });
    }

protected:
    /// The first resize comes as the window is first shown or drawn, when it has restored its layout.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            m_window.removeEventFilter(this);
            const auto startAnew = [this] {
                m_hadManager = m_hadClient = std::nullopt;
                follow();
            };
            connect(&m_window, &MainWindow::layoutReset, this, startAnew);
            startAnew();
        }
        return false;
    }

private:
    void follow() {
        // While two runs are compared, no panel shows.
        if (m_window.centre().indexOf(&m_window.scene()) < 0) {
            return;
        }
        const Scenario& scenario = m_window.controller().scenario();
        if (const bool hasManager = !scenario.sync.empty(); std::exchange(m_hadManager, hasManager) != hasManager) {
            for (QDockWidget* dock : m_docks.opened + m_docks.onRequest) {
                dock->setVisible(hasManager && m_docks.opened.contains(dock));
            }
            m_standard.steps.raise();
            m_standard.rule.raise();
            // The tabs of docks that have just been shown do not exist yet.
            QTimer::singleShot(0, m_docks.opened.front(), &QWidget::raise);
        }
        if (const bool hasClient = scenario.settings.client.has_value();
            std::exchange(m_hadClient, hasClient) != hasClient) {
            m_docks.undoList->setVisible(hasClient);
            if (hasClient) {
                m_docks.undoList->raise();
                m_window.resizeDocks({m_docks.undoList}, {m_window.height() * 2 / 5}, Qt::Vertical);
            }
        }
    }

    MainWindow& m_window;
    StandardPanels m_standard;
    Docks m_docks;
    std::optional<bool> m_hadManager;
    std::optional<bool> m_hadClient;
};

void addButtonFor(QAction* action, const QString& icon, Panel* panel) {
    QToolButton* button = iconButton(icon, action->iconText());
    button->setToolTip(action->toolTip());
    panel->addHeaderWidget(button);
    QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
}

} // namespace

void addSync(MainWindow& window, const StandardPanels& standard) {
    Controller& controller = window.controller();
    window.menu(Menu::Game).addSeparator();
    addClient(window);
    window.menu(Menu::Game).addSeparator();
    QAction* act = window.addCommand({Menu::Game, Panel::tr("&TARDIS action…"), "Ctrl+J", "add"},
                                     [&window] { askForSyncAction(window); });
    QAction* compare = window.addCommand({Menu::Game, Panel::tr("Compare TARDIS &protocols…"), "Ctrl+Shift+J", "plot"},
                                         [&window] { compareProtocols(window); });
    Panel* manager = makeManagerPanel(controller);
    Panel* traffic = makeTrafficPanel(controller);
    addButtonFor(act, "add", manager);
    addButtonFor(compare, "plot", traffic);

    window.menu(Menu::Panels).addSeparator();
    const auto add = [&](const QString& name, Panel* panel, DockPlace place, int key) {
        return window.addPanel(name, panel, place, QString("Z, %1").arg(key), false);
    };
    QDockWidget* managerDock = add("tardisManager", manager, DockPlace::UpperRight, 1);
    QDockWidget* copies = add("tardisCopies", makeCopiesPanel(controller), DockPlace::LowerRight, 2);
    QDockWidget* packets = add("tardisPackets", makePacketsPanel(controller), DockPlace::LowerLeft, 3);
    QDockWidget* sequence = add("sequence", makeSequencePanel(controller), DockPlace::Left, 4);
    QDockWidget* trafficDock = add("traffic", traffic, DockPlace::UpperRight, 5);
    QDockWidget* undoList = add("undoList", makeUndoPanel(controller), DockPlace::LowerLeft, 6);
    new SyncRevealer(window, standard, {undoList, {copies, managerDock, sequence}, {packets, trafficDock}});
}

} // namespace tickscope::ui
