#include "core/debugger/search/cause.h"

#include "core/game/action.h"
#include "core/game/families/piston.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace tickscope {
namespace {

bool isAct(StepKind kind) {
    using enum StepKind;
    return kind == Action || kind == BlockUpdate || kind == BlockTick || kind == BlockEvent || kind == TickTe ||
           kind == RandomTick || kind == TickEntity || kind == Touch || kind == ReadPacket || kind == Undo;
}

std::string frameText(const Step& step, const BlockSet& blocks) {
    const auto with = [&](std::string_view subject) { return fmt::format("{} {}", nameOf(step.kind), subject); };
    switch (step.kind) {
    case StepKind::Action:
        return with(nameOf(step.detailAs<ActionKind>()));
    case StepKind::SetBlock:
    case StepKind::SetMeta:
        return with(blocks.labelOf(step.cell().id()));
    case StepKind::BlockEvent:
        if (isPiston(step.block())) {
            return with(blocks.labelOf(step.block()) + (step.event().type == 0 ? " out" : " in"));
        }
        [[fallthrough]];
    case StepKind::OnRemoved:
    case StepKind::OnAdded:
    case StepKind::BlockUpdate:
    case StepKind::BlockTick:
    case StepKind::RandomTick:
    case StepKind::Touch:
        return with(blocks.labelOf(step.block()));
    case StepKind::TickTe:
        return with(labelOf(step.detailAs<TeType>()));
    case StepKind::TickEntity:
        return with(labelOf(step.detailAs<EntityType>()));
    case StepKind::Phase:
        return std::string(nameOf(step.detailAs<Phase>()));
    default:
        return std::string(nameOf(step.kind));
    }
}

/// The hooks that are open more than once at one position. Which of them the stack ran out in is chance.
std::string recursionText(std::span<const Step> open, const BlockSet& blocks) {
    std::map<std::tuple<StepKind, std::uint16_t, BlockPos>, int> counts;
    std::set<std::string> recurring;
    for (const Step& step : open) {
        const bool isHook = isAct(step.kind) || step.kind == StepKind::OnAdded || step.kind == StepKind::OnRemoved;
        if (isHook && ++counts[{step.kind, step.detail, step.pos()}] == 2) {
            recurring.insert(frameText(step, blocks));
        }
    }
    return recurring.empty() ? "a long chain of calls"
                             : fmt::format("recursion through {}", fmt::join(recurring, ", "));
}

} // namespace

std::string callsBehind(const Journal& journal, StepIndex step, const BlockSet& blocks) {
    const Step& last = journal[step];
    if (last.kind == StepKind::TickStart) {
        return std::string(inStartState);
    }
    // Outermost first.
    std::vector<Step> open;
    for (StepIndex index = last.kind == StepKind::Crash ? last.parent : step; index != noStep;
         index = journal[index].parent) {
        open.push_back(journal[index]);
    }
    std::ranges::reverse(open);
    const bool isInTePhase = open.front().kind == StepKind::Phase && open.front().detailAs<Phase>() == Phase::TickTes;
    const std::string_view phase = isInTePhase                ? ", in the TE phase"
                                   : journal.isOnClient(step) ? ", on the client"
                                                              : "";
    if (last.kind == StepKind::Crash && last.detailAs<Crash>() == Crash::StackOverflow) {
        return recursionText(open, blocks).append(phase);
    }

    std::size_t first = open.size() - 1;
    while (first > 0 && !isAct(open[first].kind)) {
        --first;
    }
    std::string text = isInTePhase && first > 1 ? frameText(open[1], blocks) + " > ..." : "";
    for (const Step& frame : std::span(open).subspan(first)) {
        text.append(text.empty() ? "" : " > ").append(frameText(frame, blocks));
    }
    return text.append(first == 0 ? "" : phase);
}

} // namespace tickscope
