#pragma once

#include "core/debugger/explain/step_scene.h"

namespace tickscope::explain {

using VersionFlag = bool VersionRules::*;
using Condition = bool (*)(const StepScene& scene);

/// Holds in the versions that lack the flag.
struct Without {
    VersionFlag flag;
};

/// Kinds of step, their reasons and their blocks. Several of one sort are alternatives, and none stands for any.
/// A phase, action, crash, TE type or skip cause stands for the kind of step that has it as its detail.
class StepShape {
    template <typename Enum>
    static constexpr std::uint64_t bit(Enum value) {
        return std::uint64_t{1} << (static_cast<unsigned>(value) % 64);
    }

public:
    constexpr void add(StepKind kind) { m_kinds |= bit(kind); }
    constexpr void add(Reason reason) { m_reasons |= bit(reason); }
    constexpr void add(BlockId block) { m_blocks.at(static_cast<std::size_t>(block) / 64) |= bit(block); }
    constexpr void add(Phase phase) { addDetail(StepKind::Phase, bit(phase)); }
    constexpr void add(ActionKind action) { addDetail(StepKind::Action, bit(action)); }
    constexpr void add(Crash crash) { addDetail(StepKind::Crash, bit(crash)); }
    constexpr void add(TeType type) { addDetail(StepKind::TickTe, bit(type)); }
    constexpr void add(SkipCause cause) { addDetail(StepKind::SkipTe, bit(cause)); }

    bool fits(const StepScene& scene) const;

private:
    constexpr void addDetail(StepKind kind, std::uint64_t detail) {
        add(kind);
        m_detailedKind = kind;
        m_details |= detail;
    }

    std::uint64_t m_kinds = 0;
    std::uint64_t m_reasons = 0;
    std::array<std::uint64_t, 2> m_blocks{};
    std::uint64_t m_details = 0;
    StepKind m_detailedKind = StepKind::TickStart;
};

/// The shape of the step's caller.
struct Within {
    template <typename... Cues>
    constexpr explicit Within(Cues... cues) {
        (shape.add(cues), ...);
    }

    StepShape shape;
};

/// Marks a line of a rule as the one to light on the call itself, when that takes no step of its own.
struct Itself {};

/// Picks steps out by a list of cues, all of which must hold: those of a StepShape, Within, version flags and
/// conditions. This is what the tables of sentences and rules are keyed by.
class StepPattern {
public:
    constexpr StepPattern() = default;
    template <typename... Cues>
    constexpr StepPattern(Cues... cues) : m_isEmpty(false) {
        (add(cues), ...);
    }

    bool matches(const StepScene& scene) const;
    bool isEmpty() const { return m_isEmpty; }
    bool isForCallItself() const { return m_isForCallItself; }
    bool dependsOnVersion() const { return m_required != nullptr || m_forbidden != nullptr; }

private:
    template <typename Cue>
    constexpr void add(Cue cue) {
        m_shape.add(cue);
    }
    constexpr void add(Within caller) { m_caller = caller.shape; }
    constexpr void add(VersionFlag flag) { m_required = flag; }
    constexpr void add(Without without) { m_forbidden = without.flag; }
    constexpr void add(Itself /*mark*/) { m_isForCallItself = true; }
    constexpr void add(Condition condition) { m_conditions.at(m_conditionCount++) = condition; }

    StepShape m_shape;
    StepShape m_caller;
    VersionFlag m_required = nullptr;
    VersionFlag m_forbidden = nullptr;
    std::array<Condition, 3> m_conditions{};
    std::size_t m_conditionCount = 0;
    bool m_isForCallItself = false;
    bool m_isEmpty = true;
};

} // namespace tickscope::explain
