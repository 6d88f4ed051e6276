#pragma once

#include "core/game/client/game_packet.h"
#include "core/game/game_settings.h"

#include <functional>

namespace tickscope {

/// A change that the client made by its own rules, and will take back unless the server speaks of that cell first.
struct UndoEntry {
    BlockPos pos;
    /// What was there before.
    Cell cell;
    /// The tick in which its count reaches 0.
    int due = 0;
};

/// What the server sent in one tick, as the bytes arrive.
struct PacketBatch {
    int sent = 0;
    std::string stream;
};

/// A watching player's client, and the packets on their way to it. The server's world holds it, so that snapshots and
/// the cursor cover it. Every setter is journalled while a log is attached.
class ClientState : public LayerState {
public:
    explicit ClientState(World world) : m_resting(std::move(world)) {}

    /// Null in a run with no client.
    static const ClientState* of(const World& server) {
        return static_cast<const ClientState*>(server.layer(LayerKind::Client));
    }

    std::unique_ptr<LayerState> clone() const override;
    void replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) override;
    std::size_t memoryUsed() const override;
    void advanceToNextTick() override { (m_running != nullptr ? *m_running : m_resting).advanceToNextTick(); }

    const World& world() const { return m_running != nullptr ? *m_running : m_resting; }
    /// A running Game has to own its world: it takes it, and then says where that lies from now on.
    World takeWorld() { return std::move(m_resting); }
    void findWorldAt(World& running) { m_running = &running; }

    /// Oldest first.
    const std::deque<UndoEntry>& undoList() const { return m_held.undoList; }
    /// This tick's packets, until the server has sent them all.
    const std::string& outgoing() const { return m_held.outgoing; }
    /// The tick in which the oldest packet that is not read yet was sent.
    std::optional<int> oldestUnread() const {
        return m_held.batches.empty() ? std::nullopt : std::optional(m_held.batches.front()->sent);
    }
    /// The stream from that packet on, and the batch that holds it.
    std::pair<std::shared_ptr<const PacketBatch>, std::string_view> unread() const {
        return {m_held.batches.front(), std::string_view(m_held.batches.front()->stream).substr(m_held.bytesRead)};
    }
    /// Visits the packets that are not read yet, with the ticks in which they were sent, until `visit` returns false.
    void forEachUnread(const VersionRules& rules, const std::function<bool(const GamePacket&, int sent)>& visit) const;
    /// Visits the last few ticks' packets that have been read, oldest first, with the ticks in which they were sent.
    void forEachRead(const VersionRules& rules, const std::function<void(const GamePacket&, int sent)>& visit) const;
    std::uint64_t unreadBytes() const { return m_held.unreadBytes; }
    /// It has nothing left to read, move or undo.
    bool isAtRest() const;

    void attachLog(WriteLog* log) { m_log = log; }
    void send(std::string_view packet);
    /// Ends the server's tick: the outgoing packets set off, as `stream`.
    void dispatch(int tick, std::string stream);
    void markRead(std::size_t bytes);
    void addUndo(const UndoEntry& entry);
    /// Takes the entries for which `isDropped` holds off the undo list.
    template <typename Test>
    void dropUndos(const Test& isDropped) {
        if (m_log != nullptr) {
            for (std::size_t index = m_held.undoList.size(); index-- > 0;) {
                if (isDropped(m_held.undoList[index])) {
                    logUndoRemoval(index);
                }
            }
        }
        std::erase_if(m_held.undoList, isDropped);
    }
    void dropOldestUndo();

private:
    struct Held {
        std::deque<UndoEntry> undoList;
        std::string outgoing;
        /// Snapshots share them, as a client that falls behind has very many.
        std::deque<std::shared_ptr<const PacketBatch>> batches;
        /// The last few that were read to their end.
        std::deque<std::shared_ptr<const PacketBatch>> read;
        /// Of the first batch.
        std::size_t bytesRead = 0;
        std::uint64_t unreadBytes = 0;
    };
    using Rewrite = std::function<void(Held&, Direction)>;
    using Writes = WriteSet<201, WriteLog::Attached<Rewrite>>;

    template <typename Write>
    void commit(const Write& write);
    void logUndoRemoval(std::size_t index);

    World m_resting;
    World* m_running = nullptr;
    WriteLog* m_log = nullptr;
    Held m_held;
};

/// Where the client's block is not the server's, by chunk and section. Empty in a run with no client.
std::vector<BlockPos> differingCells(const World& server);

} // namespace tickscope
