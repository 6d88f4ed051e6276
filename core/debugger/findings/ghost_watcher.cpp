#include "core/debugger/findings/ghost_watcher.h"

#include "core/game/client/client_state.h"
#include "core/game/client/undo_list.h"
#include "core/game/families/piston.h"

namespace tickscope {
namespace {

/// A piston's own cell, its twelve blocks and the cell that they move into.
constexpr int reachOfPistonEvent = 14;

bool isMoving(const TileEntity& te) {
    return te.type() == TeType::Piston && !te.invalid;
}

/// Visits the cells that a block event could change on the client.
template <typename Visit>
void forEachCellInReach(const GamePacket& packet, const World& server, const Visit& visit) {
    const auto hasPiston = [&](const World& world) {
        const BlockId block = world.cell(packet.pos).id();
        return isPiston(block) || block == BlockId::MovingBlock;
    };
    const std::optional<Facing> front = pistonFacing(packet.event.argument);
    if (front && (hasPiston(server) || hasPiston(ClientState::of(server)->world()))) {
        BlockPos pos = packet.pos;
        for (int left = reachOfPistonEvent; left > 0; --left, pos = pos + *front) {
            visit(pos);
        }
    }
}

} // namespace

void GhostWatcher::noteWrite(const World& server, StepIndex step, BlockPos pos, Cell before,
                             std::optional<ClientDeed> deed) {
    const bool changesId = before.id() != (deed ? ClientState::of(server)->world() : server).cell(pos).id();
    // Metadata that follows its id is the second half of one change, and the first half tells more.
    if (changesId || m_writes.empty() || m_writes.back().pos != pos || m_writes.back().deed != deed) {
        m_writes.push_back({step, pos, deed});
    }
}

GhostWatcher::News GhostWatcher::endTick(const World& server) {
    News news;
    // A crash leaves the tick half done, and nobody is there to see the result.
    if (!server.hasStopped() && !ClientState::of(server)->world().hasStopped()) {
        compareWritten(server, news);
        for (const BlockPos pos : findSettled(server)) {
            const Difference& ghost = news.settled.emplace_back(m_unsettled.at(pos));
            m_ghosts[pos] = {ghost.client, ghost.server};
            m_unsettled.erase(pos);
        }
        std::ranges::sort(news.settled, {}, [](const Difference& ghost) { return std::pair(ghost.cause, ghost.pos); });
    }
    m_writes.clear();
    return news;
}

void GhostWatcher::compareWritten(const World& server, News& news) {
    const World& client = ClientState::of(server)->world();
    // The last write comes first, and the earlier ones then find nothing new.
    std::ranges::reverse(m_writes);
    for (const CellWritten& write : m_writes) {
        const std::pair cells{client.storedCell(write.pos), server.storedCell(write.pos)};
        const Moment moment{server.tick(), write.step};
        if (const auto ghost = m_ghosts.find(write.pos); ghost != m_ghosts.end()) {
            if (ghost->second == cells) {
                continue;
            }
            news.ended.emplace_back(write.pos, moment);
            m_ghosts.erase(ghost);
        }
        if (cells.first == cells.second) {
            m_unsettled.erase(write.pos);
        } else if (Unsettled& known = m_unsettled[write.pos]; std::pair(known.client, known.server) != cells) {
            known = {{write.pos, cells.first, cells.second, moment, write.deed}};
        } else if (write.deed == ClientDeed::Undo && known.cause.tick < moment.tick) {
            known.futileUndoDue = moment.tick + undoCount - 1;
        }
    }
}

tsl::robin_set<BlockPos, PosHash> GhostWatcher::findSettled(const World& server) {
    const ClientState& client = *ClientState::of(server);
    const int oldestUnread = client.oldestUnread().value_or(std::numeric_limits<int>::max());
    tsl::robin_set<BlockPos, PosHash> settled;
    for (const auto& [pos, difference] : m_unsettled) {
        const TeRef te = server.mappedTe(pos);
        const bool serverGoesOn = (isMoving(server[te]) && server.loaded().contains(te)) ||
                                  server.tickQueue().contains(pos, difference.server.id());
        if (difference.awaited < oldestUnread && !serverGoesOn) {
            settled.insert(pos);
        }
    }
    if (settled.empty()) {
        return settled;
    }
    for (const UndoEntry& entry : client.undoList()) {
        if (settled.contains(entry.pos) && m_unsettled.at(entry.pos).futileUndoDue != entry.due) {
            settled.erase(entry.pos);
        }
    }
    for (const TeRef te : client.world().loaded().entries()) {
        if (isMoving(client.world()[te])) {
            settled.erase(client.world()[te].pos);
        }
    }
    client.forEachUnread(rulesOf(m_version), [&](const GamePacket& packet, int sent) {
        const auto await = [&](BlockPos pos) {
            if (settled.erase(pos) != 0) {
                m_unsettled.at(pos).awaited = sent;
            }
        };
        std::ranges::for_each(packet.changes, await, &std::pair<BlockPos, Cell>::first);
        for (const BlockBox& box : packet.boxes) {
            std::vector<BlockPos> inBox;
            std::ranges::copy_if(settled, std::back_inserter(inBox), [&](BlockPos pos) { return box.contains(pos); });
            std::ranges::for_each(inBox, await);
        }
        if (packet.id == GamePacketId::BlockEvent) {
            forEachCellInReach(packet, server, await);
        }
        return !settled.empty();
    });
    return settled;
}

} // namespace tickscope
