#include "ui/search/minimising.h"

#include "ui/display_text.h"
#include "ui/widgets/job_dialog.h"

#include <QMessageBox>

namespace tickscope::ui {

void minimiseInBackground(QWidget& parent, Scenario scenario, Goal goal,
                          const std::function<void(std::optional<Minimised>)>& done) {
    const QString title = QObject::tr("Removing all that %1 does not need").arg(qText(goal.text));
    const auto work = [done, scenario = std::move(scenario), goal = std::move(goal)](const JobLink& link) {
        const auto monitor = [&](const ScenarioSize& size) {
            return link.report(QObject::tr("Down to %1").arg(qText(toString(size))));
        };
        std::optional<Minimised> result = minimise(scenario, goal, {.monitor = monitor});
        link.throwIfStopped();
        return [done, result = std::move(result)] { done(result); };
    };
    runWithProgress(parent, title, work, [&parent, done](const QString& failure) {
        done(std::nullopt);
        if (!failure.isEmpty()) {
            auto* box = new QMessageBox(QMessageBox::Warning, QObject::tr("Cannot minimise"), capitalised(failure),
                                        QMessageBox::Ok, &parent);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
}

} // namespace tickscope::ui
