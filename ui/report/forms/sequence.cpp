#include "ui/report/forms/sequence.h"

#include "core/debugger/explain/explanation.h"
#include "core/debugger/stepping/cursor_views.h"
#include "ui/display_text.h"

#include <map>
#include <numeric>

namespace tickscope::ui {
namespace {

/// Keeps the first and the last.
template <typename Element>
std::vector<Element> spreadEvenly(const std::vector<Element>& all, std::size_t atMost) {
    std::vector<Element> kept(std::min(all.size(), atMost));
    for (std::size_t index = 0; index < kept.size(); ++index) {
        kept[index] = all[index * (all.size() - 1) / std::max<std::size_t>(1, kept.size() - 1)];
    }
    return kept;
}

std::array<Moment, 2> rangeOf(ReportRun& run, const ReportPlan& plan, int stretchedTo) {
    if (plan.to) {
        return run.endsOf(plan);
    }
    const Moment first = run.momentOf({.tick = std::min(plan.at.tick, stretchedTo)});
    return {first, run.momentOf({.tick = std::max(plan.at.tick, stretchedTo), .atEnd = true})};
}

Sequence withFault(Sequence sequence, const std::optional<Finding>& finding) {
    if (finding) {
        if (const auto cause = std::ranges::find(sequence.moments, finding->cause); cause != sequence.moments.end()) {
            sequence.fault = static_cast<std::size_t>(cause - sequence.moments.begin());
        }
    }
    return sequence;
}

/// Both ends, and evenly between them the ends of ticks.
std::vector<Moment> someTickEnds(const std::array<Moment, 2>& range, std::size_t count) {
    const auto span = static_cast<std::size_t>(range[1].tick - range[0].tick);
    std::vector<Moment> moments{range[0]};
    for (std::size_t index = 1; index + 1 < count; ++index) {
        moments.push_back({range[0].tick + static_cast<int>(index * span / (count - 1)), noStep});
    }
    moments.push_back(range[1]);
    return moments;
}

Sequence stepsOfRange(ReportRun& run, const std::array<Moment, 2>& range, std::size_t atMost) {
    const auto [first, last] = range;
    if (const auto ticks = static_cast<std::size_t>(last.tick - first.tick) + 1; ticks >= atMost) {
        return {someTickEnds(range, atMost), QObject::tr("The range has %1 ticks; %2 of them show.")
                                                 .arg(countText(static_cast<qint64>(ticks)))
                                                 .arg(atMost)};
    }
    std::vector<Moment> all{first};
    std::vector<Moment> changing{first};
    for (int tick = first.tick; tick <= last.tick; ++tick) {
        const Journal& journal = run.debuggerAt({tick, 0}).journal();
        for (StepIndex step = 0; step < journal.size(); ++step) {
            const Moment moment{tick, step};
            if (first < moment && moment <= last && (moment == last || !isIdleUpdate(journal, step))) {
                all.push_back(moment);
                if (moment == last || journal.writesEnd(step) > journal[step].firstWrite) {
                    changing.push_back(moment);
                }
            }
        }
    }
    if (all.size() <= atMost) {
        return {all};
    }
    const std::vector<Moment> kept = spreadEvenly(changing, atMost);
    return {kept, QObject::tr("The range has %1 steps; %2 of those that change something show.")
                      .arg(countText(std::ssize(all)), countText(std::ssize(kept)))};
}

/// How much of the story a step of this kind tells. 0 for those that only look or keep count.
int weightOf(StepKind kind) {
    switch (kind) {
    case StepKind::Crash:
    case StepKind::Kick:
    case StepKind::Action:
    case StepKind::Explode:
        return 7;
    case StepKind::SetBlock:
    case StepKind::Drop:
        return 5;
    case StepKind::BlockEvent:
    case StepKind::FinishMove:
    case StepKind::Spawn:
    case StepKind::MapPut:
    case StepKind::MapRemove:
    case StepKind::Invalidate:
    case StepKind::Undo:
    case StepKind::WriteProperty:
        return 4;
    case StepKind::PostponedAdd:
    case StepKind::LoadedRemove:
    case StepKind::SendPacket:
    case StepKind::ReadPacket:
    case StepKind::UpdateCopy:
        return 3;
    case StepKind::NewTe:
    case StepKind::Validate:
    case StepKind::SetMeta:
    case StepKind::RemoveEntity:
    case StepKind::GamePacket:
    case StepKind::Deliver:
        return 1;
    default:
        return 0;
    }
}

/// More where it touches what the finding is about, and less once that has come about.
int weightOf(const Step& step, Moment moment, const std::optional<Finding>& finding) {
    const int weight = weightOf(step.kind);
    if (weight == 0 || !finding) {
        return weight;
    }
    const bool isThere = hasPosition(step.kind) && step.pos() == finding->pos;
    const bool isAboutIt = finding->te != TeId::None && step.te() == finding->te;
    return std::max(1, weight + (isThere ? 3 : 0) + (isAboutIt ? 1 : 0) - (finding->cause < moment ? 4 : 0));
}

/// Each has to be recorded, so of a long range only some are: spread over it, and leading up to `focus`.
std::set<int> ticksToSearch(const std::array<Moment, 2>& range, int focus) {
    constexpr std::size_t spread = 48;
    constexpr int leadUp = 8;
    std::set<int> ticks;
    for (const Moment moment : someTickEnds(range, spread)) {
        ticks.insert(moment.tick);
    }
    for (int tick = std::max(range[0].tick, focus - leadUp); tick <= std::min(focus, range[1].tick); ++tick) {
        ticks.insert(tick);
    }
    return ticks;
}

} // namespace

Sequence everyStepOf(ReportRun& run, const ReportPlan& plan, std::size_t atMost) {
    const std::optional<Finding> finding = run.findingOf(plan);
    return withFault(stepsOfRange(run, rangeOf(run, plan, plan.at.tick), atMost), finding);
}

Sequence keyStepsOf(ReportRun& run, const ReportPlan& plan, std::size_t atMost) {
    const std::optional<Finding> finding = run.findingOf(plan);
    const Moment at = run.momentOf(plan.at);
    const Moment focus = finding ? finding->cause : at;
    const std::array<Moment, 2> range = rangeOf(run, plan, focus.tick);
    std::set<Moment> kept{range[0], range[1], at, std::clamp(focus, range[0], range[1])};
    std::map<int, std::vector<Moment>, std::greater<>> byWeight;
    for (const int tick : ticksToSearch(range, focus.tick)) {
        const Journal& journal = run.debuggerAt({tick, 0}).journal();
        for (StepIndex step = 0; step < journal.size(); ++step) {
            const Moment moment{tick, step};
            const int weight = weightOf(journal[step], moment, finding);
            if (weight != 0 && range[0] < moment && moment < range[1] && !kept.contains(moment)) {
                byWeight[weight].push_back(moment);
            }
        }
    }
    for (const auto& [weight, moments] : byWeight) {
        const std::vector<Moment> some = spreadEvenly(moments, atMost - std::min(atMost, kept.size()));
        kept.insert(some.begin(), some.end());
    }
    return withFault({.moments = std::vector(kept.begin(), kept.end())}, finding);
}

std::vector<int> frameTimesOf(ReportRun& run, const ReportPlan& plan, const Sequence& sequence) {
    constexpr int toReadALetter = 30;
    constexpr int shortestFrame = 1200;
    constexpr int longestFrame = 4000;
    constexpr int pause = 1500;
    constexpr double longestOfKeySteps = 24'000;
    std::vector<int> times;
    for (const Moment moment : sequence.moments) {
        const int toRead = toReadALetter * static_cast<int>(sentenceAt(run.debuggerAt(moment)).size());
        const bool pauses = sequence.fault == times.size() || times.size() + 1 == sequence.moments.size();
        times.push_back(std::clamp(toRead, shortestFrame, longestFrame) + (pauses ? pause : 0));
    }
    const double toFit =
        plan.showsAllSteps ? 1 : std::min(1.0, longestOfKeySteps / std::accumulate(times.begin(), times.end(), 0));
    for (int& time : times) {
        time = static_cast<int>(time * toFit / plan.speed);
    }
    return times;
}

} // namespace tickscope::ui
