#include "core/scenario/simulation.h"

#include "core/scenario/start_state.h"
#include "core/support/deep_stack.h"
#include "core/support/input_error.h"
#include "core/sync/sync_layer.h"

#include <fmt/core.h>

#include <chrono>

namespace tickscope {

Simulation::Simulation(const Scenario& scenario)
    : Simulation(startStateOf(scenario), scenario.settings, std::make_shared<ActionSchedule>(scenario.actions)) {}

Simulation::Simulation(World snapshot, const GameSettings& settings, std::shared_ptr<const ActionSchedule> actions)
    : m_game(std::make_unique<Game>(std::move(snapshot), settings)), m_sync(std::make_unique<SyncLayer>(*m_game)),
      m_actions(std::move(actions)) {}

SyncLayer& Simulation::sync() {
    return static_cast<SyncLayer&>(*m_sync);
}

void Simulation::runTick(Journal* journal, World* start) {
    m_game->world.advanceToNextTick();
    if (start != nullptr) {
        *start = m_game->world;
    }
    m_actions->collect(m_game->world.tick(), m_due);
    // An edit in mid-call goes by the number of trace lines, so its tick needs them all.
    m_game->restingTurns = m_leavesOutResting && m_due.afterLine.empty() ? std::optional(0U) : std::nullopt;
    runOnDeepStack(stackBytesFor(m_game->settings),
                   [this, journal] { m_injectedEdits = tickscope::runTick(*m_game, m_due, journal); });
    m_stepsTaken += m_game->recorder.count();
}

bool Simulation::repeat(const std::function<bool()>& work, const Monitor& monitor) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds slice{30};
    // Reading the clock costs as much as a small tick.
    constexpr std::uint64_t stepsBetweenClockReadings = 20'000;
    bool more = true;
    do {
        runOnDeepStack(stackBytesFor(m_game->settings), [&] {
            const Clock::time_point sliceEnd = Clock::now() + slice;
            while (more && (!monitor || Clock::now() < sliceEnd)) {
                for (const std::uint64_t until = m_stepsTaken + stepsBetweenClockReadings;
                     more && m_stepsTaken < until;) {
                    more = work();
                }
            }
        });
    } while (more && monitor(world().tick()));
    return !more;
}

bool Simulation::runTo(int tick, const Monitor& monitor) {
    const auto hasMore = [&] { return world().tick() < tick && !world().hasStopped(); };
    return !hasMore() || repeat([&] { return runTick(), hasMore(); }, monitor);
}

void requireWithinStepLimit(const World& world) {
    if (const RunLimit limit = world.registers().limit; limit != RunLimit::None) {
        throw InputError(
            fmt::format("tick {}: the run stops here, at the limit of {}", world.tick(), limitText(limit)));
    }
}

} // namespace tickscope
