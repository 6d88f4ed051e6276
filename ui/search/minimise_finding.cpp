#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/search/minimising.h"
#include "ui/search/search_feature.h"

namespace tickscope::ui {

void minimiseToFinding(MainWindow& window, const Finding& finding) {
    const Scenario& scenario = window.controller().scenario();
    minimiseInBackground(
        window, scenario, Goal::of(finding), [&window, before = scenario](const std::optional<Minimised>& result) {
            Controller& controller = window.controller();
            // An edit can slip in before the dialog shows.
            if (result && controller.scenario() == before) {
                controller.edit(QObject::tr("minimise"), result->scenario, result->hit.place);
                controller.select(Selection::of(result->hit.pos));
                controller.flush();
                window.scene().notify(
                    QObject::tr("Minimised from %1 to %2. Undo brings the rest back.")
                        .arg(qText(toString(sizeOf(before))), qText(toString(sizeOf(result->scenario)))));
            }
        });
}

} // namespace tickscope::ui
