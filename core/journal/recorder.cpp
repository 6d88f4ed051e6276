#include "core/journal/recorder.h"

#include <utility>

namespace tickscope {

void Recorder::startTick(Journal* journal, bool countLines) {
    m_journal = journal;
    m_countWhenSpent = journal != nullptr || countLines ? 0 : maxStepsInTick;
    m_fastSteps = static_cast<std::int32_t>(m_countWhenSpent);
    m_innermost = noStep;
    m_editLine = never;
    m_reason = Reason::None;
}

void Recorder::editAfter(std::uint32_t lines, std::function<void()> edit) {
    m_editLine = lines;
    m_edit = std::move(edit);
}

bool Recorder::runEdits() {
    const Reason interrupted = std::exchange(m_reason, Reason::None);
    while (m_linesInPhase >= m_editLine) {
        m_editLine = never;
        std::exchange(m_edit, {})();
    }
    m_reason = interrupted;
    return true;
}

void Recorder::crash(Crash crash, BlockPos pos) {
    effect({.kind = StepKind::Crash, .pos = pos, .detail = static_cast<std::uint16_t>(crash)});
    throw GameCrash{crash, pos};
}

void Recorder::noteSlowly(StepKind kind, BlockPos pos, std::uint32_t subject, std::uint16_t detail, bool opens) {
    m_fastSteps = 0;
    if (isCall(kind)) {
        editPoint();
    }
    if (count() >= maxStepsInTick && kind != StepKind::TickEnd) {
        throw StepLimitReached{};
    }
    const StepIndex index = m_countWhenSpent++;
    if (isTraced(kind)) {
        ++m_linesInPhase;
    }
    if (m_journal == nullptr) {
        return;
    }
    if (beforeRecordedStep) {
        beforeRecordedStep(index);
    }
    m_journal->steps.push_back({.kind = kind,
                                .reason = m_innermost == noStep ? Reason::None : m_reason,
                                .detail = detail,
                                .subject = subject,
                                .packedPos = std::bit_cast<std::array<std::uint32_t, 2>>(PackedPos{pos}),
                                .parent = m_innermost,
                                .end = index + 1,
                                .firstWrite = m_journal->writes.size()});
    if (opens) {
        m_innermost = index;
        m_reason = Reason::None;
    }
}

void Recorder::closeRecorded() {
    Step& call = m_journal->steps[m_innermost];
    call.end = count();
    m_innermost = call.parent;
    m_reason = call.reason;
}

} // namespace tickscope
