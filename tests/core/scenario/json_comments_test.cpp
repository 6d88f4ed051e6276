#include "core/scenario/json_comments.h"
#include "core/scenario/scenario_file.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

constexpr std::string_view typedWithComments = R"(// at the top
{
  "$schema": "my.schema.json",
  "format": 1, "title": "a // b", // after the title
  /* before the blocks,
     on two lines */
  "blocks": [
    // the floor
    {"from": [0, 0, 0], "to": [3, 0, 3], "block": "stone"},
    {"pos": [1, 1, 1], /* inside */ "block": "furnace"}, // the furnace
    {"pos": [2, 1, 1], "block": "chest"} // the chest
  ]
}
// at the end)";

std::string savedOver(std::string_view typed, const Scenario& scenario) {
    return withComments(scenarioText(scenario), typed, [&] { return scenarioText(parseScenario(typed)); });
}

std::string lineWith(const std::string& text, std::string_view part) {
    const std::size_t at = text.find(part);
    REQUIRE(at != std::string::npos);
    const std::size_t start = text.rfind('\n', at) + 1;
    return text.substr(start, text.find('\n', at) - start);
}

} // namespace

TEST_CASE("Comments survive saving, whatever was edited") {
    Scenario scenario = parseScenario(typedWithComments);
    SECTION("nothing") {}
    SECTION("an entry before them") {
        scenario.blocks.insert(scenario.blocks.begin(), {{{9, 9, 9}, {9, 9, 9}}, Cell{BlockId::Obsidian}});
        const std::string saved = savedOver(typedWithComments, scenario);
        CHECK_THAT(lineWith(saved, "// the chest"), Catch::Contains("[2, 1, 1]"));
    }
    SECTION("all that they stood by") {
        scenario.blocks.clear();
        scenario.title.clear();
    }
    const std::string saved = savedOver(typedWithComments, scenario);
    for (const char* kept : {"// at the top", "// after the title", "on two lines */", "// the floor", "/* inside */",
                             "// the furnace", "// the chest", "// at the end", "my.schema.json"}) {
        CHECK_THAT(saved, Catch::Contains(kept));
    }
    CHECK(parseScenario(saved) == scenario);
    const std::string again = savedOver(saved, scenario);
    CHECK(savedOver(again, scenario) == again);
    CHECK(std::ranges::count(again, '/') == std::ranges::count(saved, '/'));
}

TEST_CASE("A file without comments is saved as it is written") {
    const Scenario scenario = parseScenario(typedWithComments);
    CHECK(savedOver(scenarioText(scenario), scenario) == scenarioText(scenario));
}

} // namespace tickscope
