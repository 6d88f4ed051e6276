#pragma once

#include "core/game/client/client_state.h"
#include "core/game/game.h"

namespace tickscope {

/// Gives a start state the client that the settings ask for, if any. Throws InputError if there can be none.
void addClientState(World& server, const GameSettings& settings);

/// Throws InputError unless a game with these settings has clients.
void checkClient(const GameSettings& settings);

/// The packet of a `read-packet` step. It holds for as long as the journal does.
GamePacket packetReadAt(const Journal& journal, const Step& step, const VersionRules& rules);

/// A client, running beside its server. Its steps go into the server's ticks, and the server's observer hears of them.
class ClientRun : GameObserver {
public:
    /// The server's world must have a ClientState.
    explicit ClientRun(Game& server);

    ClientState& state() const { return m_state; }
    /// A client that has crashed is gone, and is sent nothing.
    bool isConnected() const { return !m_game.world.hasStopped(); }

    /// The three phases of its tick. A crash ends only the client.
    void runTick();

private:
    class Turn;

    void readPackets();
    void read(const GamePacket& packet, std::string_view bytes);
    void storeSent(BlockPos pos, Cell cell);

    void teChanged(StepIndex step, TeRef te, TeEvent event) override;
    void cellChanged(StepIndex step, BlockPos pos, Cell before) override;
    void incident(const Incident& incident) override;

    Game& m_server;
    ClientState& m_state;
    Game m_game;
    ClientDeed m_deed = ClientDeed::Te;
    /// While a packet sets one cell: that cell and its block. Any other change is a hook's.
    std::optional<std::pair<BlockPos, Cell>> m_sent;
};

} // namespace tickscope
