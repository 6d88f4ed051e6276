#include "core/debugger/stepping/timeline.h"

#include "core/debugger/findings/ghost_text.h"
#include "core/debugger/stepping/places.h"
#include "core/scenario/start_state.h"
#include "core/storage/terrain.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr int noDifference = std::numeric_limits<int>::max();

/// Exact where actions were added, removed or changed in one stretch of the list, and never too late.
int firstDifferingTick(std::span<const TimedAction> a, std::span<const TimedAction> b) {
    for (; !a.empty() && !b.empty() && a.front() == b.front(); b = b.subspan(1)) {
        a = a.subspan(1);
    }
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b = b.first(b.size() - 1)) {
        a = a.first(a.size() - 1);
    }
    int tick = noDifference;
    for (const auto actions : {a, b}) {
        for (const TimedAction& action : actions) {
            tick = std::min(tick, action.tick);
        }
    }
    return tick;
}

std::vector<std::string> driftedEditsOf(const Simulation& simulation, const Journal& journal) {
    std::vector<std::string> messages;
    for (const auto& [edit, step] : simulation.injectedEdits()) {
        const std::string& expected = std::get<AfterLine>(edit->moment).expected;
        if (expected.empty() || step >= journal.size()) {
            continue;
        }
        if (const std::string actual = lastTraceLineUpTo(journal, step - 1); actual != expected) {
            messages.push_back(fmt::format(
                R"(The {}{} was made after "{}", but now runs after "{}".)", nameOf(edit->action.kind),
                hasPosition(edit->action.kind) ? " at " + toString(edit->action.pos) : "", expected, actual));
        }
    }
    return messages;
}

} // namespace

Timeline::Timeline(const Scenario& scenario, std::size_t historyLimit) : m_historyLimit(historyLimit) {
    restart(scenario);
}

void Timeline::restart(const Scenario& scenario) {
    m_settings = scenario.settings;
    m_savedByLaterGame = scenario.terrain && scenario.terrain->version.isLater();
    m_scope = FindingScope::of(scenario);
    m_ticks = scenario.ticks;
    m_actions = std::make_shared<ActionSchedule>(scenario.actions);
    m_snapshots.emplace(startStateOf(scenario), m_historyLimit);
    m_log.dropAfter(-1);
    rewindTo(-1);
}

void Timeline::rewindTo(int tick) {
    // The start state's findings count as tick 0's.
    const bool keepsFindings = m_snapshots->latestUpTo(tick).tick() >= 0;
    m_snapshots->dropAfter(tick);
    m_memories.erase(m_memories.upper_bound(m_snapshots->latestUpTo(tick).tick()), m_memories.end());
    m_recording.reset();
    m_otherWriter.reset();
    m_frontier = resumeUpTo(tick);
    if (keepsFindings) {
        m_watcher->rewindTo(m_frontier->world(), m_memories.at(m_frontier->world().tick()));
    } else {
        m_watcher.emplace(m_frontier->world(), m_settings.blockSet(), m_savedByLaterGame, m_scope);
    }
    m_frontier->setObserver(&*m_watcher);
}

int Timeline::change(const Scenario& old, const Scenario& changed) {
    if (old.settings != changed.settings || old.blocks != changed.blocks || old.sync != changed.sync ||
        old.terrain != changed.terrain || old.blockTicks != changed.blockTicks || old.entities != changed.entities ||
        old.memory != changed.memory) {
        restart(changed);
        return 0;
    }
    m_ticks = changed.ticks;
    const int firstDiffering = firstDifferingTick(old.actions, changed.actions);
    if (firstDiffering != noDifference) {
        m_actions = std::make_shared<ActionSchedule>(changed.actions);
        m_log.dropAfter(firstDiffering - 1);
    }
    if (FindingScope scope = FindingScope::of(changed); scope != m_scope) {
        m_scope = std::move(scope);
        rewindTo(-1);
    } else if (firstDiffering != noDifference || m_frontier->world().tick() > m_ticks) {
        rewindTo(std::min(firstDiffering - 1, m_ticks));
    }
    return std::min(firstDiffering, m_ticks + 1);
}

int Timeline::lastTick() const {
    return m_frontier->world().hasStopped() ? m_frontier->world().tick() : m_ticks;
}

bool Timeline::explore(int tick, const Monitor& monitor) {
    const auto hasMore = [&] { return exploredTick() < std::min(tick, lastTick()); };
    const auto exploreTick = [&] {
        m_frontier->runTick();
        m_watcher->endTick();
        if (m_snapshots->offer(m_frontier->world(), m_frontier->simulation().game().recorder.count())) {
            keepMemory();
        }
        return hasMore();
    };
    return (!hasMore() || m_frontier->repeat(exploreTick, monitor)) && weighGhosts(monitor);
}

void Timeline::keepMemory() {
    m_memories.insert_or_assign(m_frontier->world().tick(), m_watcher->memory());
    if (m_memories.size() >= m_snapshots->count()) {
        std::erase_if(m_memories,
                      [this](const auto& kept) { return m_snapshots->latestUpTo(kept.first).tick() != kept.first; });
    }
}

bool Timeline::weighGhosts(const Monitor& monitor) {
    return m_watcher->weighGhosts([&](Finding& finding) {
        if (!m_otherWriter) {
            m_otherWriter = std::make_unique<OtherWriter>(m_snapshots->latestUpTo(-1), m_settings, m_actions);
        }
        Ghost ghost = finding.ghost.value_or(Ghost{});
        ghost.holdsBothWays = m_otherWriter->hasToo(finding.pos, ghost, monitor);
        finding.ghost = ghost;
        finding.symptom += ghost.holdsBothWays ? ' ' + bothWaysText(*ghost.holdsBothWays, m_settings) : "";
        return ghost.holdsBothWays.has_value();
    });
}

std::shared_ptr<const RecordedTick> Timeline::record(int tick) {
    if (!m_recording || m_recording->world().tick() >= tick ||
        m_recording->world().tick() < m_snapshots->latestUpTo(tick - 1).tick()) {
        m_recording = resumeUpTo(tick - 1);
    }
    m_recording->runTo(tick - 1);
    auto recorded = std::make_shared<RecordedTick>();
    m_recording->runTick(&recorded->journal, &recorded->start);
    recorded->journal.writes.shrinkToFit();
    recorded->driftedEdits = driftedEditsOf(m_recording->simulation(), recorded->journal);
    return recorded;
}

CheckedRun Timeline::resumeUpTo(int tick) {
    return {Simulation(m_snapshots->latestUpTo(tick), m_settings, m_actions), m_log};
}

} // namespace tickscope
