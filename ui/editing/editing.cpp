#include "ui/editing/editing.h"

#include "ui/display_text.h"
#include "ui/editing/acting.h"
#include "ui/editing/actions_panel.h"
#include "ui/editing/build_dialogs.h"
#include "ui/editing/build_mode.h"
#include "ui/editing/chance.h"
#include "ui/editing/mod_block_dialog.h"
#include "ui/editing/start_lists.h"
#include "ui/editing/target.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <QMenu>
#include <QPushButton>

namespace tickscope::ui {
namespace {

void addWhatIf(MainWindow& window) {
    Controller& controller = window.controller();
    const auto flip = [&controller] {
        Scenario scenario = controller.scenario();
        scenario.settings.postponing = !scenario.settings.postponing;
        const QString text = scenario.settings.postponing ? QObject::tr("go back to the game's rules")
                                                          : QObject::tr("turn postponing off");
        controller.edit(text, std::move(scenario));
    };
    QAction* toggle = window.addCommand(
        {Menu::Game, QObject::tr("&What if TEs were never postponed? (not the game)"), "Alt+0"}, flip);
    toggle->setCheckable(true);

    // It cannot be dismissed, so that no picture of the window passes for the game.
    auto* banner = new Banner(Banner::Tone::Danger);
    banner->setObjectName("whatIf");
    auto* back = new QPushButton(QObject::tr("Back to the game"));
    banner->addWidget(back);
    window.scene().addBanner(banner);
    QObject::connect(back, &QPushButton::clicked, banner, flip);
    controller.watch(banner, Changed::Scenario | Changed::Status, [&controller, toggle, banner] {
        const bool whatIf = !controller.scenario().settings.postponing;
        toggle->setChecked(whatIf);
        banner->setMessage(whatIf ? QObject::tr("NOT THE GAME: what if TEs were never postponed?") : QString());
    });
}

void addDriftWarning(MainWindow& window) {
    auto* banner = new Banner(Banner::Tone::Warning);
    banner->setObjectName("drift");
    window.scene().addBanner(banner);
    window.controller().watch(banner, Changed::Journal, [&controller = window.controller(), banner] {
        const std::vector<std::string>& drifted = controller.debugger().driftedEdits();
        const QString more =
            drifted.size() > 1 ? QObject::tr(" %1 more moved in this tick.").arg(drifted.size() - 1) : QString();
        banner->setMessage(drifted.empty() ? QString() : qText(drifted.front()) + more);
    });
}

void connectScene(MainWindow& window, const BuildMode& building, Acting& acting,
                  const QList<QAction*>& selectionCommands) {
    Controller& controller = window.controller();
    const Viewport* viewport = &window.scene().viewport();
    QObject::connect(viewport, &Viewport::cellPicked, &acting,
                     [&](const CellPick& pick, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
                         if (!building.isOn() &&
                             (button == Qt::MiddleButton || modifiers.testFlag(Qt::ControlModifier))) {
                             controller.select(Selection::of(pick.pos));
                             acting.act(ActionKind::Use);
                         }
                     });
    QObject::connect(viewport, &Viewport::contextMenuRequested, &acting,
                     [&, selectionCommands](QPoint globalPos, std::optional<CellPick> pick, BadgeId marker) {
                         auto* menu = new QMenu(&window);
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         const std::optional<BlockBox> selected = controller.selection().cells;
                         if (marker) {
                             controller.select(Selection::of(marker));
                         } else if (pick && !(building.isOn() && selected && selected->contains(cellOf(*pick)))) {
                             controller.select(Selection::of(cellOf(*pick)));
                         }
                         if (building.isOn()) {
                             building.addEntriesTo(*menu);
                         } else {
                             acting.addEntriesTo(*menu);
                             menu->addSeparator();
                             menu->addActions(selectionCommands);
                         }
                         controller.flush();
                         menu->popup(globalPos);
                     });
}

} // namespace

BuildMode& addEditing(MainWindow& window, const WorldLists& lists, QDockWidget& steps,
                      const QList<QAction*>& selectionCommands) {
    window.menu(Menu::Edit).addSeparator();
    auto* building = new BuildMode(window, steps);
    addStartStateLists(window, *building, lists);
    auto* acting = new Acting(window, *addActionsPanel(window));
    window.addCommand({Menu::Edit, QObject::tr("Scenario &details…"), "Alt+Return"},
                      [&window] { askForDetails(window); });
    window.addCommand({Menu::Edit, QObject::tr("What a &mod's block is taken for…"), "X, F"},
                      [&window] { askAboutModBlock(window); });
    addChance(window, *acting);
    connectScene(window, *building, *acting, selectionCommands);
    addWhatIf(window);
    addDriftWarning(window);
    return *building;
}

} // namespace tickscope::ui
