#pragma once

#include "core/debugger/findings/finding.h"

#include <map>
#include <vector>

namespace tickscope {

struct Scenario;

/// Which findings are listed. The others are counted.
struct FindingScope {
    /// A crash, `edge` and `unmodelled` concern the whole run, and are listed wherever they are.
    std::optional<BlockBox> area;
    std::vector<UnmodelledCause> muted;

    static FindingScope of(const Scenario& scenario);
    bool covers(FindingKind kind, BlockPos pos) const {
        return !area || area->contains(pos) || kind == FindingKind::Crash || kind == FindingKind::Edge ||
               kind == FindingKind::Unmodelled;
    }

    friend bool operator==(const FindingScope&, const FindingScope&) = default;
};

/// What a list of findings does not show.
struct FindingTotals {
    /// Those past the first so many of their kind.
    std::size_t leftOut = 0;
    /// Those outside the chosen area.
    std::size_t elsewhere = 0;
    /// All of them, and how many of those have a muted cause.
    std::uint64_t unmodelledSteps = 0;
    std::uint64_t mutedSteps = 0;

    friend bool operator==(const FindingTotals&, const FindingTotals&) = default;
};

/// "3 outside the chosen area; 12 unmodelled steps, 10 of them muted". Empty if all are 0.
std::string toString(const FindingTotals& totals);

/// Counts findings, and decides which of them are listed. It holds none, so it is cheap to copy.
class FindingLedger {
public:
    static constexpr std::size_t maxOfOneKind = 100'000;

    explicit FindingLedger(FindingScope scope) : m_scope(std::move(scope)) {}

    /// Whether `admit` would say yes for a state.
    bool hasRoomFor(FindingKind kind, BlockPos pos) const { return m_scope.covers(kind, pos) && hasRoomFor(kind); }
    /// Counts one, and returns whether it is to be listed. `unmodelled` is listed once for each cause, and `edge` once
    /// for each chunk.
    bool admit(FindingKind kind, BlockPos pos, UnmodelledCause cause = {});
    /// How often a listed finding has happened.
    std::uint64_t countOf(const Finding& finding) const;

    const FindingTotals& totals() const { return m_totals; }

    static bool isGrouped(FindingKind kind) { return kind == FindingKind::Unmodelled || kind == FindingKind::Edge; }

private:
    using Group = std::pair<UnmodelledCause, std::optional<ChunkPos>>;

    static Group groupOf(FindingKind kind, BlockPos pos, UnmodelledCause cause);
    bool hasRoomFor(FindingKind kind) const { return m_listed[static_cast<std::size_t>(kind)] < maxOfOneKind; }

    FindingScope m_scope;
    FindingTotals m_totals;
    std::array<std::size_t, findingKindNames.size()> m_listed{};
    std::map<Group, std::uint64_t> m_groups;
};

} // namespace tickscope
