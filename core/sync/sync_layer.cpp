#include "core/sync/sync_layer.h"

#include "core/sync/game_traffic.h"
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

void startSyncTick(SyncRun& run) {
    run.sentInTick.clear();
    if (run.tick() == 0) {
        for (TardisIndex tardis = 0; !run.protocol.lazyLoading && tardis < run.state.tardises.size(); ++tardis) {
            if (run.state.tardises[tardis].exists) {
                loadTardis(run, tardis);
            }
        }
    } else if (!run.protocol.flushesAtEnd && !run.state.dirty.empty()) {
        flushDirtyBuffer(run);
        deliverDueMessages(run);
        // A TARDIS that is written in every tick is clean only now.
        judgeCopies(run);
    }
}

void endSyncTick(SyncRun& run) {
    deliverDueMessages(run);
    runSendTimers(run);
    if (run.protocol.flushesAtEnd) {
        flushDirtyBuffer(run);
    }
    deliverDueMessages(run);
    if (run.protocol.remembersSent) {
        markTardisesBehind(run);
    }
    judgeCopies(run);
}

} // namespace

SyncLayer::SyncLayer(Game& game) : m_game(game) {
    game.layer = this;
    if (LayerState* state = game.world.layer()) {
        m_run = std::make_unique<SyncRun>(game, *static_cast<SyncState*>(state));
    }
}

SyncLayer::~SyncLayer() = default;

void SyncLayer::watchMessages(std::function<void(const Message&)> onSend) {
    if (m_run) {
        m_run->onSend = std::move(onSend);
    }
}

void SyncLayer::runPhase(Phase phase) {
    const bool showsTraffic = phase == Phase::Sync && m_showsTraffic && m_game.recorder.journal() != nullptr &&
                              m_game.recorder.count() < maxStepsInTick;
    if (!m_run && !showsTraffic) {
        return;
    }
    const PhaseScope scope(m_game.recorder, phase);
    if (m_run) {
        phase == Phase::SyncStart ? startSyncTick(*m_run) : endSyncTick(*m_run);
    }
    if (showsTraffic) {
        noteGameTraffic();
    }
}

void SyncLayer::noteGameTraffic() {
    Recorder& recorder = m_game.recorder;
    for (const SyncEvent& event : gameTrafficOf(*recorder.journal(), m_game.world, m_game.settings.version)) {
        // Only recorded ticks have these steps, so they must not be what stops a run.
        if (recorder.count() < maxStepsInTick) {
            recorder.effect(stepFor(recorder, event, *event.pos));
        }
    }
}

void SyncLayer::perform(const Action& action) {
    if (m_run) {
        performSyncAction(*m_run, action);
    }
}

void SyncLayer::tickLinked(TeRef te) {
    m_run ? tickLinkedTe(*m_run, te) : m_game.world.rest(te);
}

void SyncLayer::linkedBlockRemoved(BlockPos pos, BlockId /*block*/) {
    if (m_run) {
        unlinkBlock(*m_run, pos);
    }
}

} // namespace tickscope
