#include "core/game/client/client_state.h"

#include "core/world/world_cells.h"

namespace tickscope {

std::unique_ptr<LayerState> ClientState::clone() const {
    auto copy = std::make_unique<ClientState>(world());
    copy->m_held = m_held;
    return copy;
}

void ClientState::replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) {
    m_resting.replay(log, first, last, direction);
    Writes::forEach(log, first, last, direction,
                    [&](WriteLog::Attached<Rewrite> write) { log[write](m_held, direction); });
}

std::size_t ClientState::memoryUsed() const {
    return world().memoryUsed() + m_held.undoList.size() * sizeof(UndoEntry) +
           m_held.batches.size() * sizeof(std::shared_ptr<const PacketBatch>);
}

void ClientState::forEachUnread(const VersionRules& rules,
                                const std::function<bool(const GamePacket&, int sent)>& visit) const {
    const auto visitAll = [&](std::string_view stream, int sent) {
        return forEachGamePacket(stream, rules, [&](const GamePacket& packet) { return visit(packet, sent); });
    };
    std::size_t skipped = m_held.bytesRead;
    for (const auto& batch : m_held.batches) {
        if (!visitAll(std::string_view(batch->stream).substr(std::exchange(skipped, 0)), batch->sent)) {
            return;
        }
    }
    visitAll(m_held.outgoing, world().tick());
}

void ClientState::forEachRead(const VersionRules& rules,
                              const std::function<void(const GamePacket&, int sent)>& visit) const {
    const auto visitAll = [&](std::string_view stream, int sent) {
        forEachGamePacket(stream, rules, [&](const GamePacket& packet) { return visit(packet, sent), true; });
    };
    for (const auto& batch : m_held.read) {
        visitAll(batch->stream, batch->sent);
    }
    if (!m_held.batches.empty()) {
        visitAll(std::string_view(m_held.batches.front()->stream).substr(0, m_held.bytesRead),
                 m_held.batches.front()->sent);
    }
}

bool ClientState::isAtRest() const {
    const auto isMoving = [this](TeRef te) { return te != TeRef::Null && world()[te].type() == TeType::Piston; };
    return world().hasStopped() || (m_held.undoList.empty() && m_held.batches.empty() &&
                                    std::ranges::none_of(world().loaded().entries(), isMoving));
}

template <typename Write>
void ClientState::commit(const Write& write) {
    if (m_log != nullptr) {
        m_log->append(Writes::tagOf<WriteLog::Attached<Rewrite>>(), m_log->attach(Rewrite(write)));
    }
    write(m_held, Direction::Forward);
}

void ClientState::send(std::string_view packet) {
    if (m_log == nullptr) {
        m_held.outgoing += packet;
        return;
    }
    commit([bytes = std::string(packet)](Held& held, Direction direction) {
        direction == Direction::Forward ? held.outgoing.append(bytes)
                                        : held.outgoing.erase(held.outgoing.size() - bytes.size());
    });
}

void ClientState::dispatch(int tick, std::string stream) {
    commit([batch = std::make_shared<const PacketBatch>(PacketBatch{tick, std::move(stream)}),
            asQueued = m_log != nullptr ? m_held.outgoing : std::string()](Held& held, Direction direction) {
        if (direction == Direction::Forward) {
            held.batches.push_back(batch);
            held.unreadBytes += batch->stream.size();
            held.outgoing.clear();
        } else {
            held.batches.pop_back();
            held.unreadBytes -= batch->stream.size();
            held.outgoing = asQueued;
        }
    });
}

void ClientState::markRead(std::size_t bytes) {
    constexpr std::size_t batchesKept = 8;
    const bool endsBatch = m_held.bytesRead + bytes == m_held.batches.front()->stream.size();
    const auto forgotten = endsBatch && m_held.read.size() == batchesKept ? m_held.read.front() : nullptr;
    commit([bytes, before = m_held.bytesRead, endsBatch, forgotten](Held& held, Direction direction) {
        const bool isForward = direction == Direction::Forward;
        held.unreadBytes = isForward ? held.unreadBytes - bytes : held.unreadBytes + bytes;
        held.bytesRead = !isForward ? before : endsBatch ? 0 : before + bytes;
        if (endsBatch && isForward) {
            held.read.push_back(std::move(held.batches.front()));
            held.batches.pop_front();
        } else if (endsBatch) {
            held.batches.push_front(std::move(held.read.back()));
            held.read.pop_back();
        }
        if (forgotten) {
            isForward ? held.read.pop_front() : held.read.push_front(forgotten);
        }
    });
}

void ClientState::addUndo(const UndoEntry& entry) {
    commit([entry](Held& held, Direction direction) {
        direction == Direction::Forward ? held.undoList.push_back(entry) : held.undoList.pop_back();
    });
}

void ClientState::dropOldestUndo() {
    if (m_log != nullptr) {
        logUndoRemoval(0);
    }
    m_held.undoList.pop_front();
}

void ClientState::logUndoRemoval(std::size_t index) {
    const Rewrite removal = [index, entry = m_held.undoList[index]](Held& held, Direction direction) {
        const auto place = held.undoList.begin() + static_cast<std::ptrdiff_t>(index);
        direction == Direction::Forward ? held.undoList.erase(place) : held.undoList.insert(place, entry);
    };
    m_log->append(Writes::tagOf<WriteLog::Attached<Rewrite>>(), m_log->attach(removal));
}

std::vector<BlockPos> differingCells(const World& server) {
    const ClientState* client = ClientState::of(server);
    return client != nullptr ? cellsThatDiffer(server, client->world()) : std::vector<BlockPos>();
}

} // namespace tickscope
