#include "core/debugger/compare/outcome.h"
#include "core/debugger/diff.h"
#include "core/debugger/search/survival.h"
#include "core/debugger/stepping/activity.h"
#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/breakpoints.h"
#include "core/game/waiting_blocks.h"
#include "core/scenario/placement.h"
#include "core/scenario/recipe.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace hands_test {
namespace {

using Catch::Contains;

Scenario withAction(std::string_view action) {
    return parseScenario(fmt::format(
        R"({{"format": 2, "blocks": [{{"from": [0, 63, 0], "to": [9, 63, 0], "block": "stone"}}], "actions": [{{"tick": 1, {}}}]}})",
        action));
}

Scenario placing(std::string_view item, std::string_view feet) {
    return withAction(
        fmt::format(R"("do": "place", "pos": [0, 63, 0], "item": {}, "face": 1, "from": {}, "yaw": 90)", item, feet));
}

TEST_CASE("A kick is a finding that does not end the run, except in format 1") {
    Scenario scenario = loadScenario("example:update-suppression");
    Debugger debugger(scenario);
    debugger.seek(Moment{scenario.ticks, noStep});
    CHECK(debugger.cursor().tick == scenario.ticks);
    CHECK(debugger.world().cell({0, 65, 0}).id() == BlockId::Torch);
    const auto kick = std::ranges::find(debugger.findings(), true, &Finding::kicks);
    REQUIRE(kick != debugger.findings().end());
    CHECK_THAT(kick->symptom, Contains("kicked"));

    const Scenario old = parseScenario(R"({"format": 1})");
    CHECK_FALSE(old.settings.kicks);
    CHECK(parseScenario(scenarioText(old)) == old);
}

TEST_CASE("In b1.7.3 a block that is mined 524,288 blocks away is mined at home") {
    const auto leftAtHome = [](GameVersion version) {
        Debugger debugger(inVersion(withAction(R"("do": "mine", "pos": [524289, 63, 0])"), version));
        debugger.seek(Moment{1, noStep});
        return debugger.world().cell({1, 63, 0}).id();
    };
    CHECK(leftAtHome(GameVersion::Beta173) == BlockId::Air);
    CHECK(leftAtHome(GameVersion::Beta181) == BlockId::Stone);
}

TEST_CASE("A bad place action is refused with its cause") {
    CHECK(placing(R"(" Wool:14 ")", "[2, 64, 0]").actions.at(0).action.hand.item == ItemKind{35, 14});
    CHECK_THROWS_WITH(placing(R"("diamond")", "[2, 64, 0]"),
                      Contains("actions[0].item") && Contains("does not simulate"));
    CHECK_THROWS_WITH(placing("106", "[2, 64, 0]"), Contains("b1.7.3 has no item"));
    CHECK_THROWS_WITH(withAction(R"("do": "mine", "pos": [0, 63, 0], "yaw": 3)"), Contains("does not use the key"));
    CHECK_THROWS_WITH(parseScenario(R"({"format": 2, "java": 6})"), Contains("java"));
}

TEST_CASE("A survival player must reach the block, and stand on something") {
    const auto objectionTo = [](const Scenario& scenario) { return whyNotSurvival(scenario).value_or("none"); };
    CHECK(objectionTo(placing("1", "[2.5, 64, 0.5]")) == "none");
    CHECK_THAT(objectionTo(placing("1", "[9.5, 64, 0.5]")), Contains("reach"));
    CHECK_THAT(objectionTo(placing("1", "[2.5, 64, 1.5]")), Contains("nothing to stand on"));
    CHECK_THAT(objectionTo(placing("7", "[2.5, 64, 0.5]")), Contains("no player can have"));
}

TEST_CASE("A click lands in the player phase, and at the end of a run it extends the branch") {
    Debugger debugger(loadScenario("example:piston-race"));
    const Action click{ActionKind::Use, {20, 64, 17}};
    debugger.seek(Moment{5, 0});
    const Fork early = forkInPlayerPhase(debugger, click);
    CHECK(early.scenario.actions.back() == TimedAction{click, 5});
    CHECK(early.scenario.otherBranches.size() == 1);
    CHECK(early.action.phase == Phase::Player);

    debugger.seek(Moment{8, noStep});
    const Fork late = forkInPlayerPhase(debugger, click);
    CHECK(late.scenario.otherBranches.empty());
    CHECK(late.scenario.ticks == 28);
}

TEST_CASE("A race on one wire depends on Java and on the position, and a plain push on neither") {
    const Dependence race = dependenceOf(loadScenario("example:piston-race")).value_or(Dependence{});
    CHECK(race.onJava == 1);
    CHECK(race.onPosition > 0);
    CHECK(dependenceText(race, JavaVersion::Java8).size() == 2);
    const Dependence push = dependenceOf(loadScenario("example:piston-push")).value_or(race);
    CHECK_FALSE(push.onJava);
    CHECK(push.onPosition == 0);
}

TEST_CASE("Two scenarios are compared from their start states on") {
    const Scenario own = loadScenario("example:piston-race");
    Scenario other = own;
    other.blocks.push_back({{{0, 70, 0}, {0, 70, 0}}, Cell{BlockId::Glass}});
    const std::array runs{own, varied(own, OtherScenario{"other", std::make_shared<const Scenario>(other)})};
    const Outcome first = compareOutcomes(runs).value_or(OutcomeComparison{}).first.value_or(Outcome{});
    CHECK(first.rows.at(0).values == std::vector<std::string>{"air", "glass (20:0)"});
}

TEST_CASE("Breakpoints stop where a cell becomes a block, or a field changes") {
    const auto hitIn = [](const std::string& example, std::string_view breakpoint) {
        const Scenario scenario = loadScenario("example:" + example);
        const Scenario given = parseScenario(fmt::format(R"({{"format": 2, "breakpoints": [{}]}})", breakpoint));
        CHECK(parseScenario(scenarioText(given)) == given);
        Timeline timeline(scenario, defaultHistoryLimit);
        const std::optional<BreakpointHit> hit =
            findBreakpointHit(timeline, given.breakpoints, {}, Direction::Forward, {}).hit;
        return hit ? hit->moment.tick : -1;
    };
    CHECK(hitIn("piston-race", R"({"pos": [20, 64, 20], "becomes": "wool"})") == 4);
    CHECK(hitIn("piston-race", R"({"becomes": "air"})") == -1);
    CHECK(hitIn("piston-race", R"({"te": 1, "field": "progress"})") == 3);
    CHECK(hitIn("piston-race", R"({"field": "facing"})") == -1);
    CHECK(hitIn("client-piston", R"({"te": "#c1", "field": "progress"})") == 4);
}

TEST_CASE("A click comes before the player actions of its tick that have not yet begun") {
    Debugger debugger(loadScenario("example:piston-push"));
    const Action mine{ActionKind::Mine, {1, 64, 0}};
    debugger.seek(Moment{1, 0});
    CHECK(forkInPlayerPhase(debugger, mine).scenario.actions.at(0).action == mine);
    debugger.seek(Moment{1, noStep});
    CHECK(forkInPlayerPhase(debugger, mine).scenario.actions.at(1).action == mine);
}

TEST_CASE("A breakpoint passes over a set-block that changes nothing") {
    // A cold furnace with burn time left sets the id of the unlit block, which is there already.
    const Scenario scenario = parseScenario(R"({"format": 2, "ticks": 3, "breakpoints": [{"becomes": "61:0"}],
        "blocks": [{"pos": [0, 64, 0], "block": "61:3", "te": {"id": "Furnace", "BurnTime": 1}}]})");
    Timeline timeline(scenario, defaultHistoryLimit);
    CHECK_FALSE(findBreakpointHit(timeline, scenario.breakpoints, {}, Direction::Forward, {}).hit);
}

TEST_CASE("A run that crashed is said to have, when it is compared with a save") {
    const Scenario crashing =
        parseScenario(R"({"format": 1, "ticks": 3, "blocks": [{"pos": [0, 64, 0], "block": "33:6"}],
        "actions": [{"tick": 1, "do": "set-block", "pos": [1, 64, 0], "block": "69:13"}]})");
    const Outcome outcome = compareEndWithSave(crashing, crashing).value_or(Outcome{});
    REQUIRE_FALSE(outcome.rows.empty());
    CHECK(outcome.rows.front().values == std::vector<std::string>{"ArrayIndexOutOfBoundsException in tick 1", "none"});
}

TEST_CASE("The builder gives a door or a bed the other half that the game gives it") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    const int item = GENERATE(324, 330, 355);
    const int yaw = GENERATE(0, 90, 180, 270);
    Scenario scenario = parseScenario(fmt::format(R"({{"format": 2, "game": "{}", "ticks": 1,
        "blocks": [{{"from": [-1, 63, -1], "to": [1, 63, 1], "block": "stone"}}], "actions": [{{"tick": 1, "do": "place",
        "pos": [0, 63, 0], "item": "{}:0", "face": 1, "from": [0.5, 64, 3], "yaw": {}}}]}})",
                                                  nameOf(version), item, yaw));
    Debugger debugger(std::move(scenario));
    debugger.seek(Moment{1, noStep});
    const BlockPos pos{0, 64, 0};
    const BlockEntry half = otherHalfOf(debugger.world().cell(pos), pos, version).value_or(BlockEntry{});
    CHECK_FALSE(half.cell.isAir());
    CHECK(debugger.world().cell(half.box.min) == half.cell);
}

TEST_CASE("A powered piston that has had no update is waiting for one") {
    const auto waitingIn = [](const std::string& example) {
        const Scenario scenario = loadScenario("example:" + example);
        return blocksWaitingForUpdate(startStateOf(scenario), scenario.settings, BlockBox::around({0, 64, 0}, 30));
    };
    CHECK_THAT(waitingIn("torch-dupe"), Catch::UnorderedEquals(std::vector<BlockPos>{{1, 64, 0}, {-1, 64, -1}}));
    CHECK(waitingIn("piston-race").empty());
}

TEST_CASE("Activity has each tick's counts, and the peak of any stretch") {
    Activity measured;
    measureActivity(loadScenario("example:piston-race"), BlockPos{20, 64, 20}, [&](const Activity& activity, bool) {
        measured = activity;
        return true;
    });
    CHECK(measured.tickCount() == 9);
    CHECK(measured.peak(2, 2) == Activity::Counts{2, 2, 0, 0, 0});
    CHECK(measured.peak(4, 4)[static_cast<std::size_t>(Lane::Cell)] == 1);
    CHECK(measured.peak(5, 100) == Activity::Counts{});

    Activity ramp;
    for (std::uint32_t tick = 0; tick < 37; ++tick) {
        ramp.append({tick, 100 - tick});
    }
    for (std::uint32_t first = 0; first < 37; ++first) {
        for (std::uint32_t last = first; last < 37; ++last) {
            REQUIRE(ramp.peak(static_cast<int>(first), static_cast<int>(last)) == Activity::Counts{last, 100 - first});
        }
    }
}

TEST_CASE("A recipe lists the materials, and draws each layer") {
    const Scenario scenario = loadScenario("example:torch-dupe");
    const Recipe recipe = recipeOf(scenario).value_or(Recipe{});
    CHECK(recipe.materials.size() == 6);
    CHECK(recipe.materials.at(0).count == 2);
    CHECK_THAT(recipe.plan, Contains("y = 64, from x = -1 and z = -2 at the top left\nA . . .\nB . . .\nC . D A\n") &&
                                Contains("C  gold_block"));
    CHECK(itemsForActions(scenario) == std::vector<ItemStack>{{76, 0, 1, true}});
}

} // namespace
} // namespace hands_test
} // namespace tickscope
