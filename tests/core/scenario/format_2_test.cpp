#include "core/scenario/action_text.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state_edits.h"
#include "core/storage/terrain.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

Scenario format2With(const std::string& members) {
    return parseScenario(R"({"format": 2, )" + members + "}");
}

} // namespace

TEST_CASE("Drops are entities in format 2, and stay counted in a file that was format 1") {
    CHECK(parseScenario(R"({"format": 2})").settings == GameSettings{});
    const Scenario old = parseScenario(R"({"format": 1})");
    CHECK(old.settings.drops == DropMode::Counted);
    CHECK_THAT(scenarioText(old), Catch::Contains(R"("format": 2)") && Catch::Contains(R"("drops": "counted")"));
    CHECK_THROWS_WITH(parseScenario(R"({"format": 1, "luck": 0})"), Catch::Contains(R"(write "format": 2)"));
}

TEST_CASE("An entity is read as the game reads a saved one") {
    const Scenario scenario = format2With(R"("entities": [
        {"id": "Item", "Pos": [0.5, 64, 0.5], "Item": {"id": "diamond"}},
        {"id": "FallingSand", "Pos": [0, 1, 2], "Motion": [0, -1, 0], "Tile": "gravel", "OnGround": 1},
        {"id": "Minecart", "Pos": [0, 0, 0], "Rotation": [90, 1], "Type": 2, "Fuel": 9, "PushX": 1, "Items": [{"id": 1}]}])");
    CHECK(scenario.entities ==
          std::vector<SavedEntity>{
              {.pos = {0.5, 64, 0.5}, .data = ItemData{{264, 0, 1, true}, 5, 0}},
              {.pos = {0, 1, 2}, .motion = {0, -1, 0}, .onGround = true, .data = FallingData{BlockId{13}}},
              {.yaw = 90, .pitch = 1, .data = CartData{CartType::Furnace, 9, {1, 0, 0}}}});
}

TEST_CASE("Bad values of format 2 are refused with their place and cause") {
    const auto [members, message] = GENERATE(table<std::string, std::string>({
        {R"("luck": 1)", "luck: the luck must be less than 1"},
        {R"("light": 16)", "light: "},
        {R"("drops": "entity")", R"(did you mean "entities"?)"},
        {R"("entities": [{"Pos": [0, 0, 0]}])", R"(entities[0]: the key "id" is missing)"},
        {R"("entities": [{"id": "Arrow", "Pos": [0, 0, 0]}])", "entities[0].id: unknown entity type"},
        {R"("entities": [{"id": "Item"}])", R"(entities[0]: the key "Pos" is missing)"},
        {R"("entities": [{"id": "Item", "Pos": [4e7, 0, 0]}])", "entities[0].Pos: x is 40000000, but the limit"},
        {R"("entities": [{"id": "Item", "Pos": [0, 0, 0], "Fuse": 1}])", R"(unknown key "Fuse")"},
        {R"("entities": [{"id": "Minecart", "Pos": [0, 0, 0], "Items": [{"Slot": 27}]}])", "has no slot 27"},
        {R"("actions": [{"tick": 0, "do": "set-luck", "luck": 0, "pos": [0, 0, 0]}])", R"(does not use the key "pos")"},
        {R"("actions": [{"tick": 0, "do": "use", "pos": [0, 0, 0], "once": true}])", R"(does not use the key "once")"},
        {R"("actions": [{"tick": 0, "do": "spawn"}])", R"(the key "entity" is missing)"},
        {R"("chunks": [0, 0, 1, 1])", R"(chunks: this key goes with "save")"},
        {R"("save": "World")", "save: only a scenario in a file of its own"},
        {R"("blocks": [{"from": [0, 0, 0], "to": [1000, 0, 999], "block": "chest"}])",
         "blocks[0]: that makes 1,001,000 TEs, but the limit is 1,000,000"},
    }));
    CHECK_THROWS_WITH(format2With(members), Catch::Contains(message));
}

TEST_CASE("Without ticks, a run goes on for a second past its last action") {
    const std::string actions = R"("actions": [{"tick": 7, "do": "set-luck", "luck": 0.25, "once": true},
        {"tick": 2, "do": "spawn", "entity": {"id": "PrimedTnt", "Pos": [-0.5, 64, 0]}}])";
    const Scenario scenario = format2With(actions);
    CHECK(scenario.ticks == 27);
    CHECK(format2With(actions + R"(, "ticks": 0)").ticks == 0);
    CHECK(actionText(scenario.actions[0].action) == "set-luck 0.25 once");
    CHECK(actionText(scenario.actions[1].action) == "spawn PrimedTnt -1,64,0");
}

TEST_CASE("The entities of a start state can be edited, up to the limit") {
    const SavedEntity tnt{.data = TntData{80}};
    const SavedEntity cart{.data = CartData{}};
    Scenario scenario = withEntityAdded(withEntityAdded({}, tnt), tnt);
    CHECK(withEntityRemoved(withEntityReplaced(scenario, 1, cart), 0).entities == std::vector{cart});
    CHECK_THROWS_WITH(withEntityReplaced(scenario, 0, {.pos = {0, 0, 4e7}}), Catch::Contains("z is 40000000"));
    scenario.entities.resize(maxStartEntities, tnt);
    CHECK_THROWS_WITH(withEntityAdded(scenario, tnt), Catch::Contains("the limit is 100,000"));
}

} // namespace tickscope
