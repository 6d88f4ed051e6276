#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/travel/history_model.h"
#include "ui/travel/subject.h"
#include "ui/travel/time_travel.h"

#include <QDockWidget>

namespace tickscope::ui {

QAction* addHistory(MainWindow& window) {
    Controller& controller = window.controller();
    auto* model = new HistoryModel(controller);
    QDockWidget* dock = window.addPanel("history", new ListPanel(Panel::tr("Why is this here?"), model),
                                        DockPlace::Left, "Shift+Y", false);
    QObject::connect(dock, &QDockWidget::visibilityChanged, model, &HistoryModel::setInView);
    return window.addCommand({Menu::Debug, Panel::tr("Wh&y is this here?"), "Y", "history"}, [=, &controller] {
        controller.select(subjectOf(controller));
        dock->show();
        dock->raise();
        model->complete();
    });
}

} // namespace tickscope::ui
