#include "ui/travel/time_travel.h"

#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"

#include <QMenu>

namespace tickscope::ui {
namespace {

constexpr int ticksLookedAhead = 1000;

/// Gives the timeline the findings of a short run from the start. It takes one slice of work at most.
void lookAheadAfterEdits(MainWindow& window) {
    Controller& controller = window.controller();
    controller.watch(&window, Changed::Scenario, [&controller] {
        controller.glance(
            [](Debugger& debugger, const Monitor&) { debugger.explore(ticksLookedAhead, [](int) { return false; }); });
    });
}

BadgeId badgeIdOf(const Row& row) {
    const std::vector<TextRun> runs = splitAtBadges(row.text());
    return runs.size() > 1 ? runs[1].id : BadgeId();
}

/// A right click on a TE or an entity selects it, and offers what can be done with it. The 3D view's menu has these
/// entries too.
void addSelectionMenu(MainWindow& window, const QList<QAction*>& commands, const QList<ListPanel*>& lists) {
    auto* menu = new QMenu(&window);
    menu->setObjectName("selectionMenu");
    menu->addActions(commands);
    const auto offer = [menu, &controller = window.controller()](const Selection& selection, QPoint where) {
        if (!selection.empty()) {
            controller.select(selection);
            controller.flush();
            menu->popup(where);
        }
    };
    for (const ListPanel* panel : lists) {
        RowList* list = &panel->list();
        list->setContextMenuPolicy(Qt::CustomContextMenu);
        QObject::connect(list, &QWidget::customContextMenuRequested, menu, [offer, list](QPoint point) {
            offer(Selection::of(badgeIdOf(list->rows().row(list->rowAt(point.y())))),
                  list->viewport()->mapToGlobal(point));
        });
    }
}

} // namespace

QList<QAction*> addTimeTravel(MainWindow& window, QList<ListPanel*> lists) {
    lookAheadAfterEdits(window);
    QMenu& menu = window.menu(Menu::Debug);
    QAction* runOn = addContinuing(window);
    menu.addSeparator();
    lists << addFindings(window);
    QAction* why = addHistory(window);
    QAction* follow = addLife(window);
    menu.addSeparator();
    QAction* breakOnSelection = addBreakpoints(window);
    menu.addSeparator();
    QAction* bookmark = addBookmarks(window);
    menu.addSeparator();
    addTimeline(window, bookmark, runOn);
    addSelectionMenu(window, {why, follow, breakOnSelection}, lists);
    return {why, follow, breakOnSelection};
}

} // namespace tickscope::ui
