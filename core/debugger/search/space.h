#pragma once

#include "core/scenario/scenario.h"

namespace tickscope {

inline constexpr std::int64_t maxVariedCells = 4096;

/// One point of a space. Its buffers are reused from one to the next.
struct Candidate {
    GameVersion version = GameVersion::Beta173;
    /// They follow the space's fixed blocks.
    std::vector<BlockEntry> blocks;
    std::vector<TimedAction> actions;
};

/// The scenarios that a scenario's marks stand for, numbered.
class SearchSpace {
public:
    /// Throws InputError naming the mark that cannot be searched.
    explicit SearchSpace(const Scenario& marked);

    /// Whether each combination is a candidate, and not a random draw of them.
    bool isExhaustive() const { return m_isExhaustive; }
    std::int64_t candidateCount() const { return m_candidateCount; }
    /// How many combinations there are: "1,296" or "about 10^12".
    std::string sizeText() const;

    /// What all candidates share. It has no actions and no marks.
    const Scenario& fixedPart() const { return m_fixed; }
    bool variesActions() const { return m_variesActions; }

    /// The same number and seed always give the same candidate.
    void fill(std::int64_t number, Candidate& candidate) const;
    Scenario scenarioOf(const Candidate& candidate) const;

private:
    struct Cells {
        std::vector<BlockPos> positions;
        std::vector<BlockChoice> choices;
        /// Indices of choices, each as often as its weight in a random search.
        std::vector<std::uint32_t> draws;
    };

    void takeCells(const std::vector<VariedCells>& marks);
    void takeBurnTimes();
    /// `pick(n)` gives a number below n, and is asked the same whatever it answers.
    template <typename Pick>
    void build(Candidate& candidate, Pick&& pick) const;

    Scenario m_fixed;
    SearchSetup m_setup;
    /// The entries from the first furnace whose burn time varies, which have to keep their order.
    std::vector<BlockEntry> m_laterBlocks;
    std::vector<Cells> m_cells;
    std::vector<TimedAction> m_actions;
    bool m_variesActions = false;
    bool m_isExhaustive = false;
    std::int64_t m_candidateCount = 0;
    double m_sizeLog10 = 0;
};

} // namespace tickscope
