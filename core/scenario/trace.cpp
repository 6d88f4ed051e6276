#include "core/scenario/trace.h"

#include "core/scenario/step_text.h"
#include "core/support/deep_stack.h"
#include "core/sync/sync_layer.h"

namespace tickscope {
namespace {

bool hasTraceLine(const Journal& journal, StepIndex index) {
    const Step& step = journal[index];
    if (step.kind != StepKind::Phase) {
        return isTraced(step.kind);
    }
    return std::any_of(journal.steps.begin() + index, journal.steps.begin() + step.end,
                       [](const Step& inner) { return isTraced(inner.kind); });
}

} // namespace

TraceStream::TraceStream(const Scenario& scenario)
    : m_simulation(scenario), m_version(scenario.settings.version), m_lastTick(scenario.ticks) {
    m_simulation.sync().leaveOutGameTraffic();
}

const TraceLine* TraceStream::next() {
    if (m_line.text.empty()) {
        m_line.text = "tickscope-trace 1 " + std::string(nameOf(m_version));
    } else if (findStepLine()) {
        m_line.text.clear();
        appendStepText(m_line.text, m_journal, m_journal[m_line.step]);
    } else if (!m_stateLines.empty()) {
        m_line.depth = m_line.isState() ? 2 : 1;
        m_line.step = noStep;
        m_line.text = std::move(m_stateLines.back());
        m_stateLines.pop_back();
    } else if (startNextTick()) {
        m_line = {.text = "tick " + std::to_string(world().tick()), .tick = world().tick()};
    } else {
        return nullptr;
    }
    return &m_line;
}

std::optional<BriefTick> TraceStream::skipTick() {
    if (!startNextTick(true)) {
        return std::nullopt;
    }
    m_nextStep = m_journal.size();
    std::ranges::reverse(m_stateLines);
    return BriefTick{std::exchange(m_stateLines, {}), m_simulation.game().restingTurns.value_or(0)};
}

bool TraceStream::startNextTick(bool isBrief) {
    if (world().tick() >= m_lastTick || world().hasStopped()) {
        return false;
    }
    m_journal.clear();
    m_simulation.leaveOutRestingTes(isBrief);
    m_simulation.runTick(&m_journal);
    requireWithinStepLimit(world());
    m_nextStep = 0;
    m_openEnds.clear();
    m_stateLines = m_state.linesAfter(m_journal, world(), !isBrief);
    std::ranges::reverse(m_stateLines);
    return true;
}

bool TraceStream::findStepLine() {
    for (; m_nextStep < m_journal.size(); ++m_nextStep) {
        // A trace is the server's. Only the client's phases and the tick's end follow the first of them.
        if (const Step& step = m_journal[m_nextStep];
            step.kind == StepKind::Phase && isOnClient(step.detailAs<Phase>())) {
            m_nextStep = m_journal.size() - 1;
        } else if (hasTraceLine(m_journal, m_nextStep)) {
            break;
        }
    }
    if (m_nextStep == m_journal.size()) {
        return false;
    }
    while (!m_openEnds.empty() && m_openEnds.back() <= m_nextStep) {
        m_openEnds.pop_back();
    }
    m_openEnds.push_back(m_journal[m_nextStep].end);
    m_line.depth = m_openEnds.size();
    m_line.step = m_nextStep++;
    return true;
}

std::uint64_t writeTrace(const Scenario& scenario, const std::function<bool(std::string_view, int tick)>& write) {
    constexpr std::size_t pieceSize = 1 << 16;
    TraceStream stream(scenario);
    runOnDeepStack(stackBytesFor(scenario.settings), [&] {
        std::string piece;
        while (const TraceLine* line = stream.next()) {
            piece.append(2 * line->depth, ' ').append(line->text).push_back('\n');
            if (piece.size() >= pieceSize) {
                if (!write(piece, line->tick)) {
                    return;
                }
                piece.clear();
            }
        }
        write(piece, stream.world().tick());
    });
    return stream.unmodelledSteps();
}

std::string traceText(const Scenario& scenario) {
    std::string text;
    writeTrace(scenario, [&](std::string_view piece, int /*tick*/) { return text += piece, true; });
    return text;
}

} // namespace tickscope
