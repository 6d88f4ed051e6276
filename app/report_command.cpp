#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/scenario/save_scenario.h"
#include "core/storage/output_file.h"
#include "core/sync/protocol.h"
#include "ui/display_text.h"
#include "ui/launch.h"
#include "ui/report/forms/report_forms.h"

#include <fmt/core.h>

namespace tickscope::app {
namespace {

ui::Note noteOption(const std::string& text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const std::string_view pin = trimmed(std::string_view(text).substr(0, equals));
    const QString words = ui::qText(text.substr(std::min(equals + 1, text.size())));
    if (const std::optional<TeId> te = pin.starts_with('#') ? parseTeId(pin) : std::nullopt) {
        return {*te, words};
    }
    if (pin.starts_with('#') || pin.starts_with('@')) {
        return {EntityId{static_cast<std::uint32_t>(integerOption("--note", pin.substr(1), 1, clientTeBase))}, words};
    }
    return {cellOption("--note", pin), words};
}

Variation variationOption(const std::string& name) {
    if (const std::optional<Variation> variation = variationNamed(name)) {
        return *variation;
    }
    return namingFile("--against", [&] { return parseGameVersion(name); });
}

/// Its parts are the options' places in the parser.
struct ReportCommand {
    const ScenarioArguments& arguments;
    const std::string& at;
    const std::optional<std::string>& to;
    const std::optional<std::string>& against;
    const std::string& output;
    const std::optional<std::string>& title;
    const std::optional<std::string>& summary;
    const std::optional<std::string>& expected;
    const std::vector<std::string>& notes;
    const bool& leavesScenarioOut;
    const bool& drawsWindow;

    ExitStatus operator()() const {
        const ui::ReportForm form = ui::reportFormFor(output);
        if (against && (to || isSequence(form))) {
            throw InputError("--against shows one moment of two runs, so it takes no --to, GIF or page");
        }
        if (drawsWindow && (form != ui::ReportForm::Png || to || against || title || summary || !notes.empty())) {
            throw InputError("--window draws one moment of the window as it is, into a PNG");
        }
        Scenario scenario = arguments.load(arguments.overridesForWindow());
        checkOutputFile(output);
        Progress progress(scenario.ticks);
        if (drawsWindow) {
            ui::writeWindowPicture({std::move(scenario), arguments.file, at}, output, progress.monitor());
            return ExitStatus::Done;
        }
        const ui::ReportPlan wishes = planOfOptions(scenario);
        ui::ReportFile file;
        ui::withNoDisplay([&] {
            ui::ReportRun run(scenario, progress.monitor());
            file = namingFile(arguments.file, [&] { return makeReport(run, placed(wishes, run), form); });
        });
        writeOutputFile(output, file.bytes.toStdString());
        // Loading has said that already.
        file.omissions.removeAll(ui::qText(rulesNotice(scenario)));
        for (const QString& omission : file.omissions) {
            warn(omission.toStdString());
        }
        for (const QString& line : file.carried) {
            print("{}\n", line.toStdString());
        }
        return ExitStatus::Done;
    }

    ui::ReportPlan planOfOptions(const Scenario& scenario) const {
        ui::ReportPlan plan{.title = ui::qText(title.value_or("")),
                            .summary = ui::qText(summary.value_or("")),
                            .expected = ui::qText(expected.value_or("")),
                            .carriesScenario = !leavesScenarioOut};
        if (against) {
            plan.against = variationOption(*against);
        }
        if (scenario.camera) {
            plan.shot.camera = {.yaw = scenario.camera->yaw, .pitch = scenario.camera->pitch};
        }
        std::ranges::transform(notes, std::back_inserter(plan.shot.notes), noteOption);
        return plan;
    }

    ui::ReportPlan placed(ui::ReportPlan plan, ui::ReportRun& run) const {
        plan.at = run.placeOf(at);
        if (to) {
            plan.to = run.placeOf(*to);
            if (const Moment end = run.momentOf(*plan.to); end < run.momentOf(plan.at)) {
                throw InputError(fmt::format("--to {} lies before --at {}", *to, at));
            }
        }
        return plan;
    }
};

} // namespace

void defineReportCommand(Command& main) {
    Command command = main.subcommand("report", "Write a picture, an issue or a page about a step, with no display");
    command.run(ReportCommand{
        command.scenario(), command.required("--at", "WHERE", "TICK, TICK:PHASE, line:N or finding:KIND"),
        command.optional("--to", "WHERE", "A later step: shows before and after, or ends a GIF or page"),
        command.optional("--against", "VERSION",
                         "Shows another version, tick order, Java or TARDIS protocol beside this one"),
        command.required("-o,--output", "OUT", "The file to write: .png, .md, .zip, .pdf, .gif or .html"),
        command.optional("--title", "TEXT", "In place of the scenario's title"),
        command.optional("--summary", "TEXT", "In place of the scenario's description"),
        command.optional("--expected", "TEXT", "What should have happened"),
        command.repeated("--note", "PIN=TEXT", "Pins a note to a cell, X,Y,Z, a TE, #N, or an entity, @N"),
        command.flag("--no-scenario", "Leave the scenario and its trace out"),
        command.flag("--window", "Draw the whole window instead, with nothing embedded or redacted")});
}

} // namespace tickscope::app
