#include "core/debugger/explain/explanation.h"
#include "core/debugger/stepping/branches.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/debugger/stepping/history.h"
#include "core/debugger/stepping/timeline.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/scenario/trace.h"
#include "core/support/input_error.h"
#include "tests/core/random_build.h"
#include "tests/core/world_comparison.h"

#include <catch2/catch.hpp>

#include <fmt/format.h>

namespace tickscope {
namespace {

/// The state of the running game at each step of its next tick.
std::vector<World> liveStatesOfNextTick(Simulation& simulation) {
    std::vector<World> states;
    simulation.watchSteps([&](StepIndex next) {
        if (next != 0) {
            states.push_back(simulation.world());
        }
    });
    Journal journal;
    simulation.runTick(&journal);
    simulation.watchSteps({});
    states.push_back(simulation.world());
    return states;
}

void inspect(const Debugger& debugger, BlockPos pos) {
    // A step with no words of its own falls back on its line in the trace.
    CHECK(sentenceAt(debugger).ends_with('.'));
    const RuleText rule = ruleAt(debugger);
    CHECK(rule.lines.at(rule.current).text != '(' + stepText(debugger.journal(), debugger.step(), false) + ')');
    CHECK_FALSE(historyOf(debugger, pos).entries.empty());
    CHECK(syncDeltas(debugger).size() <= debugger.cursor().step);
    CHECK(loopProgress(debugger, TeListKind::Loaded).value_or(LoopProgress{}).done <=
          debugger.actingWorld().loaded().size());
    CHECK(entityLoopProgress(debugger).value_or(LoopProgress{}).done <= debugger.world().entities().size());
}

/// Anywhere but at a crash, after which nothing can happen.
void seekAtRandom(Debugger& debugger, RandomBuilder& random) {
    debugger.seek(Moment{random.between(0, debugger.scenario().ticks), 0});
    debugger.seek(Moment{debugger.cursor().tick,
                         static_cast<StepIndex>(random.between(0, static_cast<int>(debugger.journal().size()) - 2))});
}

} // namespace

TEST_CASE("The random builds reach every kind of step that the game takes") {
    std::set<StepKind> kinds;
    for (int seed = 0; seed < 300; ++seed) {
        Debugger debugger(seed % 4 == 2 ? RandomBuilder(seed).scenarioWithClient() : RandomBuilder(seed).scenario());
        do {
            std::ranges::transform(debugger.journal().steps, std::inserter(kinds, kinds.end()), &Step::kind);
        } while (debugger.move(Stride::Tick, Direction::Forward));
    }
    for (int kind = 0; kind <= static_cast<int>(StepKind::Draw); ++kind) {
        CAPTURE(nameOf(static_cast<StepKind>(kind)));
        CHECK(kinds.contains(static_cast<StepKind>(kind)));
    }
}

TEST_CASE("At every step the view equals the live state, going forwards, looking around, and going back") {
    const int seed = GENERATE(range(0, 42));
    RandomBuilder random(seed);
    const Scenario scenario = seed < 30 ? random.scenario() : random.scenarioWithClient();
    Simulation live(scenario);
    std::vector<World> states;
    while (live.world().tick() < scenario.ticks && !live.world().hasStopped()) {
        std::ranges::move(liveStatesOfNextTick(live), std::back_inserter(states));
    }

    Debugger debugger(scenario);
    std::size_t index = 0;
    for (const Direction direction : {Direction::Forward, Direction::Backward}) {
        while (true) {
            if (random.between(0, 100) == 0) {
                inspect(debugger, random.action().pos);
            }
            if (const std::string_view difference = differenceBetween(debugger.world(), states.at(index));
                !difference.empty()) {
                FAIL("seed " << seed << ", step " << index << ": " << difference);
            }
            if (!debugger.move(Stride::Into, direction)) {
                break;
            }
            direction == Direction::Forward ? ++index : --index;
        }
        CHECK(index == (direction == Direction::Forward ? states.size() - 1 : 0));
    }
}

TEST_CASE("A fork runs its action after the cursor, leaves its parent intact, and replays from a file") {
    const int seed = GENERATE(range(0, 190));
    CAPTURE(seed);
    RandomBuilder random(seed);
    const Scenario parent = parseScenario(scenarioText(seed < 150 ? random.scenario() : random.scenarioWithClient()));
    Debugger debugger(parent);
    seekAtRandom(debugger, random);
    const Place forkedAt = debugger.place();
    const World before = debugger.world();

    const Action action = random.action();
    Fork fork;
    try {
        fork = forkAtCursor(debugger, action);
    } catch (const InputError&) {
        debugger.seek(Moment{forkedAt.tick, noStep});
        CHECK((debugger.world().hasStopped() || parent.settings.maxDepth < 100));
        return;
    }
    debugger.setScenario(fork.scenario);
    debugger.seek(fork.action);
    CHECK(stepText(debugger.journal(), debugger.step()) ==
          fmt::format("action {}{}", nameOf(action.kind), hasPosition(action.kind) ? ' ' + toString(action.pos) : ""));

    debugger.seek(Moment{parent.ticks, noStep});
    Debugger reopened(parseScenario(scenarioText(debugger.scenario())));
    reopened.seek(Moment{parent.ticks, noStep});
    CHECK(differenceBetween(debugger.world(), reopened.world()) == "");
    const auto summary = [](const Finding& finding) { return std::tie(finding.problem, finding.cause, finding.ended); };
    CHECK(std::ranges::equal(debugger.findings(), reopened.findings(), {}, summary, summary));

    debugger.setScenario(withBranchSelected(reopened.scenario(), parent.branch));
    debugger.seek(forkedAt);
    CHECK(differenceBetween(debugger.world(), before) == "");
    CHECK(traceText(debugger.scenario()) == traceText(parent));
}

TEST_CASE("A fork at any draw keeps the past and leaves its parent intact") {
    const int seed = GENERATE(range(1, 80, 2));
    CAPTURE(seed);
    RandomBuilder random(seed);
    Scenario parent = parseScenario(scenarioText(random.scenario()));
    parent.settings.maxDepth = defaultMaxDepth;
    parent.breakpoints = {{.step = StepKind::Draw}};
    Debugger debugger(parent);
    for (int draws = random.between(1, 12); draws > 0; --draws) {
        debugger.resume(Direction::Forward);
    }
    if (debugger.step().kind != StepKind::Draw &&
        debugger.resume(Direction::Backward).cause != Stop::Cause::Breakpoint) {
        return;
    }
    const Moment draw = debugger.cursor();
    const BlockPos pos = debugger.step().pos();
    debugger.seek(Moment{draw.tick, draw.step - 1});
    const World before = debugger.world();
    debugger.seek(draw);

    const Fork fork = forkAtDraw(debugger, 0.99);
    debugger.setScenario(parseScenario(scenarioText(fork.scenario)));
    debugger.seek(fork.done);
    CHECK(debugger.step().kind == StepKind::Draw);
    CHECK(debugger.step().pos() == pos);
    debugger.seek(Moment{draw.tick, draw.step - 1});
    CHECK(differenceBetween(debugger.world(), before) == "");
    CHECK(withBranchDeleted(fork.scenario) == parent);
}

TEST_CASE("The findings that still hold are those of a fresh look at the state") {
    const int seed = GENERATE(range(0, 200));
    CAPTURE(seed);
    Scenario scenario = RandomBuilder(seed).scenario();
    std::erase_if(scenario.actions,
                  [](const TimedAction& timed) { return timed.action.kind == ActionKind::UnloadChunk; });
    Timeline timeline(scenario, defaultHistoryLimit);
    timeline.explore(scenario.ticks);
    const auto stillHolding = [](const FindingWatcher& watcher) {
        std::multiset<std::tuple<FindingKind, TeId, BlockPos>> holding;
        for (const Finding& finding : watcher.findings()) {
            if (isAboutState(finding.kind) && !finding.ended) {
                holding.emplace(finding.kind, finding.te, finding.pos);
            }
        }
        return holding;
    };
    // A crash cuts a tick short, with TEs still postponed that excuse what is new but not what is old.
    const auto fresh = stillHolding(FindingWatcher(timeline.exploredWorld(), scenario.settings.version));
    CHECK(std::ranges::includes(stillHolding(timeline.watcher()), fresh));
    CHECK((timeline.exploredWorld().hasStopped() || stillHolding(timeline.watcher()) == fresh));
}

} // namespace tickscope
