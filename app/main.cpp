#include "app/commands.h"

int main(int argc, char** argv) {
    using namespace tickscope::app;
    return runCommandLine(argc, argv, [](Command& main) {
        defineWindowCommand(main);
        defineTraceCommand(main);
        defineRunCommand(main);
        defineCheckCommand(main);
        defineInfoCommand(main);
        defineFindCommand(main);
        defineRepairCommand(main);
        defineExportCommand(main);
        defineBlockCommand(main);
        defineDiffCommand(main);
        defineSyncCommand(main);
        defineReportCommand(main);
        defineMinimiseCommand(main);
        defineSearchCommands(main);
        defineExamplesCommand(main);
        defineLessonCommands(main);
    });
}
