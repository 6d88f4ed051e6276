#pragma once

#include "core/debugger/findings/finding_watcher.h"
#include "core/debugger/search/goal.h"

namespace tickscope {

/// A goal came about.
struct Sighting {
    /// 0, the start of tick 0, for a goal that holds in the start state.
    StepIndex step = 0;
    BlockPos pos;
    /// Of a state finding about a TE.
    TeId te = TeId::None;
    /// For a ghost, whose step may be that of an earlier tick.
    int ticksAgo = 0;
    /// For a dupe, a loss or a transmutation: the block, as it ends up. Air for items.
    Cell block;
};

/// Watches one run after another for a goal.
class GoalWatcher : public GameObserver {
public:
    enum class Rigour : std::uint8_t {
        /// It sees a state finding exactly as `check` lists it.
        Exact,
        /// Much cheaper. It misses no state finding that the run causes, but knows nothing about it, and may see one
        /// that `check` would not list.
        Sieve
    };

    /// A goal that does not say where comes about only in `area`, if there is one.
    GoalWatcher(const Goal& goal, const BlockSet& blocks, Rigour rigour, std::optional<BlockBox> area = {},
                bool savedByLaterGame = false);

    /// `world` is before tick 0, and must outlive the run.
    void watch(const World& world);
    /// Those of the tick that has just run, in the order of their steps.
    std::span<const Sighting> endTick();

    void teChanged(StepIndex step, TeRef te, TeEvent event) override;
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override;
    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) override;
    void entityChanged(StepIndex step, EntityRef entity, EntityEvent event) override;
    void matterMoved(StepIndex step, const MatterEvent& event) override;
    void incident(const Incident& incident) override;

private:
    void sight(const Sighting& sighting);
    void notePistonChange(StepIndex step, BlockPos pos, Cell before);
    bool stateMayHold() const;

    Goal m_goal;
    StateChecks m_checks;
    Rigour m_rigour;
    FindingScope m_scope;
    bool m_savedByLaterGame;
    bool m_isAboutState;
    const World* m_world = nullptr;
    std::vector<Sighting> m_sightings;
    std::vector<Sighting> m_ofLastTick;

    std::optional<FindingWatcher> m_findings;
    std::size_t m_findingsSeen = 0;
    std::optional<GhostWatcher> m_ghosts;
    std::optional<MatterTracker> m_matter;
    /// The writes of this tick that made a cell right for a goal that may lie anywhere.
    std::vector<Sighting> m_rightWrites;
    /// In this tick: the cells that the sieve has to check, or the pistons that have extended in the TE phase.
    std::vector<BlockPos> m_noted;
    /// The step of this tick that last made the goal's cell right, and whether it was so when the tick began.
    StepIndex m_blockSetAt = 0;
    bool m_blockHeld = false;
};

} // namespace tickscope
