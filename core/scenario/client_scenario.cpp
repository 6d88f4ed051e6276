#include "core/scenario/client_scenario.h"

#include "core/game/client/client_state.h"
#include "core/game/client/undo_list.h"
#include "core/scenario/simulation.h"

#include <fmt/core.h>

namespace tickscope {

int tickAtWhichClientRests(const Scenario& scenario, const Monitor& monitor) {
    Simulation run(scenario);
    const World& world = run.world();
    const int last = std::min(
        scenario.ticks + scenario.settings.client.value_or(ClientSettings{}).latency + longestWaitForClient, maxTicks);
    run.repeat(
        [&] {
            run.runTick();
            return !world.hasStopped() && world.tick() < last &&
                   (world.tick() < scenario.ticks || !ClientState::of(world)->isAtRest());
        },
        monitor);
    return std::max(scenario.ticks, world.tick());
}

Scenario withClient(Scenario scenario, const ClientSettings& client, const Monitor& monitor) {
    scenario.settings.client = client;
    scenario.ticks = tickAtWhichClientRests(scenario, monitor);
    return scenario;
}

int tickOfLastUndo(int tick, const ClientSettings& client) {
    constexpr int longerThanAMove = 10;
    return std::min(tick + client.latency + longerThanAMove + undoCount, maxTicks);
}

std::string clientNotice(const GameSettings& settings) {
    return !settings.client || rulesOf(settings.version).isClientRecorded
               ? ""
               : fmt::format("The client of {} was read from its source, and not recorded.", nameOf(settings.version));
}

} // namespace tickscope
