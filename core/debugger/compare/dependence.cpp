#include "core/debugger/compare/diff_slices.h"
#include "core/debugger/compare/outcome.h"
#include "core/debugger/compare/outcome_run.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// A run with more steps than this is not tried at other positions.
constexpr std::uint64_t mostStepsToShift = 500'000;

Scenario shiftedEast(Scenario scenario, int blocks) {
    const BlockPos way{blocks, 0, 0};
    const auto shiftBox = [&](BlockBox& box) { box = {box.min + way, box.max + way}; };
    for (BlockEntry& entry : scenario.blocks) {
        shiftBox(entry.box);
    }
    for (PendingTick& tick : scenario.blockTicks) {
        tick.pos = tick.pos + way;
    }
    for (SavedEntity& entity : scenario.entities) {
        entity.pos.x += blocks;
    }
    for (TimedAction& timed : scenario.actions) {
        timed.action.pos = timed.action.pos + way;
        timed.action.hand.feet.x += blocks;
        if (timed.action.entity) {
            timed.action.entity->pos.x += blocks;
        }
    }
    scenario.area.reset();
    return scenario;
}

/// What a player would find at the end, wherever it was built.
struct Ending {
    std::map<BlockPos, Cell> changed;
    OutcomeRun::Drops drops;
    Crash crash = Crash::None;

    friend bool operator==(const Ending&, const Ending&) = default;
};

/// Nothing if the monitor stops it, or if it takes too many steps.
std::optional<Ending> endingAt(const Scenario& scenario, int shift, const Monitor& monitor) {
    OutcomeRun run(shiftedEast(scenario, shift));
    const World start = run.world();
    std::uint64_t steps = 0;
    const auto runTick = [&] {
        run.runTick();
        steps += run.game().recorder.count();
        return !run.hasEnded() && steps <= mostStepsToShift;
    };
    if (!compareTickByTick(scenario.settings, runTick, monitor) || !run.hasEnded()) {
        return std::nullopt;
    }
    Ending ending{.drops = run.drops(), .crash = run.world().registers().crash};
    for (const BlockPos pos : run.touchedInRun()) {
        if (const Cell cell = run.world().storedCell(pos); cell != start.storedCell(pos)) {
            ending.changed[pos - BlockPos{shift, 0, 0}] = cell;
        }
    }
    return ending;
}

bool canBeMoved(const Scenario& scenario) {
    constexpr std::int64_t mostCells = 100'000;
    std::int64_t cells = 0;
    for (const BlockEntry& entry : scenario.blocks) {
        cells += entry.box.volume();
    }
    // Chunks that come and go would take other blocks with them.
    const auto isTiedToChunks = [](const TimedAction& timed) { return timed.action.kind == ActionKind::UnloadChunk; };
    return !scenario.terrain && scenario.memory == GameMemory{} && scenario.sync.empty() && cells <= mostCells &&
           std::ranges::none_of(scenario.actions, isTiedToChunks);
}

} // namespace

std::optional<int> positionsThatDiffer(const Scenario& scenario, const Monitor& monitor) {
    const std::optional<Ending> own = canBeMoved(scenario) ? endingAt(scenario, 0, monitor) : std::nullopt;
    int differing = 0;
    for (int shift = 1; own && shift < Dependence::positions; ++shift) {
        const std::optional<Ending> other = endingAt(scenario, shift, monitor);
        if (!other) {
            return std::nullopt;
        }
        differing += other != own ? 1 : 0;
    }
    return own ? std::optional(differing) : std::nullopt;
}

std::optional<Dependence> dependenceOf(const Scenario& scenario, const Monitor& monitor) {
    std::array runs{scenario, scenario};
    runs[1].settings.java = otherThan(scenario.settings.java);
    const std::optional<OutcomeComparison> outcomes = compareOutcomes(runs, monitor);
    if (!outcomes) {
        return std::nullopt;
    }
    return Dependence{outcomes->first ? std::optional(outcomes->first->tick) : std::nullopt,
                      positionsThatDiffer(scenario, monitor)};
}

std::vector<std::string> dependenceText(const Dependence& dependence, JavaVersion own) {
    std::vector<std::string> sentences;
    if (dependence.onJava) {
        sentences.push_back(fmt::format("It depends on the Java version: on Java {} it differs from tick {}.",
                                        own == JavaVersion::Java7 ? "8 and later" : "7", *dependence.onJava));
    }
    if (dependence.onPosition > 0) {
        sentences.push_back(
            fmt::format("It depends on the position: it ends differently at {} of {} positions from west to east.",
                        *dependence.onPosition, Dependence::positions));
    }
    return sentences;
}

} // namespace tickscope
