#pragma once

#include "core/game/client/client_run.h"
#include "core/sync/sync_event.h"

namespace tickscope {

/// What the server sends a player who tracks every loaded chunk: block events, and the cells that a tick has marked.
/// The `number` of each step's SyncEvent is its packet's bytes, with the id.
class GameTraffic {
public:
    /// With no client it only watches: nobody gets the packets, and unlike the game it looks no TE up.
    GameTraffic(Game& game, ClientState* client) : m_game(game), m_client(client) {}

    void mark(BlockPos pos);
    void sendBlockEvent(BlockPos pos, BlockEventData event);
    /// Each chunk's marked cells. The client's packets then set off.
    void sendMarkedCells();

    /// With no client: all of that for the steps of the running tick, which must be recorded. The changed cells that no
    /// packet carries follow.
    void watchRecordedTick();

    /// Hears each tick's packets for a client as they set off. May be empty.
    std::function<void(std::string_view stream)> onDispatch;

private:
    struct ChunkMarks {
        ChunkPos chunk;
        /// The first few, in the order of their marking.
        std::vector<BlockPos> cells;
        BlockBox box;
        unsigned sections = 0;
    };

    void sendChunk(std::size_t rank);
    void sendMultiBlockChange(std::size_t rank);
    void sendChunkData(const ChunkMarks& marks);
    void sendTeAt(BlockPos pos);
    void sendTeData(TeRef te);
    /// Sends what lies in m_packet.
    void send(Why why, BlockPos pos, std::size_t cells = 0);
    void note(const SyncEvent& event);
    void dispatch();

    Game& m_game;
    ClientState* m_client;
    /// In the order of their first marks. The ranks are those of the chunks that are still to be sent.
    std::vector<ChunkMarks> m_marks;
    tsl::robin_map<ChunkPos, std::size_t, PosHash> m_ranks;
    std::vector<BlockBox> m_resent;
    std::string m_packet;
};

/// Nothing for a step that sends no packet.
std::optional<GamePacketId> gamePacketOf(Why why);
/// "53 block change"
std::string gamePacketName(Why why);
/// Its cell, or its chunk and how many cells are marked there.
std::string gamePacketContent(const SyncEvent& event);

} // namespace tickscope
