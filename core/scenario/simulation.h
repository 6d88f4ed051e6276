#pragma once

#include "core/game/tick.h"
#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

class SyncLayer;

/// A scenario, running forwards tick by tick.
class Simulation {
public:
    explicit Simulation(const Scenario& scenario);
    /// Goes on from the state at the end of some tick.
    Simulation(World snapshot, const GameSettings& settings, std::shared_ptr<const ActionSchedule> actions);

    const World& world() const { return m_game->world; }
    const Game& game() const { return *m_game; }
    void setObserver(GameObserver* observer) { m_game->observer = observer; }
    /// See Game::takesShortcuts.
    void takeNoShortcuts() { m_game->takesShortcuts = false; }
    SyncLayer& sync();
    /// See Recorder::beforeRecordedStep.
    void watchSteps(std::function<void(StepIndex)> watch) { m_game->recorder.beforeRecordedStep = std::move(watch); }

    /// See Game::restingTurns.
    void leaveOutRestingTes(bool leaveOut) { m_leavesOutResting = leaveOut; }

    /// Runs one tick, into an empty journal if there is one. `start` gets the state that the journal's writes begin
    /// from.
    void runTick(Journal* journal = nullptr, World* start = nullptr);

    /// Calls `work` until it returns false, on a stack deep enough for runTick, which saves a thread for each tick.
    /// Returns false if the monitor stopped it.
    bool repeat(const std::function<bool()>& work, const Monitor& monitor = {});

    /// Runs unrecorded to the end of a tick, or until the game stops. Returns false if the monitor stopped it.
    bool runTo(int tick, const Monitor& monitor = {});

    std::uint64_t stepsTaken() const { return m_stepsTaken; }
    /// Those of the last tick.
    const std::vector<InjectedEdit>& injectedEdits() const { return m_injectedEdits; }

private:
    std::unique_ptr<Game> m_game;
    std::unique_ptr<GameLayer> m_sync;
    std::shared_ptr<const ActionSchedule> m_actions;
    DueActions m_due;
    std::vector<InjectedEdit> m_injectedEdits;
    std::uint64_t m_stepsTaken = 0;
    bool m_leavesOutResting = false;
};

/// Throws InputError naming the limit if the world has stopped at one.
void requireWithinStepLimit(const World& world);

} // namespace tickscope
