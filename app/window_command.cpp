#include "app/commands.h"
#include "core/scenario/examples.h"
#include "ui/launch.h"

namespace tickscope::app {

void defineWindowCommand(Command& main) {
    const ScenarioArguments& arguments = main.scenario(false);
    const std::optional<std::string>& where =
        main.optional("--at", "WHERE", "Where to start: TICK, TICK:PHASE, line:N or finding:KIND");
    main.run([&] {
        const bool hasFile = !arguments.file.empty();
        const std::string source = hasFile ? arguments.file : std::string(examplePrefix) + std::string(firstExample);
        ui::runWindow({loadScenario(source, arguments.overridesForWindow()), source, where}, !hasFile,
                      TICKSCOPE_VERSION);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
