#pragma once

#include "core/debugger/findings/finding_ledger.h"
#include "core/debugger/findings/ghost_watcher.h"
#include "core/debugger/findings/state_checks.h"
#include "core/debugger/matter/matter_tracker.h"
#include "core/game/observer.h"
#include "core/game/postponed_index.h"

namespace tickscope {

/// Turns what a run does into findings. It rechecks only what each change can affect, and so knows the step at which
/// a state began to hold.
class FindingWatcher : public GameObserver {
public:
    /// Judges a start state, and watches that world from now on.
    FindingWatcher(const World& world, const BlockSet& blocks, bool savedByLaterGame = false, FindingScope scope = {});

    /// What cannot be worked out again from the findings and a world.
    struct Memory {
        FindingLedger ledger;
        std::optional<GhostWatcher> ghosts;
        MatterTracker matter;
    };
    Memory memory() const { return {m_ledger, m_ghosts, m_matter}; }

    /// Forgets what came after the end of `world`'s tick, and watches that world from now on. `memory` is as it was
    /// then. Not for the start state, whose findings count as tick 0's.
    void rewindTo(const World& world, Memory memory);
    void endTick();

    /// In the order of their causes.
    const std::vector<Finding>& findings() const { return m_findings; }
    const FindingTotals& totals() const { return m_ledger.totals(); }
    /// Asks `weigh` about each ghost that it has not been asked about, until it returns false. Returns whether all are
    /// done.
    bool weighGhosts(const std::function<bool(Finding&)>& weigh);

    void teChanged(StepIndex step, TeRef te, TeEvent event) override;
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override;
    void clientCellChanged(StepIndex step, BlockPos pos, Cell before, ClientDeed deed) override;
    void entityChanged(StepIndex step, EntityRef entity, EntityEvent event) override {
        m_matter.entityChanged(*m_world, step, entity, event);
    }
    void matterMoved(StepIndex step, const MatterEvent& event) override { m_matter.matterMoved(*m_world, step, event); }
    void incident(const Incident& incident) override;

private:
    /// A TE or a cell that has a listed finding, or whose faults are not those of the baseline.
    struct Suspect {
        TeRef te = TeRef::Null;
        BlockPos pos;
        StateFaults holding;
        StateFaults reported;
        bool isFaultyInBaseline = false;
        bool touched = false;
        /// For each kind, the step of this tick at which it last began or ceased to hold.
        std::array<StepIndex, stateKindCount> flippedAt{};
        /// For each reported kind, its index among the findings, if it is listed.
        std::array<std::optional<std::uint32_t>, stateKindCount> finding{};
    };

    /// A cell's position, or a TE's number in a y that no cell has.
    static BlockPos keyOf(TeId te, BlockPos pos);

    /// Returns whether it was only counted.
    bool judgeAtStart(TeRef te, BlockPos pos, StateFaults faults);
    void recheckTe(StepIndex step, TeRef te);
    void recheckCell(StepIndex step, BlockPos pos);
    void recheckPistonsAround(StepIndex step, BlockPos pos);
    StateFaults faultsInBaseline(TeRef te, BlockPos pos) const;
    void update(StepIndex step, TeRef te, BlockPos pos, StateFaults faults);
    void judgeTouched();
    void judgeGhosts();
    /// Sorts the findings from m_firstOfTick on, and notes where they have come to lie.
    void fileNewFindings();
    void judge(Suspect& suspect, int tick);
    /// Makes the world as it is now the baseline, so that only listed findings need a suspect.
    void rebase();

    const World* m_world;
    StateChecks m_checks;
    FindingLedger m_ledger;
    MatterTracker m_matter;
    PostponedIndex m_postponed;
    /// An earlier state, all of whose faults have been counted. It stands in for a record of each unlisted one.
    std::optional<World> m_baseline;
    tsl::robin_map<BlockPos, Suspect, PosHash> m_suspects;
    std::vector<BlockPos> m_touched;
    std::vector<Finding> m_findings;
    std::size_t m_firstOfTick = 0;
    /// Empty in a run with no client.
    std::optional<GhostWatcher> m_ghosts;
    /// The indices of the listed ghosts that still hold, and where those begin that may not be weighed yet.
    tsl::robin_map<BlockPos, std::size_t, PosHash> m_listedGhosts;
    std::size_t m_firstUnweighed = 0;
    /// The indices of the findings that stand for a group, and whether any group has grown in this tick.
    std::vector<std::size_t> m_grouped;
    bool m_hasGroupGrown = false;
};

} // namespace tickscope
