#pragma once

#include "core/debugger/findings/finding_watcher.h"
#include "core/scenario/simulation.h"

#include <map>

namespace tickscope {

/// A run that keeps track of where its outcome may have changed.
class OutcomeRun {
public:
    /// By item id and damage.
    using Drops = std::map<std::pair<int, int>, long long>;

    explicit OutcomeRun(const Scenario& scenario);
    OutcomeRun(const OutcomeRun&) = delete;
    OutcomeRun& operator=(const OutcomeRun&) = delete;

    bool hasEnded() const { return world().tick() >= m_lastTick || world().hasStopped(); }
    /// Throws InputError at the step limit.
    void runTick();

    const Game& game() const { return m_simulation.game(); }
    const World& world() const { return m_simulation.world(); }
    const FindingWatcher& watcher() const { return m_watcher; }
    const Drops& drops() const { return m_drops; }
    /// The contents of the valid TE in the chunk map there, if any.
    const TeData* teAt(BlockPos pos) const;

    /// In the order in which they tick.
    std::vector<const Entity*> liveEntities() const;

    /// Where the last tick wrote to a cell or a TE. A position may come more than once.
    const std::vector<BlockPos>& touchedInTick() const { return m_touched; }
    /// Every position that was ever written to or has a TE.
    std::vector<BlockPos> touchedInRun() const;

private:
    Simulation m_simulation;
    FindingWatcher m_watcher;
    int m_lastTick;
    Journal m_journal;
    Drops m_drops;
    std::vector<BlockPos> m_touched;
    tsl::robin_set<PackedPos, PosHash> m_writtenCells;
};

} // namespace tickscope
