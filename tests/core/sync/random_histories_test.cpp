#include "core/debugger/debugger.h"
#include "core/debugger/explain/explanation.h"
#include "core/scenario/scenario_file.h"
#include "core/sync/sync_arguments.h"
#include "tests/core/scenario/random_choice.h"
#include "tests/core/sync/sync_stage.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

constexpr int lastActionTick = 8;
constexpr int slowestLatency = 3;

std::string anyName(std::string_view letters) {
    return {letters[static_cast<std::size_t>(between(0, static_cast<int>(letters.size()) - 1))]};
}

BlockPos anyCell() {
    return {16 * between(0, 3) + between(4, 6), 64, 1};
}

/// Two players and two TARDISes. With `small`, those have only the few properties that are written.
Scenario anyHistory(bool small) {
    const auto anyPlayer = [](const std::string& name) {
        PlayerSetup player{name, between(0, 3) != 0, between(0, slowestLatency), anyCell(), between(0, 3) / 3};
        player.knows = coin() ? std::vector<std::string>{"T", "U"} : std::vector<std::string>{};
        return player;
    };
    SyncStage stage(lastActionTick + 2 + 3 * slowestLatency, anyPlayer("A"));
    stage.addPlayer(anyPlayer("B")).addTardis("U", {17, 64, 1});
    stage.addBlock(BlockId::TardisConsole, {33, 64, 1}).addBlock(BlockId::TardisDoor, {49, 64, 1});
    if (small) {
        stage.scenario.sync.realComponents = false;
        stage.scenario.sync.components = {
            {"TRAVEL",
             {{"speed", ValueType::Integer, 0},
              {"position", ValueType::Position},
              {"handbrake", ValueType::Boolean, true}}},
            {"FUEL", {{"fuel", ValueType::Real, 0.0}, {"variant", ValueType::Text, std::string(), {}, true}}}};
    }
    for (int left = between(1, 24); left > 0; --left) {
        // Half of them are writes.
        const SyncVerb verb =
            coin() ? SyncVerb::Write : static_cast<SyncVerb>(between(0, static_cast<int>(SyncVerb::Delete)));
        const SyncArguments takes = argumentsOf(verb);
        SyncAction action{verb, takes.player ? anyName("AB") : "", takes.tardis ? anyName("TU") : ""};
        if (takes.property) {
            const std::array<std::pair<const char*, SyncValue>, 4> writes{{{"speed", 100 * between(0, 2)},
                                                                           {"handbrake", coin()},
                                                                           {"fuel", 0.5 * between(0, 2)},
                                                                           {"variant", anyName("xy")}}};
            std::tie(action.property, action.value) = writes[static_cast<std::size_t>(between(0, 3))];
        } else if (takes.latency) {
            action.value = between(0, slowestLatency);
        }
        stage.act(between(0, lastActionTick), action, takes.pos ? anyCell() : BlockPos{});
    }
    return stage.scenario;
}

SyncState endOf(const Scenario& scenario, std::string_view protocol) {
    Simulation simulation(underProtocol(scenario, protocol));
    simulation.runTo(scenario.ticks);
    return *SyncState::of(simulation.world());
}

std::int64_t countOf(const SyncState& state, FindingKind kind) {
    return state.totals.findings[static_cast<std::size_t>(kind)];
}

/// Latency changes no packet of `future`, and without it no packet in flight can hide a wrong copy.
bool futureKeepsUp(Scenario scenario) {
    for (PlayerSetup& player : scenario.sync.players) {
        player.latency = 0;
    }
    std::erase_if(scenario.actions,
                  [](const TimedAction& timed) { return timed.action.sync->verb == SyncVerb::SetLatency; });
    const SyncState state = endOf(scenario, "future");
    return countOf(state, FindingKind::StaleCopy) + countOf(state, FindingKind::UnknownTardis) == 0;
}

auto gistOf(const World& world) {
    const SyncState& state = *SyncState::of(world);
    std::vector<std::optional<TardisValues>> values;
    std::ranges::transform(state.tardises, std::back_inserter(values), &ServerTardis::values);
    return std::tuple{values,      state.copies,       state.totals,         state.waitingCallbacks,
                      state.marks, state.dirty.size(), state.inFlight.size()};
}

} // namespace

TEST_CASE("Under lean every watcher ends up equal to the server, for no more bytes than an up-to-date future",
          "[sync]") {
    int compared = 0;
    forRandomCases([&] {
        for (int round = 0; round < 5; round += 1) {
            const Scenario scenario = anyHistory(round != 0);
            INFO(scenarioText(scenario));
            const SyncState lean = endOf(scenario, "lean");
            REQUIRE((lean.inFlight.empty() && lean.dirty.empty()));
            for (const CopyKey& key : {CopyKey{0, 0}, CopyKey{0, 1}, CopyKey{1, 0}, CopyKey{1, 1}}) {
                if (lean.watches(key.first, key.second)) {
                    REQUIRE((lean.copies.contains(key)));
                    REQUIRE_FALSE((*lean.copyOf(key) != lean.peekValues(key.second)));
                }
            }
            for (const FindingKind kind : {FindingKind::ChainedSend, FindingKind::RedundantSend, FindingKind::StaleCopy,
                                           FindingKind::UnknownTardis}) {
                REQUIRE((countOf(lean, kind) == 0));
            }
            if (futureKeepsUp(scenario)) {
                ++compared;
                REQUIRE((lean.totals.all.bytes <= endOf(scenario, "future").totals.all.bytes));
            }
        }
    });
    CHECK(compared > 50);
}

TEST_CASE("Stepping through sync shows the states of an unrecorded run, and stepping back undoes them", "[sync]") {
    forRandomCases([] {
        const Scenario scenario =
            underProtocol(anyHistory(true), protocolNames[static_cast<std::size_t>(between(0, 8))]);
        Debugger debugger(scenario);
        Simulation unrecorded(scenario);
        for (int tick = 0; tick <= scenario.ticks; tick += 1) {
            const auto start = gistOf(unrecorded.world());
            unrecorded.runTick();
            debugger.seek(Moment{tick, 0});
            while (debugger.step().kind != StepKind::TickEnd) {
                debugger.move(Stride::Into, Direction::Forward);
                if (isSync(debugger.step().kind)) {
                    REQUIRE((sentenceAt(debugger).ends_with('.')));
                    REQUIRE((ruleAt(debugger).current < ruleAt(debugger).lines.size()));
                }
            }
            const bool endsAlike = gistOf(debugger.world()) == gistOf(unrecorded.world());
            debugger.seek(Moment{tick, 0});
            REQUIRE((endsAlike && gistOf(debugger.world()) == start));
        }
    });
}

TEST_CASE("A sync scenario is read back as it was written", "[sync]") {
    forRandomCases([] {
        const Scenario scenario = anyHistory(coin());
        REQUIRE((parseScenario(scenarioText(scenario)) == scenario));
    });
}

} // namespace tickscope
