#include "core/blocks/block_text.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

using Catch::Contains;

constexpr std::string_view tank = R"({"id": 200, "name": "tank", "te": "Tank", "colour": "#c87533", "light": 7,
    "properties": [{"name": "level", "values": [0, 1, 2, 3, 4], "default": 1},
                   {"name": "kind", "values": ["oil", "gas", "tar"]},
                   {"name": "joined", "values": [false, true], "meta": null}]})";

Scenario defining(std::string_view types, std::string_view rest = R"("ticks": 0)") {
    return parseScenario(fmt::format(R"({{"format": 1, "block_types": [{}], {}}})", types, rest));
}

std::string withProperties(std::string_view properties) {
    return fmt::format(R"({{"id": 200, "name": "tank", "properties": [{}]}})", properties);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

} // namespace

TEST_CASE("A scenario's own block is used by name, and survives being written") {
    const Scenario scenario = defining(tank, R"("blocks": [{"pos": [0, 1, 0], "block": "tank[kind=tar]"}])");
    CHECK(scenario.blocks.at(0).cell == Cell{BlockId{200}, 11});
    const std::string text = scenarioText(scenario);
    CHECK_THAT(text, Contains("tank[kind=tar,level=1]"));
    const Scenario again = parseScenario(text);
    CHECK(again.blocks == scenario.blocks);
    CHECK(scenarioText(again) == text);
    CHECK(again.settings.blockSet().traits(BlockId{200}).lightEmission == 7);
    CHECK(again.settings.blockSet().teId(BlockId{200}) == "Tank");
}

TEST_CASE("A scenario's own container takes the steps that a spawner takes") {
    constexpr std::string_view story = R"("ticks": 2, "blocks": [{{"pos": [0, 1, 0], "block": {0}}},
        {{"pos": [2, 1, 0], "block": {0}, "te": null}}], "actions": [
        {{"tick": 1, "after_te": 1, "do": "set-block", "pos": [4, 1, 0], "block": {0}}},
        {{"tick": 1, "do": "get-te", "pos": [2, 1, 0]}},
        {{"tick": 2, "do": "set-block", "pos": [0, 1, 0], "block": "air"}}])";
    const auto traceWith = [&](int id) { return traceText(defining(tank, fmt::format(fmt::runtime(story), id))); };
    const auto stepsOf = [](const std::string& trace) {
        std::vector<std::string> steps;
        for (const std::string_view line : split(trace, '\n')) {
            if (!trimmed(line).starts_with("te ")) {
                steps.push_back(replaced(replaced(std::string{line}, "Foreign", "MobSpawner"), "200", "52"));
            }
        }
        return steps;
    };
    CHECK_THAT(traceWith(200), Contains("Foreign") && Contains("postpone"));
    CHECK(stepsOf(traceWith(200)) == stepsOf(traceWith(52)));
    CHECK(writeTrace(defining(tank, fmt::format(fmt::runtime(story), 200)), [](auto, int) { return true; }) == 0);
}

TEST_CASE("A piston heeds a scenario's own block") {
    const auto [reaction, moves] = GENERATE(table<std::string, bool>({{"push", true}, {"block", false}}));
    const std::string trace =
        traceText(defining(fmt::format(R"({{"id": 200, "name": "crate", "piston": "{}"}})", reaction), R"("ticks": 4,
            "blocks": [{"pos": [0, 1, 0], "block": "piston[facing=up]"}, {"pos": [0, 2, 0], "block": "crate"},
                       {"pos": [1, 0, 0], "block": "stone"}],
            "actions": [{"tick": 0, "do": "set-block", "pos": [1, 1, 0], "block": "redstone_torch"}])"));
    CHECK((trace.find("0,3,0 200") != std::string::npos) == moves);
}

TEST_CASE("A block that cannot be stored, or whose id is taken, is refused with the reason") {
    const auto [types, reason] = GENERATE(table<std::string, std::string>({
        {withProperties(R"({"name": "a", "values": [0, 1, 2, 3, 4, 5]}, {"name": "b", "values": [0, 1, 2]})"),
         "block_types[0]: tank has 18 stored states, but four bits of metadata hold only 16"},
        {withProperties(R"({"name": "a", "values": [0, 1], "meta": [3, 3]})"),
         "does not round-trip: tank[a=0] and tank[a=1] are both stored as 200:3"},
        {withProperties(R"({"name": "a", "values": [0, 1], "meta": [0, 9]}, {"name": "b", "values": [0, 1]})"),
         "tank[a=1,b=1] would be stored as 19"},
        {withProperties(R"({"name": "a", "values": [0, 1], "stored_when": "b=1"})"), "always stored, not on b"},
        {withProperties(R"({"name": "a", "values": [0, 0]})"), "values[1]: this value comes twice"},
        {R"({"id": 61, "name": "oven"})", "id 61 is taken by furnace in b1.7.3"},
        {R"({"id": 4000, "name": "box"})", "id 4000 is taken"},
        {R"({"id": 200, "name": "chest"})", "the name chest is taken"},
        {R"({"id": 200, "name": "box", "te": "Chest"})", "the TE id Chest is taken"},
        {R"({"id": 200, "name": "a"}, {"id": 200, "name": "b"})", "id 200 is taken by a"},
    }));
    CHECK_THROWS_WITH(defining(types), Contains(reason));
    CHECK_THROWS_WITH(inVersion(defining(R"({"id": 123, "name": "pipe"})"), GameVersion::Release125),
                      "id 123 is taken by redstone_lamp in 1.2.5");
}

} // namespace tickscope
