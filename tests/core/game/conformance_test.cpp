#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "core/support/deep_stack.h"
#include "core/support/files.h"
#include "tests/core/folders.h"
#include "tests/core/world_comparison.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

std::string firstDifference(std::string_view game, std::string_view ours) {
    const std::vector<std::string_view> gameLines = split(game, '\n');
    const std::vector<std::string_view> ourLines = split(ours, '\n');
    const auto [inGame, inOurs] = std::ranges::mismatch(gameLines, ourLines);
    return fmt::format("line {}\n  game: {}\n  ours: {}", inGame - gameLines.begin() + 1,
                       inGame == gameLines.end() ? "(end)" : *inGame, inOurs == ourLines.end() ? "(end)" : *inOurs);
}

void checkTrace(const std::filesystem::path& path) {
    const std::string stem = path.stem().string();
    CAPTURE(stem);
    const std::size_t dot = stem.find('.');
    const Scenario scenario = loadScenario((path.parent_path() / (stem.substr(0, dot) + ".json")).string(),
                                           {.version = parseGameVersion(stem.substr(dot + 1))});
    TraceStream stream(scenario);
    std::string ours;
    runOnDeepStack(stackBytesFor(scenario.settings), [&] {
        while (const TraceLine* line = stream.next()) {
            ours.append(line->indented()).push_back('\n');
        }
    });
    if (const std::string game = readFile(path, 64 * mebibyte); ours != game) {
        FAIL_CHECK(firstDifference(game, ours));
    }

    Simulation unrecorded(scenario);
    unrecorded.runTo(scenario.ticks);
    CHECK(differenceBetween(unrecorded.world(), stream.world()).empty());
    CHECK(stream.unmodelledSteps() == 0);
}

} // namespace

TEST_CASE("Every recorded trace is reproduced, and an unrecorded run ends in its state") {
    const auto [folder, expected] =
        GENERATE(table<std::filesystem::path, int>({{sourceFolder() / "tests/conformance/containers", 120},
                                                    {sourceFolder() / "tests/conformance/redstone", 100},
                                                    {unpackedTraces() / "generated", 960},
                                                    {unpackedTraces() / "edge-cases", 327}}));
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".trace") {
            checkTrace(entry.path());
            ++count;
        }
    }
    CHECK(count == expected);
}

} // namespace tickscope
