#include "app/commands.h"
#include "app/progress.h"
#include "core/support/input_error.h"
#include "ui/launch.h"

namespace tickscope::app {

void defineReportCommand(Command& main) {
    Command command = main.subcommand("report", "Draw the window at one step, with no display");
    const ScenarioArguments& arguments = command.scenario();
    const std::string& where = command.required("--at", "WHERE", "TICK, TICK:PHASE, line:N or finding:KIND");
    const std::string& output = command.required("-o,--output", "OUT.png", "The picture to write");
    command.run([&] {
        if (!normalised(output).ends_with(".png")) {
            throw InputError(output + ": a report's name must end in .png");
        }
        Scenario scenario = loadScenario(arguments.file, arguments.overridesForWindow());
        Progress progress(scenario.ticks);
        ui::writeWindowPicture({std::move(scenario), arguments.file, where}, output, progress.monitor());
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
