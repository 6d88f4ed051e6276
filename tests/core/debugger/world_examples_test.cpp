#include "core/debugger/stepping/branches.h"
#include "core/scenario/scenario_file.h"

#include <catch2/catch.hpp>

// What the descriptions of the examples with sand, rails, fluids and TNT claim.
namespace tickscope {
namespace {

Scenario worldExampleIn(const std::string& name, GameVersion version) {
    return loadScenario("example:" + name, {.version = version});
}

int idAfter(Debugger& debugger, int tick, BlockPos pos) {
    debugger.seek(Moment{tick, noStep});
    return numberOf(debugger.world().cell(pos).id());
}

int itemsAtEnd(Debugger& debugger, int id) {
    debugger.seek(Moment{debugger.lastTick(), noStep});
    int count = 0;
    for (const EntityRef entity : debugger.world().entities().toVector()) {
        const auto* data = std::get_if<ItemData>(&debugger.world()[entity].data);
        count += data != nullptr && data->item.id == id ? data->item.count : 0;
    }
    return count;
}

} // namespace

TEST_CASE("Sand is duplicated in the betas only", "[examples]") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    Debugger debugger(worldExampleIn("sand-duplication", version));
    CHECK(idAfter(debugger, 3, {0, 66, 0}) == 12);
    CHECK(idAfter(debugger, 4, {1, 66, 0}) == 36);
    CHECK(debugger.world().entities().size() == (version < GameVersion::Release100 ? 1 : 0));
    CHECK(idAfter(debugger, 16, {1, 66, 0}) == 12);
    CHECK(idAfter(debugger, 16, {0, 64, 0}) == (version < GameVersion::Release100 ? 12 : 0));
    CHECK(debugger.findings().size() == (version < GameVersion::Release100 ? 1 : 0));
}

TEST_CASE("A powered rail drops twice from 1.1", "[examples]") {
    const GameVersion version = GENERATE(from_range(allGameVersions));
    Debugger debugger(worldExampleIn("rail-duplication", version));
    CHECK(idAfter(debugger, 3, {1, 64, 0}) == 36);
    CHECK(idAfter(debugger, 4, {1, 64, 0}) == 0);
    CHECK(debugger.world().cell({1, 64, 1}).meta() == 0);
    CHECK(itemsAtEnd(debugger, 27) == (version < GameVersion::Release11 ? 1 : 2));
}

TEST_CASE("The generator makes cobblestone in ticks 30 and 60", "[examples]") {
    Debugger debugger(worldExampleIn("cobblestone-generator", GENERATE(from_range(allGameVersions))));
    for (const auto& [tick, id] : {std::pair{29, 0}, {30, 4}, {35, 0}, {59, 0}, {60, 4}}) {
        CHECK(idAfter(debugger, tick, {2, 64, 0}) == id);
    }
    CHECK(debugger.findings().empty());
}

TEST_CASE("The powered piston extends only when the water has had an update", "[examples]") {
    Scenario scenario = worldExampleIn("water-update-detector", GENERATE(from_range(allGameVersions)));
    Debugger debugger(scenario);
    CHECK(idAfter(debugger, 7, {1, 64, 2}) == 0);
    CHECK(idAfter(debugger, 8, {1, 64, 2}) == 36);
    CHECK(idAfter(debugger, 14, {1, 64, 2}) == 34);
    CHECK(debugger.findings().empty());

    scenario.actions.pop_back();
    debugger.setScenario(scenario);
    CHECK(idAfter(debugger, 14, {1, 64, 2}) == 0);
}

TEST_CASE("A moving block drops what it carries in any explosion, and a piston only by chance", "[examples]") {
    Debugger debugger(worldExampleIn("tnt-meets-moving-block", GENERATE(from_range(allGameVersions))));
    CHECK(idAfter(debugger, 2, {1, 64, 0}) == 36);
    CHECK(idAfter(debugger, 3, {1, 64, 0}) == 0);
    CHECK(debugger.world().loaded().empty());
    CHECK(itemsAtEnd(debugger, 41) == 1);
    CHECK(debugger.world().entities().size() == 1);

    debugger.seek(Moment{3, 0});
    while (debugger.step().kind != StepKind::Draw || debugger.step().pos() != BlockPos{-1, 64, 0}) {
        REQUIRE(debugger.move(Stride::Into, Direction::Forward));
    }
    debugger.setScenario(forkAtDraw(debugger, 0.1).scenario);
    CHECK(itemsAtEnd(debugger, 33) == 1);
    CHECK(itemsAtEnd(debugger, 69) == 0);
}

} // namespace tickscope
