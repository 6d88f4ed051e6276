#include "ui/main_window.h"

#include "core/scenario/scenario_file.h"
#include "ui/display_text.h"
#include "ui/panels/phase_bar.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/panel.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>

namespace tickscope::ui {
namespace {

QToolBar* addFixedBar(QMainWindow& window, const QString& name) {
    QToolBar* bar = window.addToolBar(name);
    bar->setObjectName(name);
    bar->setAccessibleName(name);
    bar->setMovable(false);
    bar->setContentsMargins(4, 0, 6, 1);
    return bar;
}

} // namespace

MainWindow::MainWindow(Controller& controller, QSettings* settings)
    : m_controller(controller), m_settings(settings), m_centre(new QSplitter), m_scene(new SceneView(controller)) {
    m_centre->addWidget(m_scene);
    m_centre->setChildrenCollapsible(false);
    setCentralWidget(m_centre);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    createBars();
}

void MainWindow::arrange(QSize size) {
    showMenus();
    resize(size);
    restoreGeometry(setting("window/geometry").toByteArray());
    fitTools();
    resetLayout();
    restoreState(setting("window/layout").toByteArray());
    m_scene->setFocus();

    m_controller.watch(this, Changed::Scenario | Changed::Status, [this] { showTitle(); });
    m_controller.watch(this, Changed::Document, [this] { showPage(nullptr); });
    connect(&m_controller, &Controller::failed, this, &MainWindow::showError);
}

void MainWindow::createBars() {
    const std::array titles{tr("&File"), tr("E&xamples"), tr("&Lessons"), tr("&Edit"),  tr("&Step"), tr("&Debug"),
                            tr("&Game"), tr("&View"),     tr("&Panels"),  tr("&Tools"), tr("&Help")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        QMenu* menu = menuBar()->addMenu(titles[index]);
        m_menus[static_cast<Menu>(index)] = menu;
    }

    m_toolBar = addFixedBar(*this, "Toolbar");
    for (const ToolGroup group : {ToolGroup::Stepping, ToolGroup::Running, ToolGroup::Tools, ToolGroup::Game}) {
        if (group == ToolGroup::Tools) {
            auto* gap = new QWidget;
            gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            m_toolBar->addWidget(gap);
        }
        m_groupEnds[group] = m_toolBar->addSeparator();
        m_groupEnds[group]->setVisible(false);
    }
    addToolBarBreak();
    addFixedBar(*this, "Phases")->addWidget(new PhaseBar(m_controller));
}

QMenu& MainWindow::menu(Menu menu) const {
    QMenu& found = *m_menus.at(menu);
    found.menuAction()->setVisible(true);
    return found;
}

QAction* MainWindow::addCommand(const Command& command, const std::function<void()>& run) {
    auto* action = new QAction(command.text, this);
    if (!command.keys.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(command.keys));
        action->setToolTip(action->toolTip() + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    }
    if (!command.icon.isEmpty()) {
        action->setIcon(lineIcon(command.icon));
    }
    menu(command.menu).addAction(action);
    // On the window too, so that its keys work while the menu bar is hidden.
    addAction(action);
    if (!command.worksOnPages) {
        m_debuggerCommands.append(action);
    }
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* MainWindow::addToggle(const Command& command, const QString& settingKey, bool byDefault,
                               const std::function<void(bool)>& apply) {
    QAction* action = addCommand(command, [] {});
    action->setCheckable(true);
    action->setChecked(settingKey.isEmpty() ? byDefault : setting(settingKey, byDefault).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [this, settingKey, apply](bool on) {
        if (!settingKey.isEmpty()) {
            setSetting(settingKey, on);
        }
        apply(on);
    });
    return action;
}

void MainWindow::addTool(ToolGroup group, QAction* action, const QString& label) {
    m_toolBar->insertAction(m_groupEnds.at(group), action);
    auto* button = static_cast<QToolButton*>(m_toolBar->widgetForAction(action));
    button->setAccessibleName(action->iconText());
    if (!label.isEmpty()) {
        action->setIconText(label);
        m_labelledTools << button;
    }
}

void MainWindow::addTool(ToolGroup group, QWidget* widget) {
    m_toolBar->insertWidget(m_groupEnds.at(group), widget);
}

void MainWindow::addToolLabel(ToolGroup group, const QString& text) {
    QLabel* label = mutedLabel(text);
    label->setContentsMargins(10, 0, 5, 0);
    m_toolLabels << m_toolBar->insertWidget(m_groupEnds.at(group), label);
}

void MainWindow::fitTools() {
    constexpr int widthForButtonTexts = 1320;
    constexpr int widthForLabels = 1440;
    const bool hasRoom = width() >= widthForButtonTexts;
    for (QToolButton* button : m_labelledTools) {
        button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    for (QAction* label : m_toolLabels) {
        label->setVisible(width() >= widthForLabels);
    }
}

void MainWindow::addToolSeparator(ToolGroup group) {
    m_toolBar->insertSeparator(m_groupEnds.at(group));
}

QDockWidget* MainWindow::addPanel(const QString& name, Panel* panel, DockPlace place, const QString& keys,
                                  bool shownByDefault) {
    auto* dock = new QDockWidget(panel->title(), this);
    dock->setObjectName(name);
    dock->setTitleBarWidget(panel->header());
    dock->setWidget(panel);
    m_docks.push_back({dock, place, shownByDefault});

    QToolButton* close = iconButton("close", tr("Close %1").arg(panel->title()));
    close->setFocusPolicy(Qt::NoFocus);
    panel->addHeaderWidget(close);
    connect(close, &QToolButton::clicked, dock, &QDockWidget::close);

    // The key brings a panel forward, and closes it only if it is in front already.
    QAction* toggle = addCommand({.menu = Menu::Panels, .text = panel->title(), .keys = keys}, [dock, panel] {
        dock->setVisible(dock->visibleRegion().isEmpty());
        dock->raise();
        panel->setFocus();
    });
    toggle->setCheckable(true);
    connect(&menu(Menu::Panels), &QMenu::aboutToShow, toggle, [=] { toggle->setChecked(!dock->isHidden()); });
    return dock;
}

void MainWindow::resetLayout() {
    std::map<DockPlace, QList<QDockWidget*>> docksAt;
    for (const Docked& docked : m_docks) {
        docked.dock->setFloating(false);
        removeDockWidget(docked.dock);
        docksAt[docked.place].append(docked.dock);
    }
    const std::map<DockPlace, Qt::DockWidgetArea> areas{{DockPlace::Left, Qt::LeftDockWidgetArea},
                                                        {DockPlace::LowerLeft, Qt::LeftDockWidgetArea},
                                                        {DockPlace::UpperRight, Qt::RightDockWidgetArea},
                                                        {DockPlace::LowerRight, Qt::RightDockWidgetArea},
                                                        {DockPlace::Lists, Qt::BottomDockWidgetArea}};
    for (const auto& [place, docks] : docksAt) {
        addDockWidget(areas.at(place), docks.first(), Qt::Vertical);
    }
    for (const auto& [place, docks] : docksAt) {
        for (qsizetype index = 1; index < docks.size(); ++index) {
            if (place == DockPlace::Lists) {
                splitDockWidget(docks[index - 1], docks[index], Qt::Horizontal);
            } else {
                tabifyDockWidget(docks[index - 1], docks[index]);
            }
        }
    }
    for (const Docked& docked : m_docks) {
        docked.dock->setVisible(docked.shownByDefault);
    }

    const int side = std::clamp(width() / 4, 240, 480);
    // A laptop's screen has little to spare. Of what a taller one adds, the lists get nearly half.
    const int lists = std::max({100, height() * 21 / 100, 161 + (height() - 768) * 45 / 100});
    const int upperRight = (height() - lists - 100) / 2;
    for (const auto& [place, docks] : docksAt) {
        docks.first()->raise();
        const auto setExtent = [this, &docks](Qt::Orientation orientation, int extent) {
            resizeDocks(docks, QList<int>(docks.size(), extent), orientation);
        };
        if (place == DockPlace::Lists) {
            setExtent(Qt::Horizontal, width() / static_cast<int>(docks.size()));
            setExtent(Qt::Vertical, lists);
        } else {
            setExtent(Qt::Horizontal, side);
            setExtent(Qt::Vertical, place == DockPlace::Left ? 2 * upperRight : upperRight);
        }
    }
    emit layoutReset();
}

void MainWindow::setPanelsAside(const QObject& owner, const QStringList& kept) {
    if (m_keptPanels.empty()) {
        m_layout = saveState();
    }
    m_keptPanels[&owner] = kept;
    hidePanelsAside();
}

void MainWindow::bringPanelsBack(const QObject& owner) {
    if (m_keptPanels.erase(&owner) != 0) {
        restoreState(m_layout);
        hidePanelsAside();
    }
}

void MainWindow::hidePanelsAside() {
    for (const Docked& docked : m_docks) {
        if (std::ranges::any_of(m_keptPanels,
                                [&](const auto& entry) { return !entry.second.contains(docked.dock->objectName()); })) {
            docked.dock->hide();
        }
    }
}

void MainWindow::showPage(QWidget* page) {
    if (page == m_page) {
        return;
    }
    QWidget* const old = std::exchange(m_page, page);
    // What is covered keeps its layout, but takes no focus.
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part == m_centre || part->inherits("QToolBar") || part->inherits("QDockWidget") ||
            part->inherits("QTabBar")) {
            part->setEnabled(page == nullptr);
        }
    }
    for (QAction* command : m_debuggerCommands) {
        command->setVisible(page == nullptr);
    }
    if (page != nullptr) {
        page->setParent(this);
        page->setAutoFillBackground(true);
        connect(page, &QWidget::windowTitleChanged, this, &MainWindow::showTitle, Qt::UniqueConnection);
        page->show();
    }
    fitPage();
    (page != nullptr ? page : m_scene)->setFocus();
    if (old != nullptr) {
        old->hide();
    }
    emit pageChanged();
    showMenus();
    showTitle();
}

void MainWindow::fitPage() {
    if (m_page != nullptr) {
        m_page->setGeometry(rect().adjusted(0, menuBar()->heightForWidth(width()), 0, 0));
        m_page->raise();
    }
    // Qt keeps the grips between the panels on top of everything, where they would swallow a page's clicks.
    for (QWidget* grip : findChildren<QWidget*>("qt_qmainwindow_extended_splitter", Qt::FindDirectChildrenOnly)) {
        grip->setAttribute(Qt::WA_TransparentForMouseEvents, m_page != nullptr);
    }
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    fitTools();
    fitPage();
}

void MainWindow::showMenus() {
    for (const auto& [which, menu] : m_menus) {
        const bool opensThings = which == Menu::File || which == Menu::Examples || which == Menu::Lessons;
        const bool hasCommand = std::ranges::any_of(menu->actions(), [](const QAction* action) {
            return action->isVisible() && !action->shortcut().isEmpty();
        });
        menu->menuAction()->setVisible(m_page == nullptr || opensThings ? !menu->isEmpty() : hasCommand);
    }
}

QVariant MainWindow::setting(const QString& key, const QVariant& fallback) const {
    return m_settings != nullptr ? m_settings->value(key, fallback) : fallback;
}

void MainWindow::setSetting(const QString& key, const QVariant& value) {
    if (m_settings != nullptr) {
        m_settings->setValue(key, value);
    }
}

void MainWindow::open(const QString& source) {
    const QString title = tr("Opening %1").arg(QFileInfo(QDir::cleanPath(source)).fileName());
    runJob(title, [this, source, openers = m_openers](const JobLink& link) {
        Finish finish;
        for (const auto& opener : openers) {
            finish = finish ? finish : opener(source);
        }
        if (!finish) {
            finish = [this, source,
                      scenario = loadScenario(source.toStdString(), {.startsSmall = true}, readingMonitor(link))] {
                if (mayDiscard()) {
                    m_controller.open(scenario, source);
                }
            };
        }
        link.throwIfStopped();
        return finish;
    });
}

void MainWindow::runJob(const QString& title, FinishedWork work) {
    runWithProgress(*this, title, std::move(work), [this](const QString& failure) {
        if (!failure.isEmpty()) {
            showError(failure);
        }
    });
}

bool MainWindow::mayDiscard() const {
    return std::ranges::all_of(m_discardGuards, [](const auto& guard) { return guard(); });
}

void MainWindow::showError(const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Tickscope", {}, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QImage MainWindow::picture() {
    m_controller.flush();
    return grab().toImage();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_controller.stop();
    if (!mayDiscard()) {
        event->ignore();
        return;
    }
    setSetting("window/geometry", saveGeometry());
    setSetting("window/layout", m_keptPanels.empty() ? saveState() : m_layout);
    emit closing();
}

void MainWindow::showTitle() {
    QString title = m_page != nullptr ? m_page->windowTitle() : m_scene->title();
    // Qt takes "[*]" for the place of the modified mark, and a doubled one for itself.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*] – Tickscope");
    setWindowModified(m_page != nullptr ? m_isPageModified : m_controller.isModified());
}

void MainWindow::setPageModified(bool modified) {
    m_isPageModified = modified;
    showTitle();
}

} // namespace tickscope::ui
