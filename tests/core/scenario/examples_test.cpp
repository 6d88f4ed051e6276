#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("Every example says what to look for and where, and is the same build in all versions") {
    for (const Example& example : examples()) {
        CAPTURE(example.name);
        const std::string source = std::string{examplePrefix} + example.name;
        const Scenario scenario = loadScenario(source);
        CHECK_FALSE(example.group.empty());
        CHECK_FALSE(example.title.empty());
        CHECK_FALSE(scenario.description.empty());
        REQUIRE(scenario.cursor.has_value());
        CHECK(scenario.cursor->tick <= scenario.ticks);
        for (const GameVersion version : allGameVersions) {
            CHECK(loadScenario(source, {.version = version}) == inVersion(scenario, version));
        }
    }
}

TEST_CASE("The list of examples holds every example file once, and starts with the first example") {
    const std::vector<Example> list = examples();
    for (const std::string_view name : exampleNames()) {
        CAPTURE(name);
        CHECK(std::ranges::count(list, name, &Example::name) == 1);
    }
    CHECK(list.front().name == firstExample);
}

TEST_CASE("An example is found in any letter case, and an unknown one gets the nearest") {
    CHECK(loadScenario("Example:Furnace-Lights") == loadScenario("example:furnace-lights"));
    CHECK_THROWS_WITH(loadScenario("example:furnace-light"),
                      R"(unknown example "furnace-light"; did you mean "furnace-lights"?)");
}

} // namespace tickscope
