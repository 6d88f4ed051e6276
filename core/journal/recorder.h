#pragma once

#include "core/journal/journal.h"

#include <functional>

namespace tickscope {

inline constexpr StepIndex maxStepsInTick = 10'000'000;

/// Thrown where the game would throw. It unwinds the rules as far as the tick's start.
struct GameCrash {
    Crash crash;
    BlockPos pos;
};

/// Thrown by the step that would pass maxStepsInTick.
struct StepLimitReached {};

/// What the rules say of a step as they take it; see StepKind.
struct StepData {
    StepKind kind;
    BlockPos pos{};
    std::uint32_t subject = 0;
    std::uint16_t detail = 0;
};

/// Counts steps and open calls alike in every run, and writes them down if it has a journal.
/// Without one, a step costs a comparison and an increment.
class Recorder {
public:
    explicit Recorder(std::uint32_t maxDepth) : m_maxDepth(maxDepth) {}

    /// `journal` may be null. `countLines` asks for linesInPhase() even then.
    void startTick(Journal* journal, bool countLines);

    void effect(const StepData& step) {
        if (m_count >= m_fastUntil) [[unlikely]] {
            noteSlowly(step.kind, step.pos, step.subject, step.detail, false);
        }
        ++m_count;
    }

    /// Steps taken from now on in the running function have this reason.
    void because(Reason reason) { m_reason = reason; }
    Reason reason() const { return m_reason; }

    static constexpr std::uint32_t never = ~std::uint32_t{0};

    /// Has `edit` run once, at the first edit point at which the phase has that many trace lines.
    /// The tick must have been started with `countLines`.
    void editAfter(std::uint32_t lines, std::function<void()> edit);

    /// Every call is preceded by an edit point. A rule names one itself to read the world only after the edit.
    /// Returns whether an edit ran.
    bool editPoint() { return m_linesInPhase >= m_editLine && runEdits(); }

    [[noreturn, gnu::cold]] void crash(Crash crash, BlockPos pos);

    /// Null in an unrecorded tick.
    Journal* journal() const { return m_journal; }
    StepIndex count() const { return m_count; }
    std::uint32_t linesInPhase() const { return m_linesInPhase; }

    /// How many childless steps could be taken now by only counting them.
    StepIndex uncountedRoom() const { return m_fastUntil > m_count ? m_fastUntil - m_count : 0; }
    void countSteps(StepIndex steps) { m_count += steps; }
    /// Takes calls that do nothing but open one inside the other by only counting them, if that is enough.
    /// Returns whether it was.
    bool countNestedCalls(std::uint32_t calls) {
        if (m_count + calls > m_fastUntil || m_depth + calls > m_maxDepth) [[unlikely]] {
            return false;
        }
        m_count += calls;
        return true;
    }

    /// Called just before each step of a recorded tick, when the state is the one that the step before it shows.
    std::function<void(StepIndex)> beforeRecordedStep;

private:
    friend class Call;
    friend class PhaseScope;
    friend class StepGroup;

    StepIndex open(const StepData& step) {
        if (m_count >= m_fastUntil) [[unlikely]] {
            noteSlowly(step.kind, step.pos, step.subject, step.detail, true);
        }
        return m_count++;
    }

    void close() {
        if (m_journal != nullptr) [[unlikely]] {
            closeRecorded();
        }
    }

    void noteSlowly(StepKind kind, BlockPos pos, std::uint32_t subject, std::uint16_t detail, bool opens);
    void closeRecorded();
    [[gnu::cold]] bool runEdits();

    StepIndex m_count = 0;
    StepIndex m_fastUntil = maxStepsInTick;
    std::uint32_t m_depth = 0;
    std::uint32_t m_maxDepth;
    Journal* m_journal = nullptr;
    StepIndex m_innermost = noStep;
    std::uint32_t m_linesInPhase = 0;
    std::uint32_t m_editLine = never;
    Reason m_reason = Reason::None;
    std::function<void()> m_edit;
};

/// One call of the game, open for as long as this object lives.
class Call {
public:
    Call(Recorder& recorder, const StepData& step) : m_recorder(recorder) {
        if (recorder.m_depth >= recorder.m_maxDepth) [[unlikely]] {
            recorder.crash(Crash::StackOverflow, step.pos);
        }
        m_index = recorder.open(step);
        ++recorder.m_depth;
    }
    ~Call() {
        --m_recorder.m_depth;
        m_recorder.close();
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    StepIndex index() const { return m_index; }

    /// Gives a lookup its answer.
    void answer(TeId te) const {
        if (m_recorder.m_journal != nullptr) {
            m_recorder.m_journal->steps[m_index].subject = numberOf(te);
        }
    }

private:
    Recorder& m_recorder;
    StepIndex m_index = 0;
};

/// One phase of a tick. It has children as a call does, but does not count towards the depth.
class PhaseScope {
public:
    PhaseScope(Recorder& recorder, Phase phase) : m_recorder(recorder) {
        recorder.open({.kind = StepKind::Phase, .detail = static_cast<std::uint16_t>(phase)});
        recorder.m_linesInPhase = 0;
    }
    ~PhaseScope() { m_recorder.close(); }
    PhaseScope(const PhaseScope&) = delete;
    PhaseScope& operator=(const PhaseScope&) = delete;

private:
    Recorder& m_recorder;
};

/// A step that has children but is no call of the game, so it does not count towards the depth either.
class StepGroup {
public:
    StepGroup(Recorder& recorder, const StepData& step) : m_recorder(recorder) { recorder.open(step); }
    ~StepGroup() { m_recorder.close(); }
    StepGroup(const StepGroup&) = delete;
    StepGroup& operator=(const StepGroup&) = delete;

private:
    Recorder& m_recorder;
};

} // namespace tickscope
