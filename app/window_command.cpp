#include "app/commands.h"
#include "core/lesson/lesson_file.h"
#include "core/scenario/examples.h"
#include "core/support/input_error.h"
#include "ui/launch.h"

namespace tickscope::app {

void defineWindowCommand(Command& main) {
    const ScenarioArguments& arguments = main.scenario(false);
    const std::optional<std::string>& where =
        main.optional("--at", "WHERE", "Where to start: TICK, TICK:PHASE, line:N or finding:KIND");
    main.run([&] {
        const bool isLesson = isLessonSource(arguments.file);
        if (isLesson && (where || arguments.game || arguments.order || arguments.java || arguments.ticks ||
                         arguments.dimension || arguments.area || arguments.client || !arguments.modBlocks.empty())) {
            throw InputError(arguments.file +
                             ": a lesson takes no options, as each stop names its own version and step");
        }
        const bool hasFile = !arguments.file.empty() && !isLesson;
        const std::string source = hasFile ? arguments.file : std::string(examplePrefix) + std::string(firstExample);
        ui::runWindow(
            {loadScenario(source, arguments.overridesForWindow()), source, where, isLesson ? arguments.file : ""},
            !hasFile, TICKSCOPE_VERSION);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
