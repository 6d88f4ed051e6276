// Times are those of the processor, so other work on the machine does not count.
//
//   search_benchmark [CANDIDATES]   searches a space of 20-block, 10-tick scenarios on one thread, for several goals
//   search_benchmark FOLDER         minimises each scenario of the folder in each version in which it crashes
#include "core/debugger/search/minimise.h"
#include "core/debugger/search/search.h"
#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <ctime>
#include <map>

namespace {

using namespace tickscope;

/// In every candidate a furnace lights, and a lever drives a sticky piston out and in again, next to eight cells
/// that vary.
constexpr std::string_view twentyBlocks = R"({
  "format": 1, "ticks": 10,
  "blocks": [
    {"from": [4, 64, 4], "to": [6, 64, 6], "block": "stone"},
    {"pos": [4, 65, 4], "block": "sticky_piston[facing=east]"},
    {"pos": [4, 65, 5], "block": "lever[facing=up_z]"},
    {"pos": [4, 65, 6], "block": "furnace[facing=west]", "te": {"id": "Furnace", "Items": [
      {"Slot": 0, "id": "cobblestone", "Count": 8}, {"Slot": 1, "id": "coal", "Count": 1}]}}
  ],
  "actions": [
    {"tick": 1, "vary": {"tick": [0, 2]}, "do": "use", "pos": [4, 65, 5]},
    {"tick": 5, "vary": {"tick": [3, 7]}, "do": "use", "pos": [4, 65, 5]}
  ],
  "search": {"cells": [
    {"from": [5, 65, 4], "to": [6, 66, 5],
     "blocks": ["stone", "wool", "glass", "piston[facing=east]", "piston[facing=up]", "sticky_piston[facing=south]"]}
  ]}
})";

template <typename Work>
double secondsOf(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void timeSearches(int candidates) {
    for (const GameVersion version : {allGameVersions.front(), allGameVersions.back()}) {
        for (const std::string goal :
             {"crash", "invalid-meta", "duplicate", "block:7,65,4=log", "zero-tick", "dupe", "loss", "block:17:5"}) {
            Scenario marked = parseScenario(twentyBlocks, {.version = version});
            marked.search.goal = goal;
            marked.search.candidates = candidates;
            SearchResults results;
            const double seconds = secondsOf([&] { results = search(marked, {.threads = 1}); });
            fmt::print(
                "{:<7} {:<17} {:>7} hits {:>9} candidates a second\n", nameOf(version), goal,
                groupedDigits(results.hitCount()),
                groupedDigits(static_cast<long long>(static_cast<double>(results.parts.front().tried) / seconds)));
        }
    }
}

void timeMinimising(const std::filesystem::path& folder) {
    std::multimap<double, std::string> times;
    ScenarioSize before;
    ScenarioSize after;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        for (const GameVersion version : allGameVersions) {
            std::filesystem::path trace = file;
            if (!exists(trace.replace_extension(fmt::format("{}.trace", nameOf(version)))) ||
                file.extension() != ".json") {
                continue;
            }
            const Scenario scenario = loadScenario(file.string(), {.version = version});
            if (const Goal crash = parseGoal("crash", version); findHit(scenario, crash)) {
                std::optional<Minimised> result;
                times.emplace(secondsOf([&] { result = minimise(scenario, crash); }), trace.stem().string());
                before.blocks += sizeOf(scenario).blocks;
                after.blocks += sizeOf(result->scenario).blocks;
            }
        }
    }
    if (times.empty()) {
        throw InputError(folder.string() + ": no scenario in it has a trace and crashes");
    }
    fmt::print("{} runs crash, and shrink from {} blocks to {} in all\nmedian {:.3f} s, slowest {:.3f} s ({})\n",
               times.size(), groupedDigits(before.blocks), groupedDigits(after.blocks),
               std::next(times.begin(), std::ssize(times) / 2)->first, times.rbegin()->first, times.rbegin()->second);
}

} // namespace

int main(int argc, char** argv) try {
    const std::string argument = argc > 1 ? argv[1] : "200000";
    const std::optional<long long> candidates = parseInteger(argument);
    candidates ? timeSearches(static_cast<int>(std::clamp<long long>(*candidates, 1, defaultCandidates)))
               : timeMinimising(argument);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "search_benchmark: {}\n", error.what());
    return 2;
}
