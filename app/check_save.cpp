// `check` on a save as it is stored.
#include "app/commands.h"
#include "app/progress.h"
#include "app/save_output.h"
#include "core/debugger/doctor/crash_log.h"
#include "core/debugger/doctor/save_check.h"
#include "core/support/counted.h"

#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

struct CheckedSave {
    std::vector<ListedFinding> findings;
    std::vector<ListedFinding> notes;
    std::size_t leftOut = 0;
    std::vector<std::string> warnings;
};

void printVerdict(const CheckedSave& checked, const std::optional<CrashLog>& log, SaveVersion version,
                  bool isComplete) {
    const auto count = static_cast<long long>(countOf(checked.findings)) +
                       static_cast<long long>(log ? countOf(checked.notes) : checked.leftOut);
    if (log) {
        print("{} of the save would cause the log's {}{}\n", count == 0 ? "No stored fault" : counted(count, "finding"),
              log->summary(),
              count == 0 ? ". It may come about only as the world runs: try --ticks 200, with an --area" : "");
        return;
    }
    print("{} in {}, by the blocks of {}{}{}\n",
          count != 0   ? counted(count, "finding")
          : isComplete ? "No findings"
                       : "Nothing was found",
          isComplete ? "the save as stored" : "what could be read of the save", nameOf(version),
          checked.notes.empty() ? "" : "; " + counted(std::ssize(checked.notes), "note"),
          checked.leftOut == 0 ? ""
                               : fmt::format("; only the first {} of each kind are listed",
                                             groupedDigits(SaveFindingList::maxOfOneKind)));
}

} // namespace

ExitStatus checkSave(const ScenarioArguments& arguments, const std::optional<std::string>& logFile, bool asJson) {
    const ScenarioOverrides overrides = arguments.overrides();
    std::optional<CrashLog> log;
    if (logFile) {
        const std::string text = readLog(*logFile);
        log = namingFile(*logFile, [&] { return CrashLog(text); });
    }
    const Save save = openSave(arguments.file, overrides.nibbleOrder);
    const std::span<const Dimension> dimensions = save.dimensionsNamed(overrides.dimension);
    std::vector<Diagnosis> diagnoses;
    std::vector<ScanReport> reports;
    for (const Dimension& dimension : dimensions) {
        diagnoses.push_back(checkDimension(save, dimension, dimension.versionOr(overrides.version),
                                           {.box = overrides.area, .monitor = Progress::ofReading().monitor()}));
        reports.push_back(diagnoses.back().scan);
    }
    requireChunksIn(overrides.area, save, reports);
    CheckedSave checked{.warnings = save.warnings};
    // What is wrong with a chunk is a finding, and need not be said twice.
    std::ranges::for_each(save.warnings, warn);
    bool isComplete = save.warnings.empty() || save.guessedOrder;
    for (std::size_t index = 0; index < diagnoses.size(); ++index) {
        for (const SaveFinding& finding : diagnoses[index].findings) {
            if (!log || log->isExplainedBy(finding)) {
                (finding.isNote() ? checked.notes : checked.findings).push_back({&finding, &dimensions[index]});
            }
        }
        checked.leftOut += diagnoses[index].leftOut;
        std::ranges::move(messagesOf(reports[index]), std::back_inserter(checked.warnings));
        isComplete = isComplete && reports[index].lostChunks == 0 && reports[index].fileWarnings.empty();
    }
    if (asJson) {
        printJson({jsonListOf("findings", checked.findings), jsonListOf("notes", checked.notes)},
                  {{"game", nameOf(dimensions.front().versionOr(overrides.version))},
                   {"left_out", checked.leftOut},
                   {"complete", isComplete},
                   {"warnings", checked.warnings}});
    } else {
        printFindings(checked.findings, save);
        printFindings(checked.notes, save);
        printVerdict(checked, log, dimensions.front().versionOr(overrides.version), isComplete);
    }
    return checked.findings.empty() ? ExitStatus::Done : ExitStatus::Found;
}

} // namespace tickscope::app
