#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/export.h"
#include "core/scenario/save_scenario.h"
#include "core/scenario/simulation.h"
#include "core/scenario/start_state.h"
#include "core/storage/save.h"

namespace tickscope::app {

namespace {

using Export = std::function<void(const RunMoment&)>;

void exportAt(const std::string& file, const Scenario& scenario, std::string_view where, const Export& write) {
    // The end of a tick takes neither a recording nor findings.
    if (const std::optional<long long> tick = parseInteger(where); tick >= 0 && tick <= scenario.ticks) {
        Simulation simulation(scenario);
        simulation.runTo(static_cast<int>(*tick), Progress(scenario.ticks).monitor());
        if (simulation.world().tick() == tick && !simulation.world().hasStopped()) {
            write({simulation.world(), Doubts::of(simulation.game())});
            return;
        }
    }
    // Only one moment is wanted, so no history is kept.
    Debugger debugger(scenario, 0);
    namingFile(file, [&] { seekWhere(debugger, where, Progress(scenario.ticks).monitor()); });
    write(momentToExport(debugger));
}

} // namespace

void defineExportCommand(Command& main) {
    Command command = main.subcommand("export", "Write one moment as a scenario, a schematic or a new save");
    const ScenarioArguments& arguments = command.scenario();
    const auto& where =
        command.optional("--at", "WHERE", "TICK, TICK:PHASE, line:N or finding:KIND; else the start state");
    const std::string& output =
        command.required("-o,--output", "OUT", "NAME.json, NAME.schematic, or a new folder for a save");
    const auto& format = command.optional("--format", "FORMAT",
                                          "scenario, schematic, mcregion, anvil, or whole for a copy of the world with "
                                          "the run's changes; else by OUT and the version");
    const bool& link = command.flag("--link", "Of a save: write a scenario that refers to it, in place of a copy");
    const bool& force = command.forceFlag();
    command.run([&] {
        ScenarioOverrides overrides = arguments.overrides();
        if (link) {
            if (where || format || !normalised(output).ends_with(".json")) {
                throw InputError("--link writes a scenario that starts from the save as it is stored, so it takes no "
                                 "--at or --format, and OUT ends in .json");
            }
            checkOutput(output, force);
            saveScenario(output, linkedScenarioOf(arguments.file, overrides));
            return ExitStatus::Done;
        }
        ExportRequest request{.output = output,
                              .box = overrides.area,
                              .source = arguments.file,
                              .insistsOnVersion = overrides.version.has_value()};
        // Of a scenario, all is run and the area is cut out afterwards.
        overrides.area = isSavePath(arguments.file) ? overrides.area : std::nullopt;
        const Scenario scenario = arguments.load(overrides);
        request.form = format ? static_cast<ExportForm>(indexOfName("format", *format, exportFormNames))
                              : exportFormFor(output, scenario);
        if (request.form == ExportForm::Scenario || request.form == ExportForm::Schematic) {
            checkOutput(output, force);
        }
        const Export write = [&](const RunMoment& moment) {
            std::optional<Progress> progress;
            request.monitor = [&](int percent) {
                return (progress ? *progress : progress.emplace(-1, "writing")).monitor()(percent);
            };
            warn(exportMoment(moment, scenario, request));
        };
        where ? exportAt(arguments.file, scenario, *where, write) : write(startStateOf(scenario));
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
