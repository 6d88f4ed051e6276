#pragma once

#include "core/debugger/findings/finding.h"
#include "core/debugger/findings/state_checks.h"
#include "core/game/observer.h"
#include "core/game/postponed_index.h"

namespace tickscope {

/// Turns what a run does into findings. It rechecks only what each change can affect, and so knows the step at which
/// a state began to hold.
class FindingWatcher : public GameObserver {
public:
    /// More of one kind are only counted.
    static constexpr std::size_t maxOfOneKind = 100'000;

    /// Judges a start state, and watches that world from now on.
    FindingWatcher(const World& world, const BlockSet& blocks, bool savedByLaterGame = false);

    /// Forgets what came after the end of `world`'s tick, and watches that world from now on.
    /// Only while nothing has been left out.
    void rewindTo(const World& world);
    void endTick();

    /// In the order of their causes.
    const std::vector<Finding>& findings() const { return m_findings; }
    std::size_t leftOut() const { return m_leftOut; }

    void teChanged(StepIndex step, TeRef te, TeEvent event) override;
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override;
    void incident(const Incident& incident) override;

private:
    /// A TE or a cell of which some state holds, or has been reported.
    struct Suspect {
        TeRef te = TeRef::Null;
        BlockPos pos;
        StateFaults holding;
        StateFaults reported;
        bool touched = false;
        /// For each kind, the step of this tick at which it last began or ceased to hold.
        std::array<StepIndex, stateKindCount> flippedAt{};
        /// For each reported kind, its index among the findings, if it was kept.
        std::array<std::optional<std::uint32_t>, stateKindCount> finding{};
    };

    /// A cell's position, or a TE's number in a y that no cell has.
    static BlockPos keyOf(TeId te, BlockPos pos);

    void recheckTe(StepIndex step, TeRef te);
    void recheckCell(StepIndex step, BlockPos pos);
    void recheckPistonsAround(StepIndex step, BlockPos pos);
    void update(StepIndex step, TeRef te, BlockPos pos, StateFaults faults);
    void judge(Suspect& suspect, int tick);
    bool hasRoomFor(FindingKind kind);

    const World* m_world;
    StateChecks m_checks;
    PostponedIndex m_postponed;
    tsl::robin_map<BlockPos, Suspect, PosHash> m_suspects;
    std::vector<BlockPos> m_touched;
    std::vector<Finding> m_findings;
    std::size_t m_firstOfTick = 0;
    std::array<std::size_t, findingKindNames.size()> m_countByKind{};
    std::size_t m_leftOut = 0;
};

} // namespace tickscope
