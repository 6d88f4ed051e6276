#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/where.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "tests/core/sync/sync_stage.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

#include <set>

namespace tickscope {
namespace {

std::string syncFindingsOf(const std::string& example, std::string_view protocol = {}) {
    const Scenario scenario = loadScenario("example:sync-" + example);
    Debugger debugger(protocol.empty() ? scenario : underProtocol(scenario, protocol));
    debugger.explore(scenario.ticks);
    std::set<std::string> kinds;
    for (const Finding& finding : debugger.findings()) {
        if (isSync(finding.kind)) {
            kinds.emplace(nameOf(finding.kind));
        }
    }
    return fmt::format("{}", fmt::join(kinds, " "));
}

std::string gameTraffic(const Scenario& scenario, int tick) {
    std::string text;
    SyncMeter meter(scenario, true, [&](const SyncMeter::Line& line) {
        if (line.tick == tick) {
            text += fmt::format("{} {}; ", line.kind, line.kind.starts_with("51") ? 0 : line.bytes.value_or(0));
        }
    });
    meter.runTo(tick);
    return text;
}

} // namespace

TEST_CASE("Each failure has an example that shows it, and lean has none of them", "[sync]") {
    const auto [example, kinds] =
        GENERATE(table<std::string, std::string>({{"first-sight", ""},
                                                  {"three-writes", "holder-sent packet-burst"},
                                                  {"resend-hack", "needless-resend"},
                                                  {"no-partial-updates", "needless-resend"},
                                                  {"holder-sent", "holder-sent"},
                                                  {"chained-sends", "chained-send"},
                                                  {"redundant-send", "redundant-send"},
                                                  {"stale-item", "holder-sent stale-copy"},
                                                  {"landing-unknown", "holder-sent unknown-tardis"}}));
    CAPTURE(example);
    CHECK(syncFindingsOf(example) == kinds);
    CHECK(syncFindingsOf(example, "lean").empty());
}

TEST_CASE("The three writes of the example are all that is sent", "[sync]") {
    SyncStage stage(0);
    stage.scenario = loadScenario("example:sync-three-writes");
    CHECK(stage.packets("ask") == "1:PROP(speed) 1:PROP(handbrake) 1:PROP(power)");
    CHECK(stage.packets("push") == "2:SEND");
    CHECK(stage.packets("delta") == "2:DELTA(TRAVEL) 2:DELTA(ENGINE)");
    CHECK(stage.packets("future") == "2:DELTA(speed, handbrake, power)");
    CHECK(stage.packets("delta+delta-packets") == "2:DELTA(TRAVEL, ENGINE)");
    CHECK(stage.packets("delta+property-deltas") == "2:PROP(speed) 2:PROP(handbrake) 2:PROP(power)");
}

TEST_CASE("Every kind of packet gives back the values that went in", "[sync]") {
    const TardisSchema schema{SyncSetup{}};
    const TardisValues values = schema.valuesOf({"T",
                                                 {{"name", std::string("\"Idris\" \\ ü\n")},
                                                  {"unlocks", std::vector<std::string>{"a", ""}},
                                                  {"destination", BlockPos{-7, 3, 900}},
                                                  {"speed", -300},
                                                  {"fuel", 0.1},
                                                  {"TRAVEL.state", std::string("MAT")}}});
    const auto checkCarries = [&](const Packet& packet, std::size_t count) {
        const DecodedPacket::Entry entry = decodePacket(schema, packet.kind, packet.bytes).entries.at(0);
        CHECK(entry.tardis == 70'000);
        CHECK(entry.values.size() == count);
        CHECK(
            std::ranges::all_of(entry.values, [&](const auto& value) { return values[value.first] == value.second; }));
    };
    checkCarries(encodeSend(schema, 70'000, values), values.size());
    checkCarries(encodeLegacyUpdate(schema, 70'000, values, schema.require("fuel")), 1);
    for (PropertyIndex property = 0; property < static_cast<PropertyIndex>(values.size()); ++property) {
        checkCarries(encodeUpdateProperty(schema, 70'000, values, property), 1);
    }
    for (ComponentIndex component = 0; component < static_cast<ComponentIndex>(schema.components().size());
         ++component) {
        const std::size_t count = schema.components()[component].properties.size();
        checkCarries(encodeUpdate(schema, 70'000, values, component), count);
        checkCarries(encodeDelta(schema, 70'000, values, {{component}, {0}}, true), count + 1);
    }
}

TEST_CASE("Eager loading reads every saved TARDIS, and lazy loading those that are sent", "[sync]") {
    SyncStage stage(0);
    stage.scenario = loadScenario("example:sync-bulk-and-lazy");
    CHECK(stage.end("delta").totals.tardisesLoaded == 12);
    CHECK(stage.end("delta+lazy-loading").totals.tardisesLoaded == 8);
}

TEST_CASE("The shipped protocols' quirks", "[sync]") {
    SECTION("An equal value") {
        const SyncStage stage = SyncStage(4, settledInside()).write(0, "speed", 0).write(2, "fuel", 1000.0);
        CHECK(stage.packets("shipped-g0") == "0:PROP(speed)");
        CHECK(stage.packets("shipped-g1") == "1:SEND 3:SEND");
        CHECK(stage.packets("shipped-g2") == "3:DELTA(FUEL)");
        CHECK(stage.packets("shipped-head").empty());
    }
    SECTION("The first client ignores most components") {
        const SyncStage stage = SyncStage(1, settledInside()).write(0, "permissions", std::vector<std::string>{"A"});
        CHECK(stage.copy("shipped-g0") == "current");
        SyncStage other = SyncStage(1, settledInside()).write(0, "mood", 3);
        other.scenario.sync.components = {{"MOOD", {{"mood", ValueType::Integer, 0, {}, true}}}};
        CHECK(other.copy("shipped-g0") == "stale");
        CHECK(other.copy("ask") == "current");
    }
    SECTION("A deleted TARDIS counts towards a bulk") {
        SyncStage stage = SyncStage(1).act(0, {SyncVerb::Delete, "", "T"}).track(1, SyncStage::exterior);
        for (int index = 1; index < 8; ++index) {
            stage.addTardis(std::to_string(index), {index, 65, 0});
        }
        const SyncState state = stage.end("shipped-g2");
        // Before it come the REMOVE and the chunk.
        const Packet& bulk = *state.recent.at(2)->packet;
        REQUIRE(bulk.kind == PacketKind::SendBulk);
        CHECK(decodePacket(state.model->schema, bulk.kind, bulk.bytes).endsEarly);
        CHECK(state.copies.size() == 7);
    }
    SECTION("Creation") {
        SyncStage stage = SyncStage(1, {.name = "A", .pos = SyncStage::exterior}).act(1, {SyncVerb::Create, "", "T"});
        stage.scenario.sync.tardises.front().saved = false;
        CHECK(stage.packets("shipped-g1").empty());
        CHECK(stage.packets("shipped-g2") == "1:SEND");
    }
}

TEST_CASE("Latency delays both directions, and a callback waits for as long", "[sync]") {
    SyncStage stage = SyncStage(5, {.name = "A", .latency = 2}).track(0, SyncStage::exterior);
    CHECK(stage.packets("ask") == "0:[chunk] 2:ASK 4:SEND");
    CHECK(stage.end("ask").waitingCallbacks.size() == 1);
    CHECK(stage.copy("ask") == "unknown");
    stage.scenario.ticks = 6;
    CHECK(stage.end("ask").waitingCallbacks.empty());
    CHECK(stage.copy("ask") == "current");
}

TEST_CASE("An orphaned linked TE goes on writing, also after its chunk is unloaded", "[sync]") {
    SyncStage stage(0);
    stage.scenario = loadScenario("example:sync-orphaned-console", {.ticks = 7});
    std::string expected;
    for (const int tick : {1, 2, 3, 3, 4, 4, 5, 5, 6, 7}) {
        expected += fmt::format("{}{}:PROP(flight_ticks)", expected.empty() ? "" : " ", tick);
    }
    CHECK(stage.packets("ask") == expected);
}

TEST_CASE("The game's traffic follows each version's thresholds, and stays out of the trace", "[sync]") {
    const auto in = [](GameVersion version) {
        return loadScenario("example:sync-block-traffic", {.version = version});
    };
    CHECK(gameTraffic(in(GameVersion::Beta173), 1) == "53 block change 12; 130 sign text 19; ");
    CHECK(gameTraffic(in(GameVersion::Release100), 2) == "52 multi-block 23; no sign text 0; ");
    CHECK(gameTraffic(in(GameVersion::Release11), 2) == "52 multi-block 23; 130 sign text 19; ");
    CHECK(gameTraffic(in(GameVersion::Release11), 3) == "51 chunk data 0; ");
    CHECK(gameTraffic(in(GameVersion::Release125), 3) == "52 multi-block 55; ");
    CHECK(gameTraffic(in(GameVersion::Beta173), 4) == "not marked 0; ");
    CHECK_THAT(gameTraffic(loadScenario("example:piston-push"), 1), Catch::StartsWith("54 block event 13; "));
    CHECK_THAT(traceText(in(GameVersion::Beta173)), !Catch::Contains("sync") && !Catch::Contains("packet"));
}

TEST_CASE("A breakpoint stops at a sync step, and a fork there acts in that tick's player phase", "[sync]") {
    Scenario scenario = loadScenario("example:sync-three-writes");
    scenario.breakpoints = {{.step = StepKind::QueueDelta}};
    Debugger debugger(scenario);
    REQUIRE(debugger.resume(Direction::Forward).cause == Stop::Cause::Breakpoint);
    CHECK(SyncState::of(debugger.world())->dirty.at(0).queue.components.size() == 1);

    seekWhere(debugger, "1:sync");
    SyncStage stage(0);
    stage.scenario =
        forkAtCursor(debugger, {.kind = ActionKind::Sync, .sync = SyncAction{SyncVerb::Leave, "Amy"}}).scenario;
    CHECK(std::holds_alternative<InPlayerPhase>(stage.scenario.actions.back().moment));
    CHECK(stage.packets("delta").empty());
}

TEST_CASE("Mistakes in a sync scenario are named", "[sync]") {
    const auto parse = [](const std::string& sync, const std::string& action) {
        return parseScenario(R"({"format": 1, "sync": {"tardises": [{"name": "Idris"}])" + sync + R"(}, "actions": [)" +
                             action + "]}");
    };
    const std::string write = R"({"tick": 0, "do": "write", "tardis": "Idris", "value": 1, "property": )";
    using Catch::Contains;
    CHECK_THROWS_WITH(parse(R"(, "protocol": "detla")", ""),
                      Contains("sync.protocol") && Contains(R"(did you mean "delta")"));
    CHECK_THROWS_WITH(parse(R"(, "protocol": "ask+delta-packets")", ""), Contains("ask has none"));
    CHECK_THROWS_WITH(parse(R"(, "players": [{"name": "A", "knows": ["Idriss"]}])", ""),
                      Contains("players[0].knows[0]"));
    CHECK_THROWS_WITH(parse(R"(, "players": [{"name": "A"}, {"name": "A"}])", ""), Contains("is taken"));
    CHECK_THROWS_WITH(parse("", write + R"("sped"})"), Contains(R"(did you mean "speed")"));
    CHECK_THROWS_WITH(parse("", write + R"("enabled"})"), Contains("ALARMS.enabled"));
    CHECK_THROWS_WITH(parse("", write + R"("handbrake"})"), Contains("actions[0].value"));
    CHECK_THROWS_WITH(parse("", R"({"tick": 0, "do": "join", "player": "A"})"), Contains("has no player"));
}

} // namespace tickscope
