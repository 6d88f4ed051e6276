#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("A run drops unknown items wherever the game reads a TE") {
    // A blaze rod arrives in the start state, with set-te, and in a chunk that is then reloaded.
    const std::string json = R"({"format": 1, "ticks": 2,
        "blocks": [{"pos": [0, 9, 0], "block": "chest", "te": {"id": "Chest", "Items": [{"id": 369, "Count": 1}]}},
                   {"pos": [99, 9, 0], "block": "chest"}],
        "actions": [
          {"tick": 0, "do": "set-te", "pos": [5, 9, 0], "te": {"id": "Chest", "Items": [{"id": 369, "Count": 2}]}},
          {"tick": 0, "do": "set-slot", "pos": [99, 9, 0], "item": {"id": 369, "Count": 3}},
          {"tick": 0, "do": "unload-chunk", "pos": [99, 9, 0]},
          {"tick": 2, "do": "load-chunk", "pos": [99, 9, 0]}]})";
    const GameVersion version = GENERATE(from_range(allGameVersions));
    std::string trace;
    TraceStream stream{parseScenario(json, {.version = version})};
    while (const TraceLine* line = stream.next()) {
        trace += line->text + '\n';
    }
    const auto items = [&](const std::string& rods) {
        return " Items=[" + (version == GameVersion::Beta181 ? "" : "0/369:0*" + rods) + "]\n";
    };
    CHECK_THAT(trace, Catch::Contains("te #1 Chest 0,9,0" + items("1")));
    CHECK_THAT(trace, Catch::Contains("te #3 Chest 5,9,0" + items("2")));
    CHECK_THAT(trace, Catch::Contains("te #4 Chest 99,9,0" + items("3")));
}

} // namespace tickscope
