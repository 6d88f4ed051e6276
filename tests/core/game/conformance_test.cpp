#include "core/scenario/client_recording.h"
#include "core/scenario/trace.h"
#include "core/support/deep_stack.h"
#include "core/support/files.h"
#include "tests/core/recordings.h"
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
    CAPTURE(path.stem());
    const Scenario scenario = scenarioBehind(path);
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
    const auto [set, count] = GENERATE(table<std::string, std::size_t>({{"containers", 120},
                                                                        {"redstone", 100},
                                                                        {"generated", 960},
                                                                        {"edge-cases", 327},
                                                                        {"world", 322},
                                                                        {"blocks", 502},
                                                                        {"entities", 492},
                                                                        {"player", 360},
                                                                        {"java7", 155},
                                                                        {"reports", 30}}));
    const std::vector<std::filesystem::path> recordings = recordingsIn(set);
    CHECK(recordings.size() == count);
    std::ranges::for_each(recordings, checkTrace);
}

TEST_CASE("Every recording of the client is reproduced") {
    const auto [set, count] = GENERATE(table<std::string, std::size_t>({{"client", 45}, {"client-generated", 106}}));
    const std::vector<std::filesystem::path> recordings = recordingsIn(set);
    CHECK(recordings.size() == count);
    for (const std::filesystem::path& path : recordings) {
        CAPTURE(path.stem());
        const std::string ours = clientRecordingText(scenarioBehind(path));
        if (const std::string game = readFile(path, 64 * mebibyte); ours != game) {
            FAIL_CHECK(firstDifference(game, ours));
        }
    }
}

} // namespace tickscope
