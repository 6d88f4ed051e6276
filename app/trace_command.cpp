#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/scenario/client_recording.h"
#include "core/scenario/trace.h"
#include "core/support/terminal.h"

namespace tickscope::app {

void defineTraceCommand(Command& main) {
    Command command = main.subcommand("trace", "Print every call and effect of a run, as the game would log them");
    const ScenarioArguments& arguments = command.scenario();
    command.run([&] {
        const Scenario scenario = arguments.load();
        // On a terminal the trace is its own progress.
        std::optional<Progress> progress;
        const bool isRead = isTerminal(stdout);
        if (!isRead) {
            progress.emplace(scenario.ticks);
        }
        const auto write = [&](std::string_view piece, int tick) {
            if (isRead) {
                printLines(piece);
            } else if (std::fwrite(piece.data(), 1, piece.size(), stdout) != piece.size()) {
                throw std::system_error(errno, std::generic_category());
            }
            if (progress) {
                progress->reach(tick);
            }
            return true;
        };
        if (arguments.client) {
            const Doubts doubts = namingFile(arguments.file, [&] { return writeClientRecording(scenario, write); });
            progress.reset();
            warnOf(doubts);
            return ExitStatus::Done;
        }
        const std::uint64_t unmodelled = namingFile(arguments.file, [&] { return writeTrace(scenario, write); });
        progress.reset();
        warnOfDoubts(scenario, unmodelled);
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
