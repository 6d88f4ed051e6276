#pragma once

#include "core/debugger/compare/diff_state.h"
#include "core/debugger/compare/diff_trace_file.h"
#include "core/debugger/stepping/moment.h"

namespace tickscope {

/// A TARDIS protocol, as parseProtocol reads it.
struct ProtocolName {
    std::string text;

    friend bool operator==(const ProtocolName&, const ProtocolName&) = default;
};

inline std::string_view nameOf(const ProtocolName& protocol) {
    return protocol.text;
}

/// Another branch of the same scenario.
struct BranchName {
    std::string text;

    friend bool operator==(const BranchName&, const BranchName&) = default;
};

inline std::string_view nameOf(const BranchName& branch) {
    return branch.text;
}

/// Another scenario altogether.
struct OtherScenario {
    std::string name;
    std::shared_ptr<const Scenario> scenario;

    friend bool operator==(const OtherScenario&, const OtherScenario&) = default;
};

inline std::string_view nameOf(const OtherScenario& other) {
    return other.name;
}

/// What a second run of a scenario changes.
using Variation = std::variant<GameVersion, TickOrder, ProtocolName, JavaVersion, BranchName, OtherScenario>;

/// "b1.7.3", "server", "lean", "java7", or the name of a branch or a file.
inline std::string variationName(const Variation& variation) {
    return std::visit([](const auto& choice) { return std::string(nameOf(choice)); }, variation);
}

/// The version, tick order, Java or protocol of that name, if it is one.
std::optional<Variation> variationNamed(std::string_view name);

/// Throws InputError naming what the version lacks.
Scenario varied(Scenario scenario, const Variation& variation);

/// What the scenario itself has in place of that variation, as variationName would give it.
std::string runName(const Scenario& scenario, const Variation& variation);

struct NumberedLine : TraceLine {
    std::uint64_t number = 0;
};

/// Where two traces part.
struct StepDifference {
    int tick = 0;
    /// The last line that they share and those that enclose it, outermost first.
    std::vector<NumberedLine> shared;
    /// What each has next; nothing where its tick or its whole trace is over.
    std::array<std::optional<NumberedLine>, 2> lines;

    /// The calls that enclose a side's line, and that line.
    std::vector<std::string> callStack(std::size_t side) const;
    /// For a side that is a run.
    Moment moment(std::size_t side) const;
};

struct DiffOptions {
    enum class Scope : std::uint8_t {
        Steps,         ///< Stops at the first differing line.
        StepsAndState, ///< Goes on from there, to find the first differing outcome.
        State          ///< Only `state` lines, by their meaning.
    };

    Scope scope = Scope::StepsAndState;
    /// Kinds that the comparison of state leaves out.
    StateLineSet ignored;
};

/// Side 0 is the run, and side 1 the other trace.
struct TraceDiff {
    std::optional<StepDifference> step;
    /// The first difference in any state line that was compared, and the first in a crash, a TE, an entity, a block or
    /// a drop.
    std::optional<StateDifference> state;
    std::optional<StateDifference> outcome;
    /// With Scope::State, the kinds that the run has and the other trace never has: those that were therefore not
    /// compared, and those that were, since their absence may be the fault.
    StateLineSet notLogged;
    StateLineSet missing;
    /// Each side's last tick, as far as it was read; -1 if it has none.
    std::array<int, 2> lastTicks{-1, -1};
    /// The side that was over while the other went on.
    std::optional<std::size_t> endsEarly;
    Crash crash = Crash::None;
    /// Of the run's trace, as far as it was compared.
    std::uint64_t lines = 1;
    std::uint64_t unmodelledSteps = 0;

    bool differs() const { return step || state || endsEarly; }
};

/// Holds one tick at a time. Nothing if the monitor stops it. Throws InputError for a bad line, or at the step limit.
std::optional<TraceDiff> diffTrace(const Scenario& scenario, TraceSource& other, const DiffOptions& options = {},
                                   const Monitor& monitor = {});
/// The same against another run, which is much quicker where many TEs are at rest.
std::optional<TraceDiff> diffRuns(const Scenario& scenario, const Scenario& other, const DiffOptions& options = {},
                                  const Monitor& monitor = {});

} // namespace tickscope
