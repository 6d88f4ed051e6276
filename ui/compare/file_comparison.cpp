#include "ui/compare/file_comparison.h"

#include "core/debugger/compare/diff_text.h"
#include "core/scenario/scenario_file.h"
#include "core/storage/save.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/main_window.h"
#include "ui/theme/theme.h"

#include <QFileDialog>
#include <QPlainTextEdit>

namespace tickscope::ui {
namespace {

struct FileDifference {
    std::string text;
    /// Empty if there is no difference.
    std::optional<Moment> moment;
    std::optional<BlockPos> cell;
    std::uint64_t unmodelledSteps = 0;
};

FileDifference differenceFromSave(const Scenario& scenario, const std::string& path, const Monitor& monitor) {
    const Outcome outcome =
        compareEndWithSave(scenario, loadScenario(path, {.version = scenario.settings.version}, monitor), monitor)
            .value_or(Outcome{});
    const bool differs = !outcome.rows.empty();
    return {saveDiffText(outcome, Colours::None), differs ? std::optional(Moment{outcome.tick, noStep}) : std::nullopt,
            differs ? outcome.rows.front().pos : std::nullopt, outcome.unmodelledSteps};
}

FileDifference differenceFromTrace(const Scenario& scenario, const std::string& path, const Monitor& monitor) {
    TraceFile file(path, TraceFile::Layout::Nested);
    const DiffReport report{.names = {std::string(nameOf(scenario.settings.version)), "file"},
                            .trace = diffTrace(scenario, file, {}, monitor).value_or(TraceDiff{})};
    const std::optional<StepDifference>& step = report.trace.step;
    const std::string note = file.version() == scenario.settings.version
                                 ? ""
                                 : "The file is a trace of " + std::string(nameOf(file.version())) + ".\n\n";
    return {note + diffText(report, Colours::None),
            step ? std::optional(step->moment(0)) : std::nullopt,
            {},
            report.trace.unmodelledSteps};
}

void showDifference(MainWindow& window, const QString& name, const FileDifference& difference) {
    auto* dialog = new FormDialog(window, QObject::tr("Compared with %1").arg(name),
                                  difference.moment ? QObject::tr("Go to the difference") : QObject::tr("Done"));
    auto* text = new QPlainTextEdit(
        qText(difference.text) +
        (difference.unmodelledSteps == 0
             ? QString()
             : QObject::tr("\nThe run has unmodelled steps, so the game may differ for that reason.")));
    text->setAccessibleName(QObject::tr("Differences"));
    text->setReadOnly(true);
    text->setFont(codeFont());
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setMinimumSize(760, difference.moment ? 340 : 70);
    dialog->addRow(text);
    dialog->ask([difference, &controller = window.controller()] {
        if (difference.moment) {
            controller.select(difference.cell ? Selection::of(*difference.cell) : Selection{});
            controller.seek(*difference.moment);
        }
    });
}

} // namespace

void compareWithFile(MainWindow& window, const QString& path, const ShowBeside& showBeside) {
    const QString name = QFileInfo(path).fileName();
    window.runJob(QObject::tr("Comparing with %1").arg(name),
                  [=, &window, scenario = window.controller().scenario(),
                   file = path.toStdString()](const JobLink& link) -> Finish {
                      const Monitor monitor = [&](int /*progress*/) { return link.reportOrThrow({}); };
                      if (isScenarioSource(file)) {
                          const OtherScenario other{name.toStdString(),
                                                    std::make_shared<const Scenario>(loadScenario(file, {}, monitor))};
                          return [=] { showBeside(other); };
                      }
                      const FileDifference difference = isSavePath(file) ? differenceFromSave(scenario, file, monitor)
                                                                         : differenceFromTrace(scenario, file, monitor);
                      return [=, &window] { showDifference(window, name, difference); };
                  });
}

void askToCompareWithFile(MainWindow& window, const ShowBeside& showBeside) {
    const QString path = QFileDialog::getOpenFileName(
        &window, QObject::tr("Compare with"), QFileInfo(window.controller().source()).path(),
        QObject::tr(
            "Scenarios, reports, traces and saves (*.json *.png *.trace level.dat *.zip *.schematic);;All files (*)"));
    if (!path.isEmpty()) {
        compareWithFile(window, path, showBeside);
    }
}

} // namespace tickscope::ui
