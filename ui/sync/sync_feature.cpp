#include "ui/sync/sync_feature.h"

#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

#include <QDockWidget>
#include <QEvent>
#include <QMenu>

namespace tickscope::ui {
namespace {

/// Swaps three of the lower lists for the TARDIS Manager's panels, by itself when a scenario has TARDISes.
class SyncLayout : public QObject {
public:
    SyncLayout(MainWindow& window, StandardPanels standard, QList<QDockWidget*> lists, QList<QDockWidget*> tabs)
        : QObject(&window), m_window(window), m_standard(std::move(standard)), m_lists(std::move(lists)),
          m_tabs(std::move(tabs)) {
        window.installEventFilter(this);
        connect(&window.controller(), &Controller::changed, this, [this](Changes changes) {
            if (changes.testFlag(Changed::Document) ||
                (changes.testFlag(Changed::Scenario) && hasManager() != m_hadManager)) {
                followScenario();
            }
        });
    }

    bool isShown() const { return !m_lists.front()->isHidden(); }

    void show(bool shown) {
        if (shown == isShown()) {
            return;
        }
        const QList<QDockWidget*>& replaced = m_standard.besideLoaded;
        for (QDockWidget* dock : shown ? replaced : m_lists + m_tabs) {
            dock->hide();
        }
        for (QDockWidget* dock : shown ? m_lists + m_tabs : replaced) {
            dock->show();
        }
        m_standard.steps.raise();
        m_standard.rule.raise();
        const QList<QDockWidget*> row = QList{&m_standard.loaded} + (shown ? m_lists : replaced);
        m_window.resizeDocks(row, QList<int>(row.size(), m_window.width() / static_cast<int>(row.size())),
                             Qt::Horizontal);
    }

protected:
    /// The first resize comes as the window is first shown or drawn, when it has restored its layout.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            m_window.removeEventFilter(this);
            followScenario();
        }
        return false;
    }

private:
    bool hasManager() const { return !m_window.controller().scenario().sync.empty(); }

    void followScenario() {
        m_hadManager = hasManager();
        show(m_hadManager);
    }

    MainWindow& m_window;
    StandardPanels m_standard;
    QList<QDockWidget*> m_lists;
    QList<QDockWidget*> m_tabs;
    bool m_hadManager = false;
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
    QAction* act = window.addCommand({Menu::Game, Panel::tr("&TARDIS action…"), "Ctrl+J", "add"},
                                     [&window] { askForSyncAction(window); });
    QAction* compare = window.addCommand({Menu::Game, Panel::tr("Compare TARDIS &protocols…"), "Ctrl+Shift+J", "plot"},
                                         [&window] { compareProtocols(window); });
    Panel* manager = makeManagerPanel(controller);
    Panel* traffic = makeTrafficPanel(controller);
    addButtonFor(act, "add", manager);
    addButtonFor(compare, "plot", traffic);

    window.menu(Menu::Panels).addSeparator();
    const QList lists{window.addPanel("manager", manager, DockPlace::Lists, "Z, 1", false),
                      window.addPanel("copies", makeCopiesPanel(controller), DockPlace::Lists, "Z, 2", false),
                      window.addPanel("packets", makePacketsPanel(controller), DockPlace::Lists, "Z, 3", false)};
    const QList tabs{window.addPanel("sequence", makeSequencePanel(controller), DockPlace::Left, "Z, 4", false),
                     window.addPanel("traffic", traffic, DockPlace::UpperRight, "Z, 5", false)};
    auto* layout = new SyncLayout(window, standard, lists, tabs);
    QAction* toggle = window.addCommand({Menu::Panels, Panel::tr("S&ync layout"), "Z, 0"},
                                        [layout] { layout->show(!layout->isShown()); });
    toggle->setCheckable(true);
    QObject::connect(&window.menu(Menu::Panels), &QMenu::aboutToShow, toggle,
                     [=] { toggle->setChecked(layout->isShown()); });
}

} // namespace tickscope::ui
