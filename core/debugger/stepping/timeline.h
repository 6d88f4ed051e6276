#pragma once

#include "core/debugger/findings/finding_watcher.h"
#include "core/debugger/findings/other_writer.h"
#include "core/debugger/stepping/checked_run.h"
#include "core/debugger/stepping/snapshots.h"

namespace tickscope {

struct RecordedTick {
    World start;
    Journal journal;
    /// See Debugger::driftedEdits.
    std::vector<std::string> driftedEdits;
};

/// One run of a scenario. The truth is the scenario; all else here is a cache that is rebuilt by running again.
/// Whatever runs a tick again throws RerunError if that ends otherwise.
class Timeline {
public:
    Timeline(const Scenario& scenario, std::size_t historyLimit);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Becomes the run of `changed`, keeping what lies before its first difference from `old`.
    /// Returns the first tick that may differ.
    int change(const Scenario& old, const Scenario& changed);

    /// The scenario's last tick, or the one in which the game stops, once that has been explored.
    int lastTick() const;
    /// -1 at first.
    int exploredTick() const { return std::min(m_frontier->world().tick(), m_ticks); }
    const World& exploredWorld() const { return m_frontier->world(); }
    /// Runs on unrecorded, taking snapshots and looking for findings. Returns false if the monitor stopped it.
    bool explore(int tick, const Monitor& monitor = {});

    const FindingWatcher& watcher() const { return *m_watcher; }
    const Snapshots& snapshots() const { return *m_snapshots; }

    /// The tick must have been explored.
    std::shared_ptr<const RecordedTick> record(int tick);
    /// A run of its own that stands at the end of `tick`, or as shortly before it as the snapshots allow.
    CheckedRun resumeUpTo(int tick);

private:
    void restart(const Scenario& scenario);
    void rewindTo(int tick);
    void keepMemory();
    /// Tries the new ghosts with the writer's other order. Returns false if the monitor stopped it.
    bool weighGhosts(const Monitor& monitor);

    std::size_t m_historyLimit;
    GameSettings m_settings;
    bool m_savedByLaterGame = false;
    FindingScope m_scope;
    int m_ticks = 0;
    std::shared_ptr<const ActionSchedule> m_actions;
    std::optional<Snapshots> m_snapshots;
    /// The watcher's, as each snapshot was taken.
    std::map<int, FindingWatcher::Memory> m_memories;
    RunLog m_log;
    /// The furthest that the run has got.
    std::optional<CheckedRun> m_frontier;
    std::optional<FindingWatcher> m_watcher;
    /// Null until there is a ghost.
    std::unique_ptr<OtherWriter> m_otherWriter;
    /// Stands at the end of the tick last recorded, since the next one is the likeliest to be asked for.
    std::optional<CheckedRun> m_recording;
};

} // namespace tickscope
