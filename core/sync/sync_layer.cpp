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
    if (LayerState* state = game.world.layer(LayerKind::Tardises)) {
        m_run = std::make_unique<SyncRun>(game, *static_cast<SyncState*>(state));
    }
    if (ClientState::of(game.world) != nullptr) {
        m_client = std::make_unique<ClientRun>(game);
    }
    m_traffic = std::make_unique<GameTraffic>(game, m_client ? &m_client->state() : nullptr);
}

SyncLayer::~SyncLayer() = default;

void SyncLayer::watchMessages(std::function<void(const Message&)> onSend) {
    if (m_run) {
        m_run->onSend = std::move(onSend);
    }
}

void SyncLayer::watchGamePackets(std::function<void(std::string_view)> onDispatch) {
    m_traffic->onDispatch = std::move(onDispatch);
}

void SyncLayer::runPhase(Phase phase) {
    phase == Phase::SyncStart ? startTick() : endTick();
}

void SyncLayer::startTick() {
    if (m_client) {
        Journal* journal = m_game.recorder.journal();
        m_client->state().attachLog(journal != nullptr ? &journal->writes : nullptr);
        m_game.isWatched = m_client->isConnected();
    }
    if (m_run) {
        const PhaseScope scope(m_game.recorder, Phase::SyncStart);
        startSyncTick(*m_run);
    }
}

void SyncLayer::endTick() {
    const bool watchesTraffic =
        !m_client && m_showsTraffic && m_game.recorder.journal() != nullptr && m_game.recorder.count() < maxStepsInTick;
    if (m_run || m_client || watchesTraffic) {
        const PhaseScope scope(m_game.recorder, Phase::Sync);
        if (m_run) {
            endSyncTick(*m_run);
        }
        watchesTraffic ? m_traffic->watchRecordedTick() : m_traffic->sendMarkedCells();
    }
    if (m_game.isWatched) {
        m_client->runTick();
    }
}

void SyncLayer::cellMarked(BlockPos pos) {
    m_traffic->mark(pos);
}

void SyncLayer::blockEventReturned(BlockPos pos, BlockEventData event) {
    m_traffic->sendBlockEvent(pos, event);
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
