#include "core/debugger/findings/finding_ledger.h"

#include "core/scenario/scenario.h"
#include "core/support/counted.h"

#include <fmt/format.h>

namespace tickscope {

FindingScope FindingScope::of(const Scenario& scenario) {
    return {scenario.area, scenario.muted};
}

std::string toString(const FindingTotals& totals) {
    const auto digits = [](std::uint64_t count) { return groupedDigits(static_cast<long long>(count)); };
    std::vector<std::string> parts;
    if (totals.leftOut != 0) {
        parts.push_back(fmt::format("only the first {} of each kind are listed", FindingLedger::maxOfOneKind));
    }
    if (totals.elsewhere != 0) {
        parts.push_back(digits(totals.elsewhere) + " more outside the chosen area");
    }
    if (totals.unmodelledSteps != 0) {
        parts.push_back(counted(static_cast<long long>(totals.unmodelledSteps), "unmodelled step") +
                        (totals.mutedSteps == 0 ? "" : fmt::format(", {} of them muted", digits(totals.mutedSteps))));
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

FindingLedger::Group FindingLedger::groupOf(FindingKind kind, BlockPos pos, UnmodelledCause cause) {
    return kind == FindingKind::Edge ? Group{{}, ChunkPos::containing(pos)} : Group{cause, std::nullopt};
}

bool FindingLedger::admit(FindingKind kind, BlockPos pos, UnmodelledCause cause) {
    if (kind == FindingKind::Unmodelled) {
        ++m_totals.unmodelledSteps;
        if (std::ranges::find(m_scope.muted, cause) != m_scope.muted.end()) {
            ++m_totals.mutedSteps;
            return false;
        }
    }
    if (isGrouped(kind) && ++m_groups[groupOf(kind, pos, cause)] > 1) {
        return false;
    }
    if (!m_scope.covers(kind, pos)) {
        ++m_totals.elsewhere;
        return false;
    }
    if (!hasRoomFor(kind)) {
        ++m_totals.leftOut;
        return false;
    }
    ++m_listed[static_cast<std::size_t>(kind)];
    return true;
}

std::uint64_t FindingLedger::countOf(const Finding& finding) const {
    return isGrouped(finding.kind) ? m_groups.at(groupOf(finding.kind, finding.pos, finding.unmodelled)) : 1;
}

} // namespace tickscope
