#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/scenario/save_scenario.h"
#include "core/storage/output_file.h"
#include "core/sync/protocol.h"
#include "ui/display_text.h"
#include "ui/launch.h"
#include "ui/report/forms/report_forms.h"
#include "ui/report/kept_comparison.h"

#include <fmt/format.h>

#include <cmath>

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

ReportPanels panelsOption(std::string_view list) {
    ReportPanels panels;
    for (const std::string_view name : split(list, ',')) {
        const std::optional<ReportPanel> panel = panelNamed(normalised(name));
        if (!panel) {
            throw InputError("--panels: " + unknownNameMessage("panel", name, reportPanelNames));
        }
        panels.insert(*panel);
    }
    return panels;
}

double speedOption(const std::string& text) {
    const double speed = ui::qText(text).toDouble();
    if (std::isnan(speed) || speed < ui::slowestGifSpeed || speed > ui::fastestGifSpeed) {
        throw InputError(fmt::format("--speed: expected a number from {} to {}, but found \"{}\"", ui::slowestGifSpeed,
                                     ui::fastestGifSpeed, text));
    }
    return speed;
}

/// Which of a plan's two runs has that name.
ReportSide sideOption(std::string_view option, const std::string& name, const Scenario& scenario,
                      const std::optional<Variation>& against) {
    if (!against) {
        throw InputError(fmt::format("{}: it names a run, {}, which needs --against", option, name));
    }
    const std::optional<Variation> named = variationNamed(name);
    if (named != against && named != ui::ownChoiceFor(scenario, *against)) {
        throw InputError(fmt::format("{}: the two runs are {} and {}, not {}", option, runName(scenario, *against),
                                     variationName(*against), name));
    }
    return named == against ? ReportSide::Against : ReportSide::Own;
}

/// It takes the place of a note that the scenario has on the same thing.
void addNoteOption(ui::ReportPlan& plan, const std::string& text, const Scenario& scenario, std::size_t keptNotes) {
    const std::size_t colon = text.substr(0, text.find('=')).find(':');
    ui::Note note = noteOption(colon == std::string::npos ? text : text.substr(colon + 1));
    if (colon != std::string::npos) {
        note.side = sideOption("--note", text.substr(0, colon), scenario, plan.against);
    }
    std::vector<ui::Note>& notes = plan.shot.notes;
    const auto kept = std::span(notes).first(keptNotes);
    const auto same = std::ranges::find_if(
        kept, [&](const ui::Note& other) { return other.pin == note.pin && other.side == note.side; });
    if (same != kept.end()) {
        *same = note;
    } else if (notes.size() == maxReportNotes) {
        throw InputError(fmt::format("--note: a report has at most {} notes", maxReportNotes));
    } else {
        notes.push_back(note);
    }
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
    const std::optional<std::string>& actual;
    const std::vector<std::string>& notes;
    const std::optional<std::string>& faultIn;
    const std::optional<std::string>& panels;
    const std::optional<std::string>& speed;
    const bool& showsAllSteps;
    const bool& leavesScenarioOut;
    const bool& drawsWindow;

    ExitStatus operator()() const {
        const ui::ReportForm form = ui::reportFormFor(output);
        checkOptionsFor(form);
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
            file = namingFile(arguments.file, [&] { return reportOf(run, wishes, form); });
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

    void checkOptionsFor(ui::ReportForm form) const {
        if (against && form != ui::ReportForm::Gif && (to || form == ui::ReportForm::Html)) {
            throw InputError("--against shows one moment of two runs, or a GIF of them, so it takes no page, and --to "
                             "only with a GIF");
        }
        if ((speed || showsAllSteps) && form != ui::ReportForm::Gif) {
            throw InputError("--speed and --all-steps are for a GIF");
        }
        if (drawsWindow && (form != ui::ReportForm::Png || to || against || title || summary || actual || panels ||
                            faultIn || !notes.empty())) {
            throw InputError("--window draws one moment of the window as it is, into a PNG");
        }
    }

    /// The scenario's own words, notes, marks and panels hold, but the options alone say which moments and runs show.
    ui::ReportPlan planOfOptions(const Scenario& scenario) const {
        ui::ReportPlan plan = ui::keptPlanOf(scenario);
        const std::optional<Variation> kept =
            std::exchange(plan.against, against ? std::optional(variationOption(*against)) : std::nullopt);
        plan.to.reset();
        if (faultIn) {
            plan.faulty = sideOption("--fault-in", *faultIn, scenario, plan.against);
        } else if (plan.against != kept) {
            plan.faulty.reset();
        }
        for (const auto& [text, option] : {std::pair(&plan.title, &title), std::pair(&plan.summary, &summary),
                                           std::pair(&plan.expected, &expected), std::pair(&plan.actual, &actual)}) {
            *text = ui::qText(option->value_or(text->toStdString()));
        }
        if (panels) {
            plan.shot.panels = panelsOption(*panels);
        }
        if (scenario.camera) {
            plan.shot.camera = {.yaw = scenario.camera->yaw, .pitch = scenario.camera->pitch};
        }
        plan.carriesScenario = !leavesScenarioOut;
        plan.showsAllSteps = showsAllSteps;
        plan.speed = speed ? speedOption(*speed) : 1;
        return plan;
    }

    ui::ReportPlan placed(ui::ReportPlan plan, ui::ReportRun& run) const {
        try {
            plan.at = run.placeOf(at);
        } catch (const InputError&) {
            // The step may be a finding that only the other run has.
            if (!plan.against || plan.faulty == ReportSide::Own) {
                throw;
            }
            plan.againstAt = plan.at = run.otherRun(*plan.against).placeOf(at);
            plan.faulty = ReportSide::Against;
        }
        return plan;
    }

    /// `--to` and the notes are read as of the run that has the fault.
    ui::ReportFile reportOf(ui::ReportRun& given, const ui::ReportPlan& wishes, ui::ReportForm form) const {
        ui::ReportRun::Aim aim = given.aimed(placed(wishes, given));
        ui::ReportPlan& plan = aim.plan;
        if (to) {
            plan.to = aim.run.placeOf(*to);
            if (const Moment end = aim.run.momentOf(*plan.to); end < aim.run.momentOf(plan.at)) {
                throw InputError(fmt::format("--to {} lies before --at {}", *to, at));
            }
        }
        for (const std::string& note : notes) {
            addNoteOption(plan, note, aim.run.scenario(), wishes.shot.notes.size());
        }
        return makeReport(aim.run, plan, form);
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
        command.optional("--actual", "TEXT", "What happened"),
        command.repeated("--note", "PIN=TEXT",
                         "Pins a note to a cell, X,Y,Z, a TE, #N, or an entity, @N. VERSION:PIN names one of two runs"),
        command.optional("--fault-in", "VERSION", "Which of the two runs has the fault, if the findings do not tell"),
        command.optional("--panels", "LIST",
                         fmt::format("The panels to show, of {}", fmt::join(reportPanelNames, ","))),
        command.optional("--speed", "N", "How fast a GIF plays, from 0.25 to 4"),
        command.flag("--all-steps", "A GIF shows every step, not only the key steps"),
        command.flag("--no-scenario", "Leave the scenario and its trace out"),
        command.flag("--window", "Draw the whole window instead, with nothing embedded or redacted")});
}

} // namespace tickscope::app
