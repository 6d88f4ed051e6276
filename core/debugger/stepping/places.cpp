#include "core/debugger/stepping/places.h"

#include "core/scenario/step_text.h"

namespace tickscope {
namespace {

std::optional<StepIndex> findPhase(const Journal& journal, Phase phase) {
    for (StepIndex index = 0; index < journal.size(); index = journal[index].end) {
        if (journal[index].kind == StepKind::Phase && journal[index].detailAs<Phase>() == phase) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

Place placeOf(const Journal& journal, int tick, StepIndex step) {
    const StepIndex root = journal.rootOf(step);
    if (journal[root].kind != StepKind::Phase) {
        return {.tick = tick, .atEnd = root != 0};
    }
    Place place{.tick = tick, .phase = journal[root].detailAs<Phase>()};
    for (StepIndex index = root + 1; index <= step; ++index) {
        if (isTraced(journal[index].kind)) {
            ++place.lines;
            place.further = 0;
        } else {
            ++place.further;
        }
    }
    return place;
}

StepIndex stepAt(const Journal& journal, const Place& place) {
    if (!place.phase) {
        return place.atEnd ? journal.size() - 1 : 0;
    }
    std::optional<StepIndex> root = findPhase(journal, *place.phase);
    if (!root) {
        // The version lacks the phase, or the game crashed before it.
        root = *place.phase == Phase::DropUnloaded ? findPhase(journal, Phase::AddPostponed) : std::nullopt;
        return root.value_or(journal.size() - 1);
    }
    const StepIndex last = journal[*root].end - 1;
    StepIndex index = *root;
    for (std::uint32_t lines = 0; lines < place.lines && index < last;) {
        lines += isTraced(journal[++index].kind) ? 1U : 0U;
    }
    for (std::uint32_t further = 0; further < place.further && index < last && !isTraced(journal[index + 1].kind);
         ++further) {
        ++index;
    }
    return index;
}

std::string lastTraceLineUpTo(const Journal& journal, StepIndex step) {
    while (!isTraced(journal[step].kind) && journal[step].parent != noStep) {
        --step;
    }
    return stepText(journal, journal[step], false);
}

} // namespace tickscope
