#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/models/step_model.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/rule_panel.h"
#include "ui/panels/scene_view.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>

namespace tickscope::ui {
namespace {

/// That of the list with the focus, else that of the steps.
void focusFilter(ListPanel& steps) {
    const QWidget* focus = QApplication::focusWidget();
    auto* panel = focus != nullptr ? qobject_cast<ListPanel*>(focus->parentWidget()) : nullptr;
    if (panel == nullptr || panel->filterField() == nullptr) {
        panel = &steps;
    }
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
    panel->filterField()->setFocus();
    panel->filterField()->selectAll();
}

void findStep(MainWindow& window, ListPanel& steps, Direction direction) {
    steps.applyFilter();
    auto& model = static_cast<StepModel&>(steps.list().rows());
    if (!model.isFiltered()) {
        focusFilter(steps);
    } else if (!model.goToMatch(direction)) {
        window.scene().notify(direction == Direction::Forward
                                  ? MainWindow::tr("No later step of this tick passes the filter")
                                  : MainWindow::tr("No earlier step of this tick passes the filter"));
    }
}

} // namespace

StandardPanels addStandardPanels(MainWindow& window) {
    Controller& controller = window.controller();
    QList<ListPanel*> lists;
    const auto addList = [&](const QString& name, ListPanel* panel, DockPlace place, const QString& keys) {
        lists << panel;
        return window.addPanel(name, panel, place, keys);
    };
    ListPanel* steps = makeStepsPanel(controller);
    QDockWidget& stepsDock = *addList("steps", steps, DockPlace::Left, "Ctrl+1");
    QDockWidget& rule = *window.addPanel("rule", new RulePanel(controller), DockPlace::UpperRight, "Ctrl+2");
    addList("inspector", makeInspectorPanel(controller), DockPlace::LowerRight, "Ctrl+3");
    addList("loaded", makeLoadedPanel(controller), DockPlace::Lists, "Ctrl+4");
    addList("postponed", makePostponedPanel(controller), DockPlace::Lists, "Ctrl+5");
    addList("chunkMap", makeChunkMapPanel(controller), DockPlace::Lists, "Ctrl+6");
    addList("syncDeltas", makeSyncDeltaPanel(controller), DockPlace::Lists, "Ctrl+7");

    window.menu(Menu::Edit).addSeparator();
    window.addCommand({Menu::Edit, MainWindow::tr("&Filter a list"), "Ctrl+F", "search"},
                      [steps] { focusFilter(*steps); });
    window.addCommand({Menu::Edit, MainWindow::tr("Find &next step"), "F3"},
                      [&window, steps] { findStep(window, *steps, Direction::Forward); });
    window.addCommand({Menu::Edit, MainWindow::tr("Find &previous step"), "Shift+F3"},
                      [&window, steps] { findStep(window, *steps, Direction::Backward); });
    return {stepsDock, rule, lists};
}

} // namespace tickscope::ui
