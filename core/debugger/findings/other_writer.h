#pragma once

#include "core/debugger/findings/ghost_watcher.h"
#include "core/scenario/simulation.h"

namespace tickscope {

/// The same run with the other order of the server's writer thread, to see which ghosts come about both ways.
class OtherWriter : GameObserver {
public:
    /// These are the first run's own, and have a client.
    OtherWriter(const World& start, const GameSettings& settings, std::shared_ptr<const ActionSchedule> actions);

    /// Whether this run has the same ghost, at the same time or soon after. Nothing if the monitor stops it.
    std::optional<bool> hasToo(BlockPos pos, const Ghost& ghost, const Monitor& monitor);

private:
    struct Sighted {
        Ghost ghost;
        int ended = std::numeric_limits<int>::max();
    };

    void runTick();

    void teChanged(StepIndex /*step*/, TeRef /*te*/, TeEvent /*event*/) override {}
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override {
        m_watcher.noteWrite(m_run.world(), step, pos, before, {});
    }
    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) override {
        m_watcher.noteWrite(m_run.world(), step, pos, before, deed);
    }

    Simulation m_run;
    GhostWatcher m_watcher;
    /// Oldest first, and no more than a list of findings would hold.
    tsl::robin_map<BlockPos, std::vector<Sighted>, PosHash> m_sighted;
    std::size_t m_count = 0;
};

} // namespace tickscope
