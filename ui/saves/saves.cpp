#include "ui/saves/saves.h"

#include "core/scenario/save_scenario.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/saves/box_dialogs.h"
#include "ui/saves/doctor.h"
#include "ui/saves/entity_layer.h"
#include "ui/saves/map_page.h"
#include "ui/saves/save_panel.h"
#include "ui/saves/world_link_dialog.h"
#include "ui/widgets/banner.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace tickscope::ui {
namespace {

class Saves : public QObject {
public:
    explicit Saves(MainWindow& window)
        : QObject(&window), m_window(window), m_session(new SaveSession(window)), m_page(new MapPage(*m_session)),
          m_doctor(new Doctor(window, *m_session)),
          m_panel(new SavePanel(window.controller(), *m_session, m_doctor->actions())),
          m_notice(new Banner(Banner::Tone::Warning)) {
        m_page->hide();
        window.centre().addWidget(m_page);
        m_notice->setObjectName("rules");
        m_notice->addDismissButton();
        window.scene().addBanner(m_notice);
        addCommands();
        m_dock = window.addPanel("save", m_panel, DockPlace::Left, "F6", false);

        connect(m_page, &MapPage::simulated, this, [this] { showMap(false); });
        connect(m_page, &MapPage::cutRequested, this, [this] { openCutDialog(m_window, *m_session, chosenBox()); });
        connect(m_page, &MapPage::listingRequested, this,
                [this](SaveListing listing) { raisePanel().showListing(listing); });
        connect(m_page, &MapPage::repairRequested, m_doctor->actions().front(), &QAction::trigger);
        connect(m_doctor, &Doctor::asking, this, [this] { raisePanel().clearSearch(); });
        connect(m_session, &SaveSession::mapWanted, this, [this] { showMap(true); });
        addOrderBanner();
        connect(m_session, &SaveSession::saveChanged, this, [this] { followSave(); });
        window.controller().watch(this, Changed::Scenario, [this] { showNotice(); });
        window.controller().watch(this, Changed::Cursor, [this] { followCursor(); });
        enableCommands();
        // Later, when the window has restored its layout.
        QMetaObject::invokeMethod(this, [this] { followSave(); }, Qt::QueuedConnection);
    }

private:
    void addCommands() {
        QMenu& file = m_window.menu(Menu::File);
        QAction* openWorld = m_window.addCommand(
            {.menu = Menu::File, .text = tr("Open a &world…"), .keys = "Ctrl+Shift+O", .worksOnPages = true}, [this] {
                if (const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Open a world's folder"));
                    !folder.isEmpty()) {
                    m_window.open(folder);
                }
            });
        const QList<QAction*> entries = file.actions();
        file.insertAction(*std::ranges::find_if(entries, [](const QAction* entry) { return entry->menu() != nullptr; }),
                          openWorld);
        m_window.addCommand({Menu::File, tr("&Export this moment…"), "Ctrl+P"},
                            [this] { openExportDialog(m_window, *m_session, selectedBox()); });
        m_window.addCommand({Menu::File, tr("C&ut out a scenario…"), "Ctrl+Shift+P"},
                            [this] { openCutDialog(m_window, *m_session, chosenBox()); });
        m_window.addCommand({Menu::Edit, tr("Refer to a &world…"), "Z, W"},
                            [this] { askAboutWorldLink(m_window, *m_session); });

        m_window.menu(Menu::View).addSeparator();
        m_mapAction = m_window.addCommand({Menu::View, tr("&Map of the save"), "F4", "map"},
                                          [this] { showMap(m_page->isHidden()); });
        m_mapAction->setCheckable(true);
        m_mapAction->setIconText(tr("Map"));
        auto* button = new QToolButton;
        button->setDefaultAction(m_mapAction);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFont(uiFont(12));
        button->setFixedHeight(24);
        button->setAutoRaise(true);
        m_panel->addHeaderWidget(button);
        QWidget* entities = addEntityLayer(m_window.controller(), m_window.scene().viewport());
        m_window.addToggle({Menu::View, tr("Mobs and other entities that do not run"), "Ctrl+Shift+N"}, "view/entities",
                           true, [entities](bool on) { entities->setVisible(on); });
        m_needingSave = {m_window.addCommand({Menu::View, tr("Go to a position in the save"), "Ctrl+Shift+G"},
                                             [this] {
                                                 showMap(true);
                                                 m_page->focusPositionField();
                                             }),
                         m_window.addCommand({Menu::View, tr("Find in the save"), "Ctrl+Shift+F"},
                                             [this] { raisePanel().focusSearch(); })};
    }

    void addOrderBanner() {
        auto* banner = new Banner(Banner::Tone::Warning);
        auto* other = new QPushButton;
        banner->setObjectName("order");
        banner->addWidget(other);
        banner->addDismissButton();
        m_window.scene().addBanner(banner);
        connect(other, &QPushButton::clicked, m_session, &SaveSession::reopenInOtherOrder);
        connect(m_session, &SaveSession::saveChanged, banner, [this, banner, other] {
            const std::optional<NibbleOrder> order = m_session->doubtfulOrder();
            const bool isMcEdit = order == NibbleOrder::McEdit;
            other->setText(tr("Read as %1's").arg(isMcEdit ? "WorldEdit" : "MCEdit"));
            banner->setMessage(order ? tr("MCEdit and WorldEdit store ids above 255 differently, and both ways fit "
                                          "this file. It is read as %1's.")
                                           .arg(isMcEdit ? "MCEdit" : "WorldEdit")
                                     : QString());
        });
    }

    std::optional<BlockBox> selectedBox() const {
        const std::optional<BlockBox>& cells = m_window.controller().selection().cells;
        return cells && cells->min != cells->max ? cells : std::nullopt;
    }

    std::optional<BlockBox> chosenBox() const {
        return m_page->isHidden() ? selectedBox() : m_page->map().chosenArea();
    }

    SavePanel& raisePanel() {
        m_dock->show();
        m_dock->raise();
        return *m_panel;
    }

    void enableCommands() {
        m_mapAction->setEnabled(m_session->save() != nullptr);
        for (QAction* action : m_needingSave) {
            action->setEnabled(m_session->save() != nullptr);
        }
    }

    /// A world opens on its map, unless it was opened at some step. A schematic is simulated whole, and needs none.
    void followSave() {
        const Save* save = m_session->save();
        const bool atStart = m_window.controller().debugger().atStart();
        enableCommands();
        m_dock->setVisible(save != nullptr);
        if (save != nullptr && atStart) {
            raisePanel();
        }
        showMap(save != nullptr && !save->bounds && atStart);
    }

    /// Steps show in 3D.
    void followCursor() {
        const Debugger& debugger = m_window.controller().debugger();
        if (std::exchange(m_cursor, debugger.cursor()) != debugger.cursor() && !debugger.atStart()) {
            showMap(false);
        }
    }

    void showMap(bool show) {
        m_mapAction->setChecked(show);
        if (show != m_page->isHidden()) {
            return;
        }
        QSplitter& centre = m_window.centre();
        for (int index = 0; index < centre.count(); ++index) {
            centre.widget(index)->setVisible((centre.widget(index) == m_page) == show);
        }
        // The run's panels say nothing about the map, and the save's list needs their room.
        show ? m_window.setPanelsAside(*this, {"save", "inspector"}) : m_window.bringPanelsBack(*this);
        m_dock->setVisible(m_session->save() != nullptr && (show || !m_dock->isHidden()));
        show ? m_page->setFocus() : m_window.scene().setFocus();
    }

    /// Once dismissed, it comes back only when it has something else to say.
    void showNotice() {
        if (const QString text = qText(rulesNotice(m_window.controller().scenario()));
            std::exchange(m_noticeText, text) != text) {
            m_notice->setMessage(text);
        }
    }

    MainWindow& m_window;
    SaveSession* m_session;
    MapPage* m_page;
    Doctor* m_doctor;
    SavePanel* m_panel;
    Banner* m_notice;
    QString m_noticeText;
    QDockWidget* m_dock = nullptr;
    QAction* m_mapAction = nullptr;
    std::vector<QAction*> m_needingSave;
    Moment m_cursor;
};

} // namespace

void addSaves(MainWindow& window) {
    new Saves(window);
}

} // namespace tickscope::ui
