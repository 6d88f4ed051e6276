#include "core/debugger/compare/outcome_run.h"

#include "core/storage/terrain.h"
#include "core/sync/sync_layer.h"

namespace tickscope {

OutcomeRun::OutcomeRun(const Scenario& scenario)
    : m_simulation(scenario),
      m_watcher(m_simulation.world(), scenario.settings.blockSet(),
                scenario.terrain && scenario.terrain->version.isLater(), FindingScope::of(scenario)),
      m_lastTick(scenario.ticks) {
    m_simulation.setObserver(&m_watcher);
    m_simulation.sync().leaveOutGameTraffic();
    m_simulation.leaveOutRestingTes(true);
}

void OutcomeRun::runTick() {
    m_touched.clear();
    if (hasEnded()) {
        return;
    }
    m_journal.clear();
    m_simulation.runTick(&m_journal);
    requireWithinStepLimit(world());
    m_watcher.endTick();

    for (const Step& step : m_journal.steps) {
        if (step.kind == StepKind::Drop) {
            const auto stack = step.stack();
            m_drops[{step.detail, stack.damage}] += stack.count;
        }
    }
    const auto noteWrite = [this]<typename Write>(const Write& write) {
        if constexpr (std::is_same_v<Write, CellWrite>) {
            m_touched.push_back(write.pos);
            m_writtenCells.insert(write.pos);
        } else if constexpr (std::is_same_v<Write, MapWrite>) {
            m_touched.push_back(write.pos);
        } else if constexpr (requires { write.te; }) {
            m_touched.push_back(world()[write.te].pos);
        }
    };
    WorldWrites::forEach(m_journal.writes, 0, m_journal.writes.size(), Direction::Forward, noteWrite);
}

const TeData* OutcomeRun::teAt(BlockPos pos) const {
    const TeRef te = world().mappedTe(pos);
    return te == TeRef::Null || world()[te].invalid ? nullptr : &world()[te].data;
}

std::vector<const Entity*> OutcomeRun::liveEntities() const {
    std::vector<const Entity*> live;
    for (const EntityRef ref : world().entities().entries()) {
        if (const Entity& entity = world()[ref]; entity.listed && !entity.dead && !entity.leaving) {
            live.push_back(&entity);
        }
    }
    return live;
}

std::vector<BlockPos> OutcomeRun::touchedInRun() const {
    std::vector<BlockPos> positions;
    positions.reserve(m_writtenCells.size());
    for (const PackedPos pos : m_writtenCells) {
        positions.push_back(pos.unpacked());
    }
    for (const Chunk& chunk : world().chunks()) {
        for (const auto& [pos, mapped] : chunk.teMap) {
            positions.push_back(pos.unpacked());
        }
    }
    return positions;
}

} // namespace tickscope
