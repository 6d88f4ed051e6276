#include "core/debugger/compare/diff_alignment.h"

#include <optional>
#include <ranges>
#include <span>

namespace tickscope {
namespace {

/// How many siblings to look back over for one that both runs have. Each costs a pass over all of them.
constexpr std::size_t longestGap = 32;

bool areAlike(const Step& a, const Step& b) {
    const bool detailNamesIt = a.kind == StepKind::Phase || a.kind == StepKind::Action;
    // An entity moves, so once the runs have parted its number tells more than its position.
    const bool isAtSameSubject = hasEntity(a.kind) && !infoOf(a.kind).has(StepField::Pos)
                                     ? a.entity() == b.entity()
                                     : !hasPosition(a.kind) || a.packedPos == b.packedPos;
    return a.kind == b.kind && isAtSameSubject && (!detailNamesIt || a.detail == b.detail);
}

std::vector<StepIndex> childrenOf(const Journal& journal, StepIndex parent) {
    std::vector<StepIndex> children;
    const StepIndex end = parent == noStep ? journal.size() : journal[parent].end;
    for (StepIndex child = parent == noStep ? 0 : parent + 1; child < end; child = journal[child].end) {
        children.push_back(child);
    }
    return children;
}

/// If the last of `siblings` is the nth of its like among them: the nth of its like among `others`.
std::optional<StepIndex> matchOfLast(const Journal& journal, std::span<const StepIndex> siblings, const Journal& other,
                                     std::span<const StepIndex> others) {
    const Step& wanted = journal[siblings.back()];
    auto rank = std::ranges::count_if(siblings, [&](StepIndex sibling) { return areAlike(wanted, journal[sibling]); });
    for (const StepIndex candidate : others) {
        if (areAlike(wanted, other[candidate]) && --rank == 0) {
            return candidate;
        }
    }
    return std::nullopt;
}

} // namespace

Counterpart counterpartOf(const Journal& journal, StepIndex step, const Journal& other) {
    if (journal[step].kind == StepKind::TickEnd) {
        return {other.size() - 1, other[other.size() - 1].kind == StepKind::TickEnd};
    }
    std::vector<StepIndex> path;
    for (StepIndex index = step; index != noStep; index = journal[index].parent) {
        path.push_back(index);
    }
    StepIndex matched = noStep;
    for (std::size_t level = path.size(); level-- > 0;) {
        std::vector<StepIndex> siblings = childrenOf(journal, journal[path[level]].parent);
        siblings.erase(std::ranges::upper_bound(siblings, path[level]), siblings.end());
        const std::vector<StepIndex> others = childrenOf(other, matched);
        if (const std::optional<StepIndex> match = matchOfLast(journal, siblings, other, others)) {
            matched = *match;
            continue;
        }
        for (std::size_t gap = 1; gap < std::min(siblings.size(), longestGap); ++gap) {
            if (const auto before =
                    matchOfLast(journal, std::span(siblings).first(siblings.size() - gap), other, others)) {
                return {other[*before].end - 1};
            }
        }
        return {matched == noStep ? 0 : matched};
    }
    return {matched, true};
}

} // namespace tickscope
