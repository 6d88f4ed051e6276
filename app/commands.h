#pragma once

#include "app/command_line.h"

// Each has a file of its own, and adds its options and its body to the main command.
namespace tickscope::app {

void defineWindowCommand(Command& main);
void defineTraceCommand(Command& main);
void defineRunCommand(Command& main);
void defineCheckCommand(Command& main);
void defineInfoCommand(Command& main);
void defineFindCommand(Command& main);
void defineRepairCommand(Command& main);
void defineExportCommand(Command& main);
void defineBlockCommand(Command& main);
void defineDiffCommand(Command& main);
void defineReportCommand(Command& main);
void defineSyncCommand(Command& main);
void defineMinimiseCommand(Command& main);
void defineSearchCommands(Command& main);
void defineExamplesCommand(Command& main);
void defineLessonCommands(Command& main);

ExitStatus checkSave(const ScenarioArguments& arguments, const std::optional<std::string>& logFile, bool asJson);
ExitStatus diffSaves(const ScenarioArguments& arguments, const std::string& against, bool asJson);

} // namespace tickscope::app
