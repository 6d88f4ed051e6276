#include "core/debugger/stepping/branches.h"

#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/places.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/action_text.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// Trace lines say where an edit runs, so this is where the cursor is among them.
AfterLine anchorAtCursor(const Debugger& debugger) {
    const Journal& journal = debugger.journal();
    StepIndex step = debugger.cursor().step;
    // Only the game's phases take edits. What comes before them stands for their start, and what follows for their end.
    const auto isOutside = [&](StepIndex index) {
        const Step& root = journal[journal.rootOf(index)];
        return root.kind != StepKind::Phase || isSync(root.detailAs<Phase>());
    };
    const bool isBefore = step == 0 || phaseAt(debugger) == Phase::SyncStart;
    while (isOutside(step)) {
        step = isBefore ? journal[journal.rootOf(step)].end : journal.rootOf(step) - 1;
    }
    const Place place = placeOf(journal, 0, step);
    return {*place.phase, place.lines, lastTraceLineUpTo(journal, step)};
}

bool comesAfter(const TimedAction& action, int tick, const AfterLine& anchor, std::span<const Phase> phases) {
    const auto* edit = std::get_if<AfterLine>(&action.moment);
    const auto rankOf = [&](int inTick, const AfterLine& line) {
        return std::tuple{inTick, std::ranges::find(phases, line.phase) - phases.begin(), line.lines};
    };
    return edit != nullptr && rankOf(action.tick, *edit) >= rankOf(tick, anchor);
}

Simulation resumed(const World& before, const Scenario& scenario) {
    return {before, scenario.settings, std::make_shared<ActionSchedule>(scenario.actions)};
}

Journal tryTick(const World& before, const Scenario& scenario) {
    Journal journal;
    resumed(before, scenario).runTick(&journal);
    return journal;
}

/// An edit that its phase was too short for has run at the phase's end, and a new one must not get ahead of it.
AfterLine afterEditsSoFar(AfterLine anchor, const World& before, const Debugger& debugger) {
    Simulation simulation = resumed(before, debugger.scenario());
    simulation.runTick();
    for (const auto& [edit, step] : simulation.injectedEdits()) {
        if (const auto& other = std::get<AfterLine>(edit->moment);
            other.phase == anchor.phase && step <= debugger.cursor().step) {
            anchor.lines = std::max(anchor.lines, other.lines + 1);
        }
    }
    return anchor;
}

bool takeSameSteps(const Journal& a, const Journal& b) {
    const auto deed = [](const Step& step) {
        return std::tie(step.kind, step.detail, step.subject, step.packedPos, step.parent);
    };
    return std::ranges::equal(a.steps, b.steps, {}, deed, deed);
}

std::uint32_t tesVisitedBefore(const Journal& journal, StepIndex step) {
    return static_cast<std::uint32_t>(
        std::count_if(journal.steps.begin(), journal.steps.begin() + step, [](const Step& earlier) {
            return earlier.kind == StepKind::TickTe || earlier.kind == StepKind::SkipTe;
        }));
}

/// Effects may come between the anchor and the action, which waits for the next call.
StepIndex stepOfAction(const Journal& journal, const AfterLine& anchor, const Action& action) {
    const StepIndex anchored = stepAt(journal, {.phase = anchor.phase, .lines = anchor.lines});
    for (StepIndex index = anchored + 1; index < journal.size(); ++index) {
        const Step& step = journal[index];
        if (step.kind == StepKind::Action && step.detailAs<ActionKind>() == action.kind &&
            (action.sync || !hasPosition(action.kind) || step.pos() == action.pos)) {
            return index;
        }
    }
    throw InputError("The game stops before its next call, so nothing can happen here. Go back a step first.");
}

/// With a copy of the selected branch selected, which is named after what will set it apart.
Scenario withNewBranch(Scenario scenario, std::string_view deed, int tick) {
    const std::vector<std::string> taken = branchNames(scenario);
    std::string name;
    for (std::size_t number = taken.size() + 1; name.empty() || std::ranges::count(taken, name) != 0; ++number) {
        name = fmt::format("{}: {} in tick {}", number, deed, tick);
    }
    scenario.otherBranches.push_back({std::exchange(scenario.branch, std::move(name)), scenario.actions});
    return scenario;
}

World stateBeforeTick(const Debugger& debugger) {
    const int tick = debugger.cursor().tick;
    CheckedRun before = debugger.timeline().resumeUpTo(tick - 1);
    before.runTo(tick - 1);
    return before.world();
}

/// Counting from 1, among those that follow the last trace line.
std::uint32_t numberOfDraw(const Journal& journal, StepIndex draw) {
    std::uint32_t number = 0;
    for (StepIndex index = draw; !isTraced(journal[index].kind) && journal[index].parent != noStep; --index) {
        number += journal[index].kind == StepKind::Draw ? 1U : 0U;
    }
    return number;
}

bool isInPlayerPhase(const Journal& journal, const Step& step) {
    return step.kind == StepKind::Action && journal[step.parent].kind == StepKind::Phase &&
           journal[step.parent].detailAs<Phase>() == Phase::Player;
}

bool hasPlayerActed(const Debugger& debugger) {
    const Journal& journal = debugger.journal();
    for (StepIndex index = 0; index <= debugger.cursor().step; ++index) {
        if (isInPlayerPhase(journal, journal[index])) {
            return true;
        }
    }
    return false;
}

} // namespace

Fork forkAtCursor(const Debugger& debugger, const Action& action) {
    if (debugger.atEnd() && debugger.world().hasStopped()) {
        throw InputError("The game has stopped at this step, so nothing can happen after it. Go back a step first.");
    }
    checkAction(action, debugger.version());
    const int tick = debugger.cursor().tick;
    const World before = stateBeforeTick(debugger);
    const AfterLine atCursor = anchorAtCursor(debugger);
    const AfterLine anchor = afterEditsSoFar(atCursor, before, debugger);
    Scenario scenario = withNewBranch(debugger.scenario(), actionText(action), tick);
    const TimedAction edit{.action = action, .tick = tick, .moment = anchor};
    const std::vector<Phase> phases = phasesOfTick(debugger);
    std::erase_if(scenario.actions, [&](const TimedAction& other) { return comesAfter(other, tick, anchor, phases); });
    const std::size_t index = insertAction(scenario.actions, edit);
    TimedAction& added = scenario.actions[index];

    const Journal exact = tryTick(before, scenario);
    const StepIndex step = stepOfAction(exact, atCursor, action);
    const Place place = placeOf(exact, tick, step);
    const AfterLine landing{anchor.phase, std::max(anchor.lines, place.lines - 1), lastTraceLineUpTo(exact, step - 1)};
    added.moment = landing;

    // A moment that format 1 can name reads better, and means the same in every version.
    if (anchor.phase == Phase::Player) {
        added.moment = InPlayerPhase{};
    } else if (anchor.phase == Phase::TickTes) {
        added.moment = AfterTe{tesVisitedBefore(exact, step)};
    }
    if (!takeSameSteps(exact, tryTick(before, scenario))) {
        added.moment = landing;
    }
    return {std::move(scenario), place, placeOf(exact, tick, exact[step].end - 1)};
}

Fork forkInPlayerPhase(const Debugger& debugger, const Action& action) {
    constexpr int ticksToSeeResult = 20;
    checkAction(action, debugger.version());
    const int tick = debugger.cursor().tick;
    const bool extends = debugger.atEnd();
    Scenario scenario = extends ? debugger.scenario() : withNewBranch(debugger.scenario(), actionText(action), tick);
    scenario.ticks = std::max(scenario.ticks, std::min(tick + ticksToSeeResult, maxTicks));
    // It meets the world that the user sees: before the tick's own player actions, unless one of those has begun.
    const bool goesFirst = !hasPlayerActed(debugger);
    if (goesFirst) {
        const auto isLater = [tick](const TimedAction& other) {
            return other.tick > tick || (other.tick == tick && std::holds_alternative<InPlayerPhase>(other.moment));
        };
        scenario.actions.insert(std::ranges::find_if(scenario.actions, isLater), {.action = action, .tick = tick});
    } else {
        insertAction(scenario.actions, {.action = action, .tick = tick});
    }
    const Journal journal = tryTick(stateBeforeTick(debugger), scenario);
    for (StepIndex count = 0; count < journal.size(); ++count) {
        const StepIndex index = goesFirst ? count : journal.size() - 1 - count;
        const Step& step = journal[index];
        if (isInPlayerPhase(journal, step) && step.detailAs<ActionKind>() == action.kind && step.pos() == action.pos) {
            const bool isKicked = step.end < journal.size() && journal[step.end].kind == StepKind::Kick;
            return {std::move(scenario), placeOf(journal, tick, index),
                    placeOf(journal, tick, step.end - (isKicked ? 0 : 1)), extends};
        }
    }
    throw InputError("The game stops before the player's turn in this tick. Go back a tick first.");
}

Fork forkAtDraw(const Debugger& debugger, double luck) {
    if (debugger.step().kind != StepKind::Draw) {
        throw InputError("Nothing is left to chance at this step. Go to a draw first.");
    }
    if (std::isnan(luck) || luck < 0 || luck >= 1) {
        throw InputError("Luck is at least 0 and less than 1.");
    }
    const Journal& journal = debugger.journal();
    const auto [tick, draw] = debugger.cursor();
    const World before = stateBeforeTick(debugger);
    Scenario scenario = withNewBranch(debugger.scenario(), "another draw", tick);

    AfterLine anchor = anchorAtCursor(debugger);
    anchor.draw = numberOfDraw(journal, draw);
    StepIndex step = draw;
    Simulation parent = resumed(before, scenario);
    parent.runTick();
    for (const InjectedEdit& injected : parent.injectedEdits()) {
        const auto& other = std::get<AfterLine>(injected.edit->moment);
        // This draw is a fork's already, and the new luck takes the place of that one's.
        const bool isReplaced = injected.step + 1 == draw && other.draw != 0;
        if (isReplaced) {
            anchor = other;
            step = injected.step;
        }
        if (isReplaced || (injected.step > draw && injected.edit->tick == tick)) {
            scenario.actions.erase(std::ranges::find(scenario.actions, *injected.edit));
        }
    }
    std::erase_if(scenario.actions, [tick = tick](const TimedAction& other) {
        return other.tick > tick && std::holds_alternative<AfterLine>(other.moment);
    });
    insertAction(scenario.actions,
                 {.action = {.kind = ActionKind::SetLuck, .luck = luck, .once = true}, .tick = tick, .moment = anchor});

    const Journal forked = tryTick(before, scenario);
    if (step + 1 >= forked.size() || forked[step].kind != StepKind::Action || forked[step + 1].kind != StepKind::Draw) {
        throw InputError(
            "The luck cannot be changed at this draw: another edit, or the limit on calls, is in the way.");
    }
    return {std::move(scenario), placeOf(forked, tick, step), placeOf(forked, tick, step + 1)};
}

std::vector<std::string> branchNames(const Scenario& scenario) {
    std::vector<std::string> names{scenario.branch};
    for (const Branch& branch : scenario.otherBranches) {
        names.push_back(branch.name);
    }
    // Forks are numbered; any other name has number 0.
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair{parseInteger(split(name, ':').front()).value_or(0), name};
    });
    return names;
}

Scenario withBranchSelected(Scenario scenario, const std::string& name) {
    if (name == scenario.branch) {
        return scenario;
    }
    const auto branch = std::ranges::find(scenario.otherBranches, name, &Branch::name);
    if (branch == scenario.otherBranches.end()) {
        const std::vector<std::string> names = branchNames(scenario);
        throw InputError(unknownNameMessage("branch", name, std::vector<std::string_view>(names.begin(), names.end())));
    }
    std::swap(scenario.branch, branch->name);
    std::swap(scenario.actions, branch->actions);
    return scenario;
}

Scenario withBranchRenamed(Scenario scenario, const std::string& name) {
    if (trimmed(name).empty()) {
        throw InputError("A branch needs a name.");
    }
    if (std::ranges::find(scenario.otherBranches, name, &Branch::name) != scenario.otherBranches.end()) {
        throw InputError(fmt::format("Another branch is named \"{}\" already.", name));
    }
    scenario.branch = name;
    return scenario;
}

Scenario withBranchDeleted(Scenario scenario) {
    if (scenario.otherBranches.empty()) {
        throw InputError("The only branch cannot be deleted.");
    }
    const std::vector<std::string> names = branchNames(scenario);
    const auto own = std::ranges::find(names, scenario.branch);
    const auto heir = std::ranges::find(scenario.otherBranches, own == names.begin() ? own[1] : own[-1], &Branch::name);
    scenario.branch = std::move(heir->name);
    scenario.actions = std::move(heir->actions);
    scenario.otherBranches.erase(heir);
    return scenario;
}

std::size_t insertAction(std::vector<TimedAction>& actions, const TimedAction& action) {
    const auto last = std::find_if(actions.rbegin(), actions.rend(),
                                   [&](const TimedAction& other) { return other.tick <= action.tick; });
    const auto inserted = actions.insert(last.base(), action);
    return static_cast<std::size_t>(inserted - actions.begin());
}

} // namespace tickscope
