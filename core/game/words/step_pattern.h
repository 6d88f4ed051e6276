#pragma once

#include "core/game/action.h"
#include "core/game/words/step_scene.h"

namespace tickscope {

using VersionFlag = bool VersionRules::*;
using Condition = bool (*)(const StepScene& scene);

/// Holds in the versions that lack the flag.
struct Without {
    VersionFlag flag;
};

/// Numbers below `Size`. An empty set allows any.
template <std::size_t Size>
class CueSet {
public:
    constexpr void add(std::size_t value) { m_words.at(value / 64) |= std::uint64_t{1} << value % 64; }
    bool isEmpty() const { return m_words == decltype(m_words){}; }
    bool allows(std::size_t value) const {
        return isEmpty() || (value < Size && (m_words[value / 64] >> value % 64 & 1) != 0);
    }

private:
    std::array<std::uint64_t, (Size + 63) / 64> m_words{};
};

/// Kinds of step, their reasons and their blocks. Several of one sort are alternatives, and none stands for any.
/// A phase, action, crash, skip cause, or type of TE or entity stands for the kind of step that has it as its detail.
class StepShape {
    // Clang needs it to be defined ahead of its use in a constant.
    template <typename Detail>
    constexpr void addDetail(StepKind kind, Detail detail) {
        add(kind);
        m_detailedKind = kind;
        m_details.add(static_cast<std::size_t>(detail));
    }

public:
    constexpr void add(StepKind kind) { m_kinds.add(static_cast<std::size_t>(kind)); }
    constexpr void add(const Reason& reason) { m_reasons.at(m_reasonCount++) = &reason; }
    constexpr void add(BlockId block) { m_blocks.add(static_cast<std::size_t>(block)); }
    constexpr void add(Phase phase) { addDetail(StepKind::Phase, phase); }
    constexpr void add(ActionKind action) { addDetail(StepKind::Action, action); }
    constexpr void add(Crash crash) { addDetail(StepKind::Crash, crash); }
    constexpr void add(TeType type) { addDetail(StepKind::TickTe, type); }
    constexpr void add(EntityType type) { addDetail(StepKind::TickEntity, type); }
    constexpr void add(SkipCause cause) { addDetail(StepKind::SkipTe, cause); }

    bool fits(const StepScene& scene, const Reason& reason) const;

private:
    CueSet<stepKindCount> m_kinds;
    CueSet<128> m_blocks;
    CueSet<64> m_details;
    std::array<const Reason*, 3> m_reasons{};
    std::uint8_t m_reasonCount = 0;
    StepKind m_detailedKind = StepKind::TickStart;
};

/// The shape of the step's caller.
struct Within {
    template <typename... Cues>
    constexpr explicit Within(const Cues&... cues) {
        (shape.add(cues), ...);
    }

    StepShape shape;
};

/// Marks a line of a rule as the one to light on the call itself, when that takes no step of its own.
/// A reason beside it stands for the call's verdict.
struct Itself {};

/// Picks steps out by a list of cues, all of which must hold: those of a StepShape, Within, version flags and
/// conditions. This is what the tables of sentences and rules are keyed by.
class StepPattern {
public:
    constexpr StepPattern() = default;
    template <typename... Cues>
    constexpr StepPattern(const Cues&... cues) : m_isEmpty(false) {
        (add(cues), ...);
    }

    bool matches(const StepScene& scene) const;
    bool isEmpty() const { return m_isEmpty; }
    bool isForCallItself() const { return m_isForCallItself; }
    bool dependsOnVersion() const { return m_required != nullptr || m_forbidden != nullptr; }

private:
    template <typename Cue>
        requires requires(StepShape shape, const Cue& cue) { shape.add(cue); }
    constexpr void add(const Cue& cue) {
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

} // namespace tickscope
