#include "core/debugger/doctor/save_finding.h"

#include <algorithm>
#include <tuple>

namespace tickscope {
namespace {

void absorb(SaveFinding& first, const SaveFinding& other) {
    first.count += other.count;
    first.alsoAt.push_back(other.pos);
    first.alsoAt.insert(first.alsoAt.end(), other.alsoAt.begin(), other.alsoAt.end());
    std::ranges::sort(first.alsoAt);
    first.alsoAt.erase(std::ranges::unique(first.alsoAt).begin(), first.alsoAt.end());
    std::erase(first.alsoAt, first.pos);
    first.alsoAt.resize(std::min(first.alsoAt.size(), SaveFinding::maxFurtherPositions));
}

} // namespace

std::string SaveFinding::message() const {
    return (problem + ' ').append(symptom) + (line.empty() ? "" : " The server prints \"" + line + "\"");
}

void SaveFindingList::add(SaveFinding finding) {
    constexpr std::size_t slack = 4096;
    const auto kind = static_cast<std::size_t>(finding.kind);
    m_byKind[kind].push_back(std::move(finding));
    if (m_byKind[kind].size() > m_condensed[kind] * 5 / 4 + slack) {
        condense(m_byKind[kind]);
        m_condensed[kind] = m_byKind[kind].size();
    }
}

void SaveFindingList::condense(std::vector<SaveFinding>& findings) {
    std::ranges::sort(findings, {}, [](const SaveFinding& finding) {
        return std::tie(finding.key(), finding.repair, finding.pos, finding.chunk);
    });
    std::size_t kept = 0;
    for (SaveFinding& finding : findings) {
        if (kept != 0 && findings[kept - 1].key() == finding.key() && findings[kept - 1].repair == finding.repair) {
            absorb(findings[kept - 1], finding);
        } else {
            std::swap(findings[kept++], finding);
        }
    }
    findings.resize(kept);
    std::ranges::sort(findings, {}, [](const SaveFinding& finding) { return std::tie(finding.pos, finding.key()); });
    m_leftOut += kept - std::min(kept, maxOfOneKind);
    findings.resize(std::min(kept, maxOfOneKind));
}

std::vector<SaveFinding> SaveFindingList::take() {
    std::vector<SaveFinding> all;
    for (std::vector<SaveFinding>& findings : m_byKind) {
        condense(findings);
        std::ranges::move(findings, std::back_inserter(all));
        findings = std::vector<SaveFinding>();
    }
    return all;
}

} // namespace tickscope
