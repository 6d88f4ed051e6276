#pragma once

#include "core/journal/journal.h"
#include "core/journal/run_limit.h"

#include <functional>

namespace tickscope {

/// Thrown where the game would throw. It unwinds the rules as far as the tick's start.
struct GameCrash {
    Crash crash;
    BlockPos pos;
};

/// Thrown where a run would pass one of our own limits.
struct LimitReached {
    RunLimit limit;
};

/// What the rules say of a step as they take it; see StepKind.
/// `Pos` is converted to a BlockPos only if the step is written down.
template <typename Pos>
struct StepAt {
    StepKind kind;
    Pos pos{};
    std::uint32_t subject = 0;
    std::uint16_t detail = 0;
};

using StepData = StepAt<BlockPos>;

/// Counts steps and open calls alike in every run, and writes them down if it has a journal.
/// Without one, a step costs a decrement and a branch.
class Recorder {
public:
    explicit Recorder(std::uint32_t maxDepth) : m_depthLeft(maxDepth) {}

    /// `journal` may be null. `countLines` asks for linesInPhase() even then.
    void startTick(Journal* journal, bool countLines);

    template <typename Pos = BlockPos>
    void effect(const StepAt<Pos>& step) {
        take(step, false);
    }

    /// Steps taken from now on in the running function have this reason.
    void because(const Reason& reason) { m_reason = &reason; }
    const Reason& reason() const { return *m_reason; }
    /// Names the part of the running function that decides what comes of it.
    void decide(const Reason& verdict) {
        if (m_journal != nullptr) [[unlikely]] {
            noteVerdict(verdict);
        }
    }

    /// Keeps what a step has no room for. Returns the step's subject.
    template <typename Value>
    std::uint32_t attach(const Value& value) {
        return m_journal != nullptr ? m_journal->writes.attach(value).index : 0;
    }

    static constexpr std::uint32_t never = ~std::uint32_t{0};

    /// Has `edit` run once, at the first edit point at which the phase has that many trace lines.
    /// With a `draw` other than 0 it runs before that draw after those lines, or if there is none, a line later.
    /// The tick must have been started with `countLines`.
    void editAfter(std::uint32_t lines, std::uint32_t draw, std::function<void()> edit);

    /// Every call is preceded by an edit point. A rule names one itself to read the world only after the edit.
    /// Returns whether an edit ran.
    bool editPoint() { return m_linesInPhase >= m_editLine && runEdits(); }

    /// Precedes every draw.
    void drawPoint() {
        while (m_editDraw == m_drawsInLine + 1 && m_editLine == m_linesInPhase + 1) [[unlikely]] {
            runEdit();
        }
    }

    [[noreturn, gnu::cold]] void crash(Crash crash, BlockPos pos);

    /// Null in an unrecorded tick.
    Journal* journal() const { return m_journal; }
    StepIndex count() const { return m_countWhenSpent - uncountedRoom(); }
    std::uint32_t linesInPhase() const { return m_linesInPhase; }

    /// How many childless steps could be taken now by only counting them.
    StepIndex uncountedRoom() const { return static_cast<StepIndex>(m_fastSteps); }
    void countSteps(StepIndex steps) { m_fastSteps -= static_cast<std::int32_t>(steps); }

    /// Logs the writes that the last step has left open. Called before each step of a recorded tick.
    std::function<void()> settleWrites;
    /// Called just before each step of a recorded tick, when the state is the one that the step before it shows.
    std::function<void(StepIndex)> beforeRecordedStep;

private:
    friend class Call;
    friend class PhaseScope;
    friend class StepGroup;

    template <typename Pos = BlockPos>
    void take(const StepAt<Pos>& step, bool opens) {
        if (--m_fastSteps < 0) [[unlikely]] {
            noteSlowly(step.kind, step.pos, step.subject, step.detail, opens);
        }
    }

    void close() {
        if (m_journal != nullptr) [[unlikely]] {
            closeRecorded();
        }
    }

    [[gnu::cold]] void noteSlowly(StepKind kind, BlockPos pos, std::uint32_t subject, std::uint16_t detail, bool opens);
    [[gnu::cold]] void closeRecorded();
    [[gnu::cold]] bool runEdits();
    [[gnu::cold]] void runEdit();
    [[gnu::cold]] void noteVerdict(const Reason& verdict);
    std::uint16_t indexOf(const Reason& reason);

    /// The steps that can still be taken by only counting them down. Always 0 if each step needs noteSlowly.
    std::int32_t m_fastSteps = 0;
    StepIndex m_countWhenSpent = 0;
    std::uint32_t m_depthLeft;
    Journal* m_journal = nullptr;
    StepIndex m_innermost = noStep;
    std::uint32_t m_linesInPhase = 0;
    std::uint32_t m_editLine = never;
    std::uint32_t m_drawsInLine = 0;
    std::uint32_t m_editDraw = 0;
    const Reason* m_reason = &noReason;
    std::function<void()> m_edit;
};

/// One call of the game, open for as long as this object lives.
class Call {
public:
    template <typename Pos = BlockPos>
    Call(Recorder& recorder, const StepAt<Pos>& step) : m_recorder(recorder) {
        if (recorder.m_depthLeft == 0) [[unlikely]] {
            recorder.crash(Crash::StackOverflow, step.pos);
        }
        recorder.take(step, true);
        --recorder.m_depthLeft;
    }
    ~Call() {
        ++m_recorder.m_depthLeft;
        m_recorder.close();
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// Gives a lookup its answer.
    void answer(TeId te) const {
        if (m_recorder.m_journal != nullptr) {
            m_recorder.m_journal->steps[m_recorder.m_innermost].subject = numberOf(te);
        }
    }

private:
    Recorder& m_recorder;
};

/// One phase of a tick. It has children as a call does, but does not count towards the depth.
class PhaseScope {
public:
    PhaseScope(Recorder& recorder, Phase phase) : m_recorder(recorder) {
        recorder.take({.kind = StepKind::Phase, .detail = static_cast<std::uint16_t>(phase)}, true);
        recorder.m_linesInPhase = recorder.m_drawsInLine = 0;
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
    StepGroup(Recorder& recorder, const StepData& step) : m_recorder(recorder) { recorder.take(step, true); }
    ~StepGroup() { m_recorder.close(); }
    StepGroup(const StepGroup&) = delete;
    StepGroup& operator=(const StepGroup&) = delete;

private:
    Recorder& m_recorder;
};

} // namespace tickscope
