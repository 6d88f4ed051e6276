#pragma once

#include "core/scenario/simulation.h"
#include "core/scenario/trace_state.h"

namespace tickscope {

struct TraceLine {
    /// Two spaces each.
    std::size_t depth = 0;
    std::string text;
    int tick = 0;
    /// The step that it shows; 0 for the header and a `tick` line, and noStep in the `state` block.
    StepIndex step = 0;

    bool isState() const { return step == noStep; }
    std::string indented() const { return std::string(2 * depth, ' ') + text; }
};

/// A tick without the lines whose number goes with the length of the loaded list.
struct BriefTick {
    /// Without `loaded`.
    std::vector<std::string> stateLines;
    /// The `tick-te` steps that its journal lacks.
    std::uint64_t restingTurns = 0;
};

/// Runs a scenario and hands out its trace line by line, holding one tick at a time; see docs/scenarios.md.
class TraceStream {
public:
    explicit TraceStream(const Scenario& scenario);

    /// Null at the end. Throws InputError at the step limit. The line holds until the next call.
    const TraceLine* next();
    /// Runs the next tick, and passes over its lines. Nothing at the end. Only between two ticks; throws as `next`
    /// does.
    std::optional<BriefTick> skipTick();
    /// Whether the last line was the last of its tick.
    bool endsTick() const { return m_line.isState() && m_stateLines.empty(); }

    /// That of the last line's tick, and the state at that tick's end.
    const Journal& journal() const { return m_journal; }
    const World& world() const { return m_simulation.world(); }
    /// How many `unmodelled` steps the run has taken, which no line shows.
    std::uint64_t unmodelledSteps() const { return m_simulation.game().unmodelledSteps; }

private:
    bool startNextTick(bool isBrief = false);
    bool findStepLine();

    Simulation m_simulation;
    GameVersion m_version;
    int m_lastTick;
    Journal m_journal;
    TraceState m_state;
    TraceLine m_line;
    StepIndex m_nextStep = 0;
    /// The ends of the phase and the calls that enclose the next step.
    std::vector<StepIndex> m_openEnds;
    /// Those still to come, last first.
    std::vector<std::string> m_stateLines;
};

/// Hands the whole trace to `write` in pieces, until that returns false. Returns the number of `unmodelled` steps.
std::uint64_t writeTrace(const Scenario& scenario, const std::function<bool(std::string_view, int tick)>& write);

std::string traceText(const Scenario& scenario);

} // namespace tickscope
