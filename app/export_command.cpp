#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/export.h"
#include "core/scenario/start_state.h"
#include "core/storage/save.h"

namespace tickscope::app {

void defineExportCommand(Command& main) {
    Command command = main.subcommand("export", "Write one moment as a scenario, a schematic or a new save");
    const ScenarioArguments& arguments = command.scenario();
    const auto& where =
        command.optional("--at", "WHERE", "TICK, TICK:PHASE, line:N or finding:KIND; else the start state");
    const std::string& output =
        command.required("-o,--output", "OUT", "NAME.json, NAME.schematic, or a new folder for a save");
    const auto& format =
        command.optional("--format", "FORMAT", "scenario, schematic, mcregion or anvil; else by OUT and the version");
    command.run([&] {
        ScenarioOverrides overrides = arguments.overrides();
        ExportRequest request{.output = output, .box = overrides.area, .source = arguments.file};
        // Of a scenario, all is run and the area is cut out afterwards.
        overrides.area = isSavePath(arguments.file) ? overrides.area : std::nullopt;
        const Scenario scenario = arguments.load(overrides);
        request.form = format ? static_cast<ExportForm>(indexOfName("format", *format, exportFormNames))
                              : exportFormFor(output, scenario);
        std::string caveat;
        if (where) {
            Debugger debugger(scenario);
            namingFile(arguments.file, [&] { seekWhere(debugger, *where, Progress(scenario.ticks).monitor()); });
            caveat = exportMoment(debugger.world(), scenario, request);
        } else {
            caveat = exportMoment(startStateOf(scenario), scenario, request);
        }
        if (!caveat.empty()) {
            warn(caveat);
        }
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
