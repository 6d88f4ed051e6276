#include "core/debugger/compare/alike_ticks.h"

#include "core/debugger/compare/diff_slices.h"
#include "core/scenario/step_text.h"
#include "core/scenario/trace.h"

#include <bitset>
#include <cstring>

namespace tickscope {
namespace {

/// A tick's steps, where the turns in which a TE did nothing are only counted. With the loaded list, it gives the
/// trace.
struct StepGist {
    std::string text;
    std::uint64_t idleTurns = 0;
    std::uint64_t lines = 0;

    friend bool operator==(const StepGist&, const StepGist&) = default;
};

StepGist gistOf(const Journal& journal, std::uint64_t restingTurns) {
    StepGist gist{.idleTurns = restingTurns, .lines = restingTurns};
    std::bitset<phaseNames.size()> phasesWithLines;
    phasesWithLines[static_cast<std::size_t>(Phase::TickTes)] = restingTurns != 0;
    std::size_t phase = 0;
    std::vector<StepIndex> openEnds;
    const auto isTracedStep = [](const Step& step) { return isTraced(step.kind); };
    for (StepIndex index = 0; index < journal.size(); ++index) {
        const Step& step = journal[index];
        if (step.kind == StepKind::Phase) {
            phase = step.detail;
        } else if (step.kind == StepKind::SkipTe) {
            appendStepText(gist.text, journal, step);
        } else if (isTraced(step.kind)) {
            ++gist.lines;
            phasesWithLines.set(phase);
            if (step.kind == StepKind::TickTe &&
                std::none_of(journal.steps.begin() + index + 1, journal.steps.begin() + step.end, isTracedStep)) {
                ++gist.idleTurns;
                continue;
            }
            while (!openEnds.empty() && openEnds.back() <= index) {
                openEnds.pop_back();
            }
            openEnds.push_back(step.end);
            gist.text.append("\n").append(phaseNames[phase]).append(std::to_string(openEnds.size()));
            appendStepText(gist.text, journal, step);
        }
    }
    gist.lines += phasesWithLines.count();
    return gist;
}

bool haveSameLoadedList(const World& a, const World& b) {
    const std::span<const TeRef> inA = a.loaded().entries();
    const std::span<const TeRef> inB = b.loaded().entries();
    // Runs that have made and freed the same TEs give them the same handles. Any other pair is left to the full trace.
    return a.tes().constructed() == b.tes().constructed() && inA.size() == inB.size() &&
           (inA.empty() || std::memcmp(inA.data(), inB.data(), inA.size_bytes()) == 0);
}

} // namespace

std::optional<AlikeTicks> alikeTicks(const Scenario& own, const Scenario& other, Likeness likeness,
                                     const Monitor& monitor) {
    TraceStream first(own);
    TraceStream second(other);
    AlikeTicks alike;
    const auto compareTick = [&] {
        const std::optional<BriefTick> a = first.skipTick();
        const std::optional<BriefTick> b = second.skipTick();
        alike.isWholeRun = !a && !b;
        if (!a || !b || a->stateLines != b->stateLines || !haveSameLoadedList(first.world(), second.world()) ||
            first.world().registers().crash != second.world().registers().crash) {
            return false;
        }
        const StepGist gist = gistOf(first.journal(), a->restingTurns);
        const StepGist otherGist = gistOf(second.journal(), b->restingTurns);
        if (likeness == Likeness::Steps && gist != otherGist) {
            return false;
        }
        // With the `tick` and `loaded` lines.
        alike.lines[0] += gist.lines + a->stateLines.size() + 2;
        alike.lines[1] += otherGist.lines + b->stateLines.size() + 2;
        ++alike.count;
        return true;
    };
    if (!compareTickByTick(own.settings, compareTick, monitor)) {
        return std::nullopt;
    }
    alike.crash = first.world().registers().crash;
    alike.unmodelledSteps = first.unmodelledSteps();
    return alike;
}

} // namespace tickscope
