// Twelve situations, with the packets that reading the mod's source gives for each generation.
#include "tests/core/sync/sync_stage.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

constexpr std::string_view g0 = "shipped-g0";
constexpr std::string_view g1 = "shipped-g1";
constexpr std::string_view g2 = "shipped-g2";
constexpr std::string_view head = "shipped-head";

std::string times(int count, const std::string& packets) {
    std::string text = packets;
    for (int done = 1; done < count; ++done) {
        text += ' ' + packets;
    }
    return text;
}

} // namespace

TEST_CASE("Sync case 1: first sight", "[sync]") {
    const SyncStage stage = SyncStage(2).track(0, SyncStage::exterior);
    CHECK(stage.packets(g0) == "0:[chunk] 0:ASK 0:SEND");
    CHECK(stage.end(g0).waitingCallbacks.empty());
    CHECK(stage.packets(g1) == "0:[chunk] 0:SEND");
    CHECK(stage.packets(g2) == "0:[chunk] 0:SEND");
    CHECK(stage.packets(head) == "0:SEND 0:[chunk] 0:SEND");
    CHECK(stage.end(g0).totals.all.bytes == stage.end(g1).totals.all.bytes + 16);
}

TEST_CASE("Sync case 2: three writes in one tick", "[sync]") {
    const SyncStage stage =
        SyncStage(2, settledInside()).write(0, "speed", 1).write(0, "handbrake", false).write(0, "power", true);
    CHECK(stage.packets(g0) == "0:PROP(speed) 0:PROP(handbrake) 0:PROP(power)");
    CHECK(stage.end(g0).totals.all.bytes == 82);
    CHECK(stage.packets(g1) == "1:SEND");
    CHECK(stage.packets(g2) == "1:DELTA(TRAVEL, ENGINE)");
    CHECK(stage.packets("delta") == "1:DELTA(TRAVEL) 1:DELTA(ENGINE)");
    CHECK(stage.end("delta").totals.all.bytes == stage.end(g2).totals.all.bytes + 18);
    CHECK(stage.packets(head) == "0:DELTA(TRAVEL, FUEL)");
    CHECK(stage.packets("future") == "1:DELTA(speed, handbrake, power)");
    CHECK(stage.end("future").totals.all.bytes == 54);
    for (const std::string_view protocol : protocolNames) {
        CHECK(stage.copy(protocol) == "current");
    }
}

TEST_CASE("Sync case 3: one small change", "[sync]") {
    SyncStage stage = SyncStage(2, settledInside()).write(0, "speed", 1);
    CHECK(stage.packets(g0) == "0:PROP(speed)");
    CHECK(stage.end(g0).totals.all.bytes == 28);
    CHECK(stage.packets(g1) == "1:SEND");
    CHECK(stage.packets(g2) == "1:DELTA(TRAVEL)");
    CHECK(stage.packets(head) == "0:DELTA(TRAVEL)");
    CHECK(stage.packets("future") == "1:DELTA(speed)");
    CHECK(stage.end("future").totals.all.bytes == 32);

    stage.addPlayer(settledInside("B")).addPlayer(settledInside("C"));
    for (const std::string_view protocol : {g1, g2, head}) {
        CHECK(stage.end(protocol).totals.all.packets == 3);
        CHECK(stage.end(protocol).totals.serialisations == (protocol == g1 ? 3 : 1));
    }
}

TEST_CASE("Sync case 4: the resend hack", "[sync]") {
    SyncStage stage =
        SyncStage(3000, {.name = "A", .online = false, .inside = "T", .knows = {"T"}}).act(0, {SyncVerb::Join, "A"});
    stage.write(100, "speed", 1).write(250, "speed", 2).write(500, "speed", 3);
    CHECK(stage.packets(g0) == "0:SEND 100:PROP(speed) 250:PROP(speed) 500:PROP(speed) 500:SEND");
    CHECK(stage.packets(g1) == "101:SEND 251:SEND 501:SEND");
    CHECK(stage.packets(g2) == "101:DELTA(TRAVEL) 251:DELTA(TRAVEL) 501:DELTA(TRAVEL)");
    CHECK(stage.packets(head) == "100:DELTA(TRAVEL) 250:DELTA(TRAVEL) 500:DELTA(TRAVEL)");
    CHECK(stage.packets("ask") == "100:PROP(speed) 250:PROP(speed) 500:PROP(speed) 1200:SEND 2400:SEND");
}

TEST_CASE("Sync case 5: the bulk boundary", "[sync]") {
    const int n = GENERATE(7, 8, 16, 17);
    CAPTURE(n);
    SyncStage stage = SyncStage(400).track(0, SyncStage::exterior);
    std::string queued;
    for (int index = 1; index < n; ++index) {
        stage.addTardis("T" + std::to_string(index), SyncStage::exterior + BlockPos{0, index, 0});
        queued += ' ' + std::to_string(20 * index) + ":SEND";
    }
    const std::string round = n >= 8 ? "0:SEND_BULK" : times(n, "0:SEND");
    CHECK(stage.packets(g0) == "0:[chunk] " + times(n, "0:ASK") + " 0:SEND" + queued);
    CHECK(stage.packets(g1) == "0:[chunk] " + (n > 16 ? "0:SEND_BULK" : times(n, "0:SEND")));
    CHECK(stage.packets(g2) == "0:[chunk] " + round);
    CHECK(stage.packets(head) == times(n, round) + " 0:[chunk] " + round);
    CHECK(stage.end(g2).copies.size() == static_cast<std::size_t>(n));
    CHECK(stage.end(g2).totals.all.bytes == stage.end("shipped-g2+no-bulk").totals.all.bytes + (n >= 8 ? 4 : 0));
}

TEST_CASE("Sync case 6: chained full sends", "[sync]") {
    SyncStage stage(30, {.name = "A", .tracks = {{500, 64, 0}}, .inside = "T"});
    for (const int x : {100, 116, 132}) {
        stage.addBlock(BlockId::TardisConsole, {x, 64, 0}).track(0, {x, 64, 0});
    }
    CHECK(stage.packets(g0) == times(3, "0:[chunk]") + ' ' + times(3, "0:ASK") + " 0:SEND 20:SEND");
    CHECK(stage.packets(g1) == times(3, "0:[chunk] 0:SEND"));
    CHECK(stage.packets(g2) == times(3, "0:[chunk] 0:SEND"));
    CHECK(stage.packets("lean") == "0:[chunk] 0:SEND 0:[chunk] 0:[chunk]");
    CHECK(stage.packets(head) == times(3, "0:SEND 0:[chunk] 0:SEND"));
    CHECK(stage.addPlayer(settledInside("B")).packets(head) == times(3, "0:SEND 0:SEND@B 0:[chunk] 0:SEND"));
}

TEST_CASE("Sync case 7: a redundant send for a marked chunk", "[sync]") {
    SyncStage stage(2, {.name = "A", .tracks = {{500, 64, 0}}, .inside = "T", .knows = {"T"}});
    stage.addBlock(BlockId::TardisConsole, {100, 64, 0}).track(0, {100, 64, 0});
    CHECK(stage.packets(g0) == "0:[chunk]");
    CHECK(stage.packets(g1) == "0:[chunk] 0:SEND");
    CHECK(stage.packets(g2) == "0:[chunk] 0:SEND");
    CHECK(stage.packets(head) == "0:SEND 0:[chunk] 0:SEND");
    CHECK(stage.packets("lean") == "0:[chunk]");
}

TEST_CASE("Sync case 8: a newcomer while a change is pending", "[sync]") {
    const SyncStage stage =
        SyncStage(2, settledOutside()).addPlayer({"B"}).write(0, "speed", 1).track(0, SyncStage::exterior, "B");
    CHECK(stage.packets(g0) == "0:PROP(speed) 0:[chunk]@B 0:ASK@B 0:SEND@B");
    CHECK(stage.packets(g1) == "0:[chunk]@B 0:SEND@B 1:SEND 1:SEND@B");
    CHECK(stage.packets(g2) == "0:[chunk]@B 0:SEND@B 1:DELTA(TRAVEL) 1:DELTA(TRAVEL)@B");
    CHECK(stage.packets(head) == "0:SEND 0:SEND@B 0:[chunk]@B 0:SEND@B 0:DELTA(TRAVEL) 0:DELTA(TRAVEL)@B");
    CHECK(stage.packets("lean") == "0:[chunk]@B 0:SEND@B 1:DELTA(speed)");
}

TEST_CASE("Sync case 9: landing in front of a stranger", "[sync]") {
    // Knowing another TARDIS makes A settled. The ASK in tick 0 under G1 and G2 is the new block's.
    constexpr BlockPos there{100, 64, 0};
    SyncStage stage(3, {.name = "A", .pos = there, .knows = {"U"}});
    stage.addTardis("U", {200, 64, 0}).act(0, {SyncVerb::Land, "", "T"}, there);
    CHECK(stage.packets(g0) == "0:UPDATE(TRAVEL) 0:ASK 0:SEND");
    CHECK(stage.packets(g1) == "0:ASK 1:SEND");
    CHECK(stage.packets(g2) == "0:ASK 1:DELTA(TRAVEL) 1:ASK");
    CHECK(stage.packets(head) == "0:SEND 0:DELTA(TRAVEL)");
    for (const std::string_view protocol : {g0, g1, g2, head}) {
        CHECK(stage.copy(protocol) == (protocol == g2 ? "unknown" : "current"));
    }
    CHECK(stage.copy("lean") == "current");
}

TEST_CASE("Sync case 10: carrying a linked item", "[sync]") {
    SyncStage stage(79, {.name = "A", .online = false, .carries = {"T"}});
    stage.act(0, {SyncVerb::Join, "A"}).write(40, "speed", 1);
    CHECK(stage.copy(g0) == "current");
    CHECK(stage.copy(g1) == "unknown");
    CHECK(stage.copy(g2) == "stale");
    CHECK(stage.copy(head) == "stale");
    CHECK(stage.copy("lean") == "current");

    // G1's second ASK belongs to going inside.
    stage.act(60, {SyncVerb::Enter, "A", "T"}).write(80, "speed", 2).scenario.ticks = 90;
    CHECK(stage.packets(g0) == "0:ASK 0:SEND 40:PROP(speed) 80:PROP(speed) 80:PROP(speed)");
    CHECK(stage.packets(g1) == "0:ASK 60:ASK 81:SEND");
    CHECK(stage.packets(g2) == "0:SEND 81:DELTA(TRAVEL)");
    CHECK(stage.packets(head) == "0:SEND 80:DELTA(TRAVEL)");
}

TEST_CASE("Sync case 11: walking away, then deletion", "[sync]") {
    SyncStage stage(19, settledOutside());
    stage.addPlayer({"B"}).act(0, {SyncVerb::Untrack, "A"}, SyncStage::exterior).write(10, "speed", 1);
    CHECK(stage.copy(g1) == "unknown");
    CHECK(stage.copy(g2) == "stale");
    CHECK(stage.copy(head) == "stale");

    stage.act(20, {SyncVerb::Delete, "", "T"}).scenario.ticks = 22;
    CHECK(stage.packets(g0).empty());
    CHECK(stage.copy(g0) == "stale");
    CHECK(stage.packets(g1) == "0:REMOVE 20:REMOVE 20:REMOVE@B");
    for (const std::string_view protocol : {g2, head}) {
        CHECK(stage.packets(protocol) == "20:REMOVE 20:REMOVE@B");
        CHECK(stage.copy(protocol) == "unknown");
    }
}

TEST_CASE("Sync case 12: reconnecting", "[sync]") {
    SyncStage stage(1002, settledOutside());
    stage.act(0, {SyncVerb::Leave, "A"}).write(1, "speed", 1).act(2, {SyncVerb::Move, "A"}, {900, 64, 0});
    stage.act(1000, {SyncVerb::Join, "A"}).act(1000, {SyncVerb::LookUp, "A", "T"});
    CHECK(stage.packets(g0) == "1000:[chunk] 1000:ASK 1000:SEND");
    CHECK(stage.copy(g0) == "current");
    for (const std::string_view protocol : {g1, g2, head}) {
        CHECK(stage.packets(protocol) == "1000:[chunk]");
        CHECK(stage.copy(protocol) == (protocol == head ? "unknown" : "stale"));
    }
    CHECK(stage.end(head).waitingCallbacks.empty());
}

} // namespace tickscope
