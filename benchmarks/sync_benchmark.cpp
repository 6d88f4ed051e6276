// 100 players and 1,000 TARDISes for 10,000 ticks. 100 of the TARDISes are active: each has 3 watchers, and its
// exterior's TE writes a property every 10 ticks. The players join in tick 0, knowing nothing.
//
//   sync_benchmark [PROTOCOL...]    times each; future if none is given
//   sync_benchmark --scenario       prints the scenario, for tickscope itself
#include "core/scenario/scenario_file.h"
#include "core/scenario/sync_meter.h"
#include "core/support/input_error.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <chrono>

namespace {

using namespace tickscope;

Scenario busyServer() {
    constexpr int tardises = 1000;
    constexpr int players = 100;
    constexpr int watchers = 3;
    const auto exteriorOf = [](int tardis) { return BlockPos{16 * (tardis % 32), 64, 16 * (tardis / 32)}; };
    Scenario scenario{.title = "A busy server", .ticks = 10'000};
    scenario.sync.protocol = "future";
    for (int index = 0; index < tardises; ++index) {
        const std::string name = fmt::format("T{}", index);
        scenario.sync.tardises.push_back({name});
        const LinkedData link = index < players ? LinkedData{.every = 10, .by = 1, .names = {name, "flight_ticks"}}
                                                : LinkedData{.names = {name, ""}};
        scenario.blocks.push_back(
            {{exteriorOf(index), exteriorOf(index)}, Cell{BlockId::TardisExterior}, TeData{link}});
    }
    for (int index = 0; index < players; ++index) {
        PlayerSetup& player = scenario.sync.players.emplace_back(PlayerSetup{fmt::format("P{}", index), false});
        for (int seen = 0; seen < watchers; ++seen) {
            player.tracks.push_back(exteriorOf((index + seen) % players));
        }
        scenario.actions.push_back({{.kind = ActionKind::Sync, .sync = SyncAction{SyncVerb::Join, player.name}}});
    }
    return scenario;
}

void timeProtocol(const Scenario& scenario) {
    const auto start = std::chrono::steady_clock::now();
    SyncMeter meter(scenario, false);
    meter.runTo(scenario.ticks);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    const SyncTotals totals = meter.totals();
    fmt::print("{:<14} {:>9} packets {:>14} bytes {:>9} serialisations {:>6} loaded {:>7.2f} s\n",
               scenario.sync.protocol, groupedDigits(totals.all.packets), groupedDigits(totals.all.bytes),
               groupedDigits(totals.serialisations), groupedDigits(totals.tardisesLoaded), seconds.count());
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    for (const std::string_view argument : arguments.empty() ? std::vector<std::string_view>{"future"} : arguments) {
        argument == "--scenario" ? fmt::print("{}", scenarioText(busyServer()))
                                 : timeProtocol(underProtocol(busyServer(), argument));
    }
    return 0;
} catch (const InputError& error) {
    fmt::print(stderr, "sync_benchmark: {}\n", error.what());
    return 2;
}
