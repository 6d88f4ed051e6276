#pragma once

#include "core/game/game_layer.h"
#include "core/sync/sync_event.h"

#include <functional>

namespace tickscope {

class Game;
class SyncRun;

/// Sync's part in one running game: the TARDIS Manager if the world has one, and the game's traffic in recorded ticks.
class SyncLayer : public GameLayer {
public:
    /// Becomes the game's layer.
    explicit SyncLayer(Game& game);
    ~SyncLayer() override;
    SyncLayer(const SyncLayer&) = delete;
    SyncLayer& operator=(const SyncLayer&) = delete;

    /// For a journal that nobody will step through. The traffic's steps come last, so no other step moves.
    void leaveOutGameTraffic() { m_showsTraffic = false; }
    void watchMessages(std::function<void(const Message&)> onSend);

    void runPhase(Phase phase) override;
    void perform(const Action& action) override;
    void tickLinked(TeRef te) override;
    void linkedBlockRemoved(BlockPos pos, BlockId block) override;

private:
    void noteGameTraffic();

    Game& m_game;
    /// Null with no TARDIS Manager.
    std::unique_ptr<SyncRun> m_run;
    bool m_showsTraffic = true;
};

} // namespace tickscope
