#include "core/debugger/search/sieve.h"

#include "core/game/client/client_run.h"
#include "core/scenario/simulation.h"
#include "core/scenario/start_state.h"

namespace tickscope {

Sieve::Stage& Sieve::stageFor(GameVersion version) {
    std::unique_ptr<Stage>& stage = m_stages[static_cast<std::size_t>(version)];
    if (!stage) {
        const Scenario fixed = m_space.scenarioOf({version});
        const BlockSet blocks = fixed.settings.blockSet();
        stage = std::make_unique<Stage>(Stage{fixed.settings, BehaviourTable::shared(blocks), startStateOf(fixed),
                                              GoalWatcher(m_goal, blocks, GoalWatcher::Rigour::Sieve, fixed.area)});
    }
    return *stage;
}

bool Sieve::passes(const Candidate& candidate, const StopFlag& stop) {
    Stage& stage = stageFor(candidate.version);
    World start = stage.start;
    for (const BlockEntry& entry : candidate.blocks) {
        addToStartState(start, entry, candidate.version, *stage.blocks);
    }
    addClientState(start, stage.settings);
    if (!m_actions || m_space.variesActions()) {
        m_actions = std::make_shared<ActionSchedule>(candidate.actions);
    }
    Simulation run(std::move(start), stage.settings, m_actions);
    const World& world = run.world();
    stage.watcher.watch(world);
    run.setObserver(&stage.watcher);

    bool isSighted = false;
    while (world.tick() < m_space.fixedPart().ticks && !world.hasStopped() && !stop) {
        run.runTick();
        isSighted |= !stage.watcher.endTick().empty();
    }
    return isSighted && world.registers().limit == RunLimit::None;
}

} // namespace tickscope
