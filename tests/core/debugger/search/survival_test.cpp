#include "core/debugger/search/survival.h"
#include "core/scenario/scenario_file.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

/// On a floor of stone at y 63.
std::string objectionTo(const std::string& blocks, const std::string& actions = {}) {
    return whyNotSurvival(parseScenario(R"({"format": 2, "ticks": 3, "blocks": [
        {"from": [-2, 63, -2], "to": [2, 63, 2], "block": "stone"})" +
                                        (blocks.empty() ? "" : ", " + blocks) + R"(], "actions": [)" + actions + "]}"))
        .value_or("none");
}

} // namespace

TEST_CASE("A start state is open to a player if it can be built and is at rest", "[search]") {
    const auto [blocks, expected] = GENERATE(table<std::string, std::string>({
        {R"({"pos": [0, 64, 0], "block": "chest"}, {"pos": [1, 64, 0], "block": "redstone_torch[facing=up]"})", "none"},
        {R"({"pos": [0, 0, 0], "block": "bedrock"})", "none"},
        {R"({"pos": [0, 64, 0], "block": "bedrock"})", "no player can put bedrock"},
        {R"({"pos": [0, 64, 0], "block": "log:5"})", "no player can leave"},
        {R"({"pos": [0, 64, 0], "block": "chest", "te": null})", "starts out broken"},
        {R"({"pos": [0, 64, 0], "block": "stone", "te": {"id": "Chest"}})", "out of place"},
        {R"({"pos": [0, 64, 0], "block": "piston[extended=true,facing=up]"})", "starts out broken"},
        {R"({"pos": [0, 64, 0], "block": "lit_furnace[facing=south]"})", "burn time"},
        {R"({"pos": [0, 64, 0], "block": "chest", "te": {"id": "Chest", "Items": [{"id": 1, "Count": -1}]}})", "stack"},
        {R"({"pos": [0, 70, 0], "block": "lever[facing=up_z]"})", "not at rest"},
        {R"({"pos": [0, 64, 0], "block": "redstone_wire[power=15]"})", "not at rest"},
        {R"({"pos": [0, 64, 0], "block": "unlit_redstone_torch[facing=up]"})", "not at rest"},
        {R"({"pos": [0, 64, 0], "block": "piston[facing=up]"}, {"pos": [1, 64, 0], "block": "lever:13"})",
         "not at rest"},
        {R"({"from": [-1, 62, -1], "to": [1, 62, 1], "block": "stone"}, {"from": [0, 63, 0], "to": [1, 63, 0], "block": "water"})",
         "none"},
        {R"({"pos": [0, 64, 0], "block": "water"})", "not at rest"},
        {R"({"pos": [0, 64, 0], "block": "sand"}, {"pos": [1, 64, 0], "block": "rail"})", "none"},
        {R"({"pos": [0, 66, 0], "block": "sand"})", "not at rest"},
        {R"({"pos": [0, 64, 0], "block": "wooden_door"})", "not at rest"},
    }));
    CAPTURE(blocks);
    CHECK_THAT(objectionTo(blocks), Catch::Contains(expected));
}

TEST_CASE("An action is open to a player if it is possible when its time comes", "[search]") {
    const std::string place = R"({"tick": 2, "do": "set-block", "pos": [0, 63, 0], "block": "wool"})";
    const auto [actions, expected] = GENERATE_COPY(table<std::string, std::string>({
        {R"({"tick": 1, "do": "break-block", "pos": [0, 63, 0]}, )" + place, "none"},
        {place, "stone is in the way"},
        {R"({"tick": 1, "every": 1, "do": "set-block", "pos": [0, 64, 0], "block": "wool"})",
         "tick 2: wool is in the way"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 70, 0], "block": "lever[facing=up_z]"})", "nothing holds it"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "lever:13"})", "no player can place"},
        {R"({"tick": 1, "do": "set-slot", "pos": [0, 63, 0], "item": {"id": 1, "Count": 1}})", "no such slot"},
        {R"({"tick": 1, "after_te": 0, "do": "use", "pos": [0, 64, 0]})", "only in the player phase"},
        {R"({"tick": 1, "do": "remove-te", "pos": [0, 64, 0]})", "can only use"},
        {R"({"tick": 1, "do": "set-block-raw", "pos": [0, 64, 0], "block": "wool"})", "can only use"},
        {R"({"tick": 1, "do": "set-block", "pos": [3, 63, 0], "block": "sand"})", "none"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 66, 0], "block": "sand"})", "no block to place it against"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "8:0"},
            {"tick": 2, "do": "set-block", "pos": [0, 64, 0], "block": "wool"})",
         "none"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "8:3"})", "no player can place"},
        {R"({"tick": 1, "do": "set-block", "pos": [0, 64, 0], "block": "rail"},
            {"tick": 2, "do": "spawn", "entity": {"id": "Minecart", "Pos": [0.5, 64.5, 0.5]}})",
         "none"},
        {R"({"tick": 2, "do": "spawn", "entity": {"id": "Minecart", "Pos": [0.5, 64.5, 0.5]}})", "only on a rail"},
        {R"({"tick": 2, "do": "spawn", "entity": {"id": "PrimedTnt", "Pos": [0.5, 64.5, 0.5]}})",
         "only from its block"},
        {R"({"tick": 1, "do": "set-luck", "luck": 0})", "can only use"},
        {R"({"tick": 1, "do": "random-tick", "pos": [0, 63, 0]})", "can only use"},
    }));
    CAPTURE(actions);
    CHECK_THAT(objectionTo({}, actions), Catch::Contains(expected));
}

TEST_CASE("A player must be able to stand where the block can be seen and reached", "[search]") {
    const std::string verb = GENERATE("use", "mine", "break-block");
    const auto objectionAt = [&](const std::string& blocks, const std::string& pos) {
        return objectionTo(blocks, R"({"tick": 1, "do": ")" + verb + R"(", "pos": )" + pos + "}");
    };
    const std::string tower = R"({"from": [0, 64, 0], "to": [0, 90, 0], "block": "wool"})";
    CHECK(objectionAt(tower, "[0, 68, 0]") == "none");
    CHECK(objectionAt(tower, "[0, 90, 0]") == "none");
    CHECK_THAT(objectionAt(tower, "[0, 78, 0]"), Catch::Contains("no place to stand"));
    const std::string cube = R"({"from": [-1, 64, -1], "to": [1, 66, 1], "block": "wool"})";
    CHECK_THAT(objectionAt(cube, "[0, 65, 0]"), Catch::Contains("no place to stand"));
    CHECK(objectionAt(cube + R"(, {"pos": [1, 65, 0], "block": "air"})", "[0, 65, 0]") == "none");
}

} // namespace tickscope
