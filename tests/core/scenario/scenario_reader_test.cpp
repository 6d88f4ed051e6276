#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_limits.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using Catch::Contains;
using Catch::StartsWith;

std::string withKeys(const std::string& members) {
    return R"({"format": 2, )" + members + "}";
}

std::string withEntry(const std::string& members) {
    return withKeys(R"("blocks": [{)" + members + "}]");
}

std::string withTe(const std::string& members) {
    return withEntry(R"("pos": [0, 0, 0], "block": "1", "te": {)" + members + "}");
}

std::string withAction(const std::string& members) {
    return withKeys(R"("actions": [{"tick": 1, "pos": [0, 0, 0], )" + members + "}]");
}

TeData teOf(const std::string& members) {
    return std::get<TeData>(parseScenario(withTe(members)).blocks.at(0).te);
}

} // namespace

TEST_CASE("A scenario's keys reach the model") {
    const Scenario scenario = parseScenario(withKeys(R"(
        "title": "T", "game": "1.1", "order": "singleplayer", "max_depth": 48, "postponing": false, "ticks": 3,
        "blocks": [{"from": [2, 64, -1], "to": [0, 65, 1], "block": "furnace[facing=south]", "te": null},
                   {"pos": [5, 1, 5], "block": 54}],
        "actions": [
          {"tick": 0, "after_te": 2, "every": 4, "do": "set-meta", "pos": [1, 2, 3], "meta": 9},
          {"tick": 9, "after_line": {"phase": "player", "line": 7, "text": "x"}, "do": "set-slot", "pos": [0, 0, 0],
           "item": {"Slot": 40, "id": "coal", "Damage": 1, "Count": 5}}],
        "cursor": {"tick": 1, "phase": "tick-tes", "line": 4, "extra_steps": 2})"));
    CHECK(scenario.title == "T");
    CHECK(scenario.settings == GameSettings{GameVersion::Release11, TickOrder::Singleplayer, 48, false});
    CHECK(scenario.ticks == 3);
    CHECK(scenario.blocks == std::vector<BlockEntry>{{{{0, 64, -1}, {2, 65, 1}}, Cell{BlockId::Furnace, 3}, NoTe{}},
                                                     {{{5, 1, 5}, {5, 1, 5}}, Cell{BlockId::Chest}, DefaultTe{}}});
    CHECK(scenario.actions ==
          std::vector<TimedAction>{{{.kind = ActionKind::SetMeta, .pos = {1, 2, 3}, .meta = 9}, 0, 4, AfterTe{2}},
                                   {{.kind = ActionKind::SetSlot, .slot = 40, .item = {263, 1, 5, true}},
                                    9,
                                    0,
                                    AfterLine{Phase::Player, 7, "x"}}});
    CHECK(scenario.cursor == Place{1, Phase::TickTes, false, 4, 2});
}

TEST_CASE("Overrides replace the file's settings before its blocks are read") {
    const std::string json =
        withKeys(R"("game": "b1.7.3", "blocks": [{"pos": [0, 255, 0], "block": "redstone_lamp"}])");
    const Scenario scenario = parseScenario(json, {GameVersion::Release125, TickOrder::Singleplayer, 7});
    CHECK(scenario.settings == GameSettings{GameVersion::Release125, TickOrder::Singleplayer});
    CHECK(scenario.ticks == 7);
    CHECK_THROWS_WITH(parseScenario(json, {.ticks = maxTicks + 1}), Contains("the limit is 0 to 100,000,000"));
}

TEST_CASE("A TE is read as the game reads it") {
    CHECK(teOf(R"("id": "MobSpawner", "x": 9, "y": 9, "z": 9)") == TeData{SpawnerData{"", 0}});
    CHECK(teOf(R"("id": "Music", "note": 99)") == TeData{NoteData{24}});
    CHECK(teOf(R"("id": "Piston", "extending": 1, "progress": 0.5, "blockId": 1)") ==
          TeData{PistonData{{0.5F, 0.5F}, Cell{BlockId::Stone}, Facing::Down, true}});
    const TeData furnace = teOf(R"("id": "Furnace", "Items": [{"id": 1, "Count": 1}, {"id": 4, "Count": 2}])");
    CHECK(slotsOf(furnace)[0] == ItemStack{4, 0, 2, true});
}

TEST_CASE("Comments, a byte order mark, line ends, letter case and spaces change nothing") {
    const std::string typed = "\ufeff// A note\r\n{\"Format\": 2.0, /* and */ \" GAME \": \" B1.8.1\",\r\n"
                              R"("actions": [{"Tick": 1, "DO": "Set-TE ", "pos": [0, 0, 0],
                                 "te": {"burntime": 3, "ID": "furnace"}}]})"
                              "\r\n// The end";
    CHECK(parseScenario(typed) == parseScenario(withAction(R"("do": "set-te", "te": {"id": "Furnace", "BurnTime": 3})"),
                                                {.version = GameVersion::Beta181}));
}

TEST_CASE("A mistake is named with its place and its cause") {
    const auto [json, message] = GENERATE(table<std::string, std::string>({
        {" \n", "the file is empty"},
        {"[]", "expected an object in { }, but found a list"},
        {"{}", R"(the key "format" is missing)"},
        {R"({"fromat": 1})", R"(unknown key "fromat"; did you mean "format"?)"},
        {R"({"format": 3, "new": 1})", "format: this Tickscope reads formats 1 to 2 only"},
        {"{\"format\": 1,\n}", "line 2, column 1: no comma may come before"},
        {R"({"format": 1)", "line 1, column 13: the file ends too early"},
        {"{\"title\": \u201cT\u201d}", "line 1, column 11: text must stand in straight double quotes"},
        {"{\"title\": \"\u00e9\xff\"}", "line 1, column 13: this text is not UTF-8"},
        {"{\"title\": \"caf\xe9\"}", "line 1, column 16: this text is not UTF-8"},
        {std::string{"{\0}\0", 4}, "line 1, column 2: a zero byte"},
        {"```json", "line 1, column 1: a Markdown code fence"},
        {R"({"ticks": NaN})", "line 1, column 11: this is not JSON"},
        {R"({"ticks": 1e999})", "line 1, column 15: this number is too large"},
        {withKeys(R"("ticks": 1, "Ticks": 2)"), R"(the key "ticks" is given twice)"},
        {withKeys(R"("ticks": "1")"), "ticks: expected a number, but found text"},
        {withKeys(R"("ticks": 1.5)"), "ticks: expected a whole number"},
        {withKeys(R"("game": "1.3")"), R"(game: unknown game version "1.3")"},
        {withEntry(R"("block": "1")"), R"(blocks[0]: the key "pos" is missing)"},
        {withEntry(R"("from": [0, 0, 0], "block": "1")"), R"(blocks[0]: the key "to" is missing)"},
        {withEntry(R"("pos": [0, 0, 0], "to": [0, 0, 0])"), "blocks[0]: give either"},
        {withEntry(R"("pos": [0, 0], "block": "1")"), "blocks[0].pos: expected three numbers"},
        {withEntry(R"("pos": [0, 0, 0], "block": "furnice")"), R"(blocks[0].block: unknown block "furnice"; did)"},
        {withEntry(R"("pos": [0, 0, 0], "block": "117")"), "blocks[0].block: b1.7.3 has no brewing_stand"},
        {withTe(R"("BurnTime": 1)"), R"(blocks[0].te: the key "id" is missing)"},
        {withTe(R"("id": "Dispenser")"), R"(blocks[0].te.id: unknown TE type "Dispenser"; did you mean "Trap"?)"},
        {withTe(R"("id": "Cauldron")"), "blocks[0].te: b1.7.3 has no brewing stand TE (Cauldron); it first appears in"},
        {withTe(R"("id": "Piston", "blockId": 123)"), "blocks[0].te: b1.7.3 has no redstone_lamp"},
        {withTe(R"("id": "Chest", "BurnTime": 1)"), R"(blocks[0].te: unknown key "BurnTime")"},
        {withTe(R"("id": "Trap", "Items": [{}, {"Slot": 9}])"), "blocks[0].te.Items[1]: a dispenser has no slot 9"},
        {withTe(R"("id": "Trap", "Items": [{"Count": 128}])"), "blocks[0].te.Items[0].Count: 128 is above the limit"},
        {withAction(R"("do": "update-neighbors")"), R"(actions[0].do: unknown action "update-neighbors"; did you)"},
        {withAction(R"("do": "use", "meta": 1)"), R"(actions[0]: use does not use the key "meta")"},
        {withAction(R"("do": "set-te")"), R"(actions[0]: the key "te" is missing)"},
        {withAction(R"("do": "use", "after_te": 0, "after_line": {})"), "actions[0]: give either"},
        {withKeys(R"("cursor": {"tick": 1, "line": 2})"), R"(cursor: the key "phase" is missing)"},
    }));
    CAPTURE(json);
    CHECK_THROWS_WITH(parseScenario(json), StartsWith(message));
}

TEST_CASE("Each limit admits its last value and refuses the next") {
    const auto at = [](const std::string& pos) { return withEntry(R"("block": "1", "pos": )" + pos); };
    const auto twoBoxes = [](const std::string& corner) {
        return withKeys(R"("blocks": [{"from": [1, 1, 1], "to": [1000, 63, 1000], "block": "1"},
                                      {"from": [1, 1, 1], "to": )" +
                        corner + R"(, "block": "1"}])");
    };
    const auto [last, next, message] = GENERATE_COPY(table<std::string, std::string, std::string>({
        {withKeys(R"("ticks": 100000000)"), withKeys(R"("ticks": 100000001)"), "limit of 100,000,000"},
        {withKeys(R"("max_depth": 65536)"), withKeys(R"("max_depth": 65537)"), "limit of 65,536"},
        {at("[30000000, 0, 0]"), at("[30000001, 0, 0]"), "limit of 30,000,000"},
        {at("[0, 0, -30000000]"), at("[0, 0, -30000001]"), "limit of -30,000,000"},
        {at("[0, 127, 0]"), at("[0, 128, 0]"), "the height limit of b1.7.3 is 128"},
        {at("[0, 0, 0]"), at("[0, -1, 0]"), "y goes from 0 to 127"},
        {twoBoxes("[1000000, 1, 1]"), twoBoxes("[1000001, 1, 1]"), "blocks[1]: that makes 64,000,001 cells filled"},
    }));
    CHECK_NOTHROW(parseScenario(last));
    CHECK_THROWS_WITH(parseScenario(next), Contains(message));
}

TEST_CASE("Nesting and size are limited") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK_THROWS_WITH(parseScenario(nested(64)), StartsWith("expected an object"));
    CHECK_THROWS_WITH(parseScenario(nested(65)), "line 1, column 65: the nesting is deeper than the limit of 64");
    const std::string brackets(99, '[');
    CHECK_NOTHROW(
        parseScenario(withKeys(R"("title": "\")" + brackets + "\" /*/" + brackets + "*/ //" + brackets + '\n')));
    CHECK_THROWS_WITH(parseScenario(R"(["\\", /**/)" + brackets), Contains("nesting"));
    CHECK_THROWS_WITH(parseScenario(std::string(maxScenarioBytes + 1, ' ')), Contains("limit of 64 MiB"));
}

TEST_CASE("Changing the version refuses what the new one lacks") {
    const auto from125 = [](const std::string& json) {
        return inVersion(parseScenario(json, {.version = GameVersion::Release125}), GameVersion::Beta181);
    };
    CHECK(from125(withTe(R"("id": "Chest")")).settings.version == GameVersion::Beta181);
    CHECK_THROWS_WITH(from125(withTe(R"("id": "Airportal")")), StartsWith("blocks[0]: b1.8.1 has no end portal TE"));
    CHECK_THROWS_WITH(from125(withEntry(R"("pos": [0, 200, 0], "block": "1")")), StartsWith("blocks[0]: y is 200"));
    CHECK_THROWS_WITH(from125(withAction(R"("do": "set-block", "block": "123")")),
                      StartsWith("actions[0]: b1.8.1 has no redstone_lamp"));
}

} // namespace tickscope
