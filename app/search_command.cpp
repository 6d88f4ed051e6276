#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/debugger/search/minimise.h"
#include "core/debugger/search/results_folder.h"
#include "core/debugger/search/search.h"

#include <fmt/core.h>

#include <limits>

namespace tickscope::app {
namespace {

ExitStatus printResults(const SearchResults& results, const std::filesystem::path& folder, bool asJson) {
    if (asJson) {
        printLines(resultsJson(results));
    } else {
        for (const HitGroup& group : results.groups) {
            print("{}: {} found; works in {}\n    {}\n", group.cause.what, groupedDigits(group.count),
                  toString(group.versions), group.cause.how);
            for (const FoundHit& hit : group.hits) {
                print("    {}: {}; {}\n", (folder / fileOf(group, hit)).string(), toString(sizeOf(hit.scenario)),
                      toString(hit.versions));
            }
        }
        for (const std::string& line : summaryOf(results)) {
            print("{}\n", line);
        }
    }
    return results.groups.empty() ? ExitStatus::Found : ExitStatus::Done;
}

int numberOr(int fallback, std::string_view name, const std::optional<std::string>& text, int min,
             int max = std::numeric_limits<int>::max()) {
    return text ? static_cast<int>(integerOption(name, *text, min, max)) : fallback;
}

void defineHitsCommand(Command& main) {
    Command command = main.subcommand("hits", "List what the searches in a folder have found, merged");
    const std::string& folder = command.required("DIR", "", "The results of searches or shards, copied together");
    const bool& asJson = command.jsonFlag();
    command.run([&] { return printResults(readResults(folder), folder, asJson); });
}

} // namespace

void defineSearchCommands(Command& main) {
    Command command =
        main.subcommand("search", "Vary what a scenario marks, to reach a goal; exit status 1 if nothing does");
    const ScenarioArguments& arguments = command.scenario();
    const auto& goal = command.optional("--goal", "GOAL",
                                        "A finding kind, crash:NAME, block:X,Y,Z=STATE or zero-tick; else the file's");
    const std::string& folder = command.required("-o,--output", "DIR", "The folder for the hits");
    const bool& survival = command.flag("--survival", "Only set-ups and actions that are open to a player");
    const auto& candidates =
        command.optional("--candidates", "N", "The most to try; a smaller space is searched whole");
    const auto& seed = command.optional("--seed", "N", "For the random draws from a larger space");
    const auto& shard = command.optional("--shard", "K/N", "Only the K-th of N parts; their folders merge by copying");
    const auto& threads = command.optional("--threads", "N", "Else one for each core");
    const auto& perCause = command.optional("--per-cause", "N", "How many hits of each cause to minimise; else 5");
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        constexpr int mostThreads = 1024;
        constexpr int mostPerCause = 1000;
        Scenario marked = arguments.load();
        SearchSetup& setup = marked.search;
        setup.goal = goal.value_or(setup.goal);
        setup.survival |= survival;
        setup.candidates = numberOr(setup.candidates, "--candidates", candidates, 1);
        setup.seed = numberOr(setup.seed, "--seed", seed, 0);
        if (arguments.game && !setup.versions.empty()) {
            setup.versions = {marked.settings.version};
        }
        SearchOptions options{shard ? parseShard(*shard) : Shard{}, numberOr(0, "--threads", threads, 1, mostThreads)};
        options.hitsPerCause = numberOr(options.hitsPerCause, "--per-cause", perCause, 1, mostPerCause);
        namingFile(arguments.file, [&] { checkSearch(marked); });
        makeResultsFolder(folder);

        bool wasStopped = false;
        const SearchResults results = [&] {
            Progress progress = Progress::ofWords();
            options.monitor = [&](const SearchProgress& now) {
                const bool goesOn = progress.show(toString(now));
                wasStopped |= !goesOn;
                return goesOn;
            };
            SearchResults found = search(marked, options);
            writeResults(folder, found);
            return found;
        }();
        const ExitStatus status = printResults(results, folder, asJson);
        if (wasStopped) {
            throw Interrupted{-1};
        }
        return status;
    });
    defineHitsCommand(main);
}

} // namespace tickscope::app
