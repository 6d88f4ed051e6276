#pragma once

#include "core/game/game_layer.h"
#include "core/sync/sync_event.h"

#include <functional>

namespace tickscope {

class ClientRun;
class Game;
class GameTraffic;
class SyncRun;

/// Sync's part in one running game: the TARDIS Manager and the client if the world has them, and the game's traffic.
/// With no client, that is only watched, in recorded ticks.
class SyncLayer : public GameLayer {
public:
    /// Becomes the game's layer.
    explicit SyncLayer(Game& game);
    ~SyncLayer() override;
    SyncLayer(const SyncLayer&) = delete;
    SyncLayer& operator=(const SyncLayer&) = delete;

    /// For a journal that nobody will step through. Watched traffic comes last, so no other step moves.
    void leaveOutGameTraffic() { m_showsTraffic = false; }
    void watchMessages(std::function<void(const Message&)> onSend);
    /// See GameTraffic::onDispatch.
    void watchGamePackets(std::function<void(std::string_view)> onDispatch);

    void runPhase(Phase phase) override;
    void perform(const Action& action) override;
    void tickLinked(TeRef te) override;
    void linkedBlockRemoved(BlockPos pos, BlockId block) override;
    void cellMarked(BlockPos pos) override;
    void blockEventReturned(BlockPos pos, BlockEventData event) override;

private:
    void startTick();
    void endTick();

    Game& m_game;
    /// Null with no TARDIS Manager.
    std::unique_ptr<SyncRun> m_run;
    /// Null with no client.
    std::unique_ptr<ClientRun> m_client;
    std::unique_ptr<GameTraffic> m_traffic;
    bool m_showsTraffic = true;
};

} // namespace tickscope
