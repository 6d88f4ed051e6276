#include "core/journal/recorder.h"

#include <utility>

namespace tickscope {

void Recorder::startTick(Journal* journal, bool countLines) {
    m_journal = journal;
    m_countWhenSpent = journal != nullptr || countLines ? 0 : maxStepsInTick;
    m_fastSteps = static_cast<std::int32_t>(m_countWhenSpent);
    m_innermost = noStep;
    m_editLine = never;
    m_reason = &noReason;
}

void Recorder::editAfter(std::uint32_t lines, std::uint32_t draw, std::function<void()> edit) {
    m_editLine = draw != 0 && lines != never ? lines + 1 : lines;
    m_editDraw = draw;
    m_edit = std::move(edit);
}

bool Recorder::runEdits() {
    while (m_linesInPhase >= m_editLine) {
        runEdit();
    }
    return true;
}

void Recorder::runEdit() {
    const Reason* interrupted = std::exchange(m_reason, &noReason);
    m_editLine = never;
    std::exchange(m_edit, {})();
    m_reason = interrupted;
}

std::uint16_t Recorder::indexOf(const Reason& reason) {
    std::vector<const Reason*>& known = m_journal->reasons;
    const auto index = static_cast<std::size_t>(std::ranges::find(known, &reason) - known.begin());
    if (index == known.size()) {
        known.push_back(&reason);
    }
    return static_cast<std::uint16_t>(index);
}

void Recorder::noteVerdict(const Reason& verdict) {
    m_journal->steps[m_innermost].verdict = indexOf(verdict);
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
        throw LimitReached{RunLimit::Steps};
    }
    const StepIndex index = m_countWhenSpent++;
    if (isTraced(kind)) {
        ++m_linesInPhase;
        m_drawsInLine = 0;
    } else if (kind == StepKind::Draw) {
        ++m_drawsInLine;
    }
    if (m_journal == nullptr) {
        return;
    }
    if (settleWrites) {
        settleWrites();
    }
    if (beforeRecordedStep) {
        beforeRecordedStep(index);
    }
    m_journal->steps.push_back({.kind = kind,
                                .detail = detail,
                                .subject = subject,
                                .packedPos = std::bit_cast<std::array<std::uint32_t, 2>>(PackedPos{pos}),
                                .parent = m_innermost,
                                .end = index + 1,
                                .firstWrite = m_journal->writes.size(),
                                .reason = indexOf(m_innermost == noStep ? noReason : *m_reason)});
    if (opens) {
        m_innermost = index;
        m_reason = &noReason;
    }
}

void Recorder::closeRecorded() {
    Step& call = m_journal->steps[m_innermost];
    call.end = count();
    m_innermost = call.parent;
    m_reason = &m_journal->reasonOf(call);
}

} // namespace tickscope
