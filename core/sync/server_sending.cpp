// The server manager's store, and its full sends.
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

std::shared_ptr<const Packet> serialiseWhole(SyncRun& run, TardisIndex tardis) {
    return serialised(run, encodeSend(run.schema, tardis, loadTardis(run, tardis)));
}

void rememberSent(SyncRun& run, CopyKey to) {
    if (run.protocol.remembersSent) {
        run.set(&SyncState::sent, to, *run.state.tardises[to.second].values);
    }
}

void sendFull(SyncRun& run, CopyKey to, Why why, std::optional<BlockPos> cause) {
    post(run, {.why = why, .player = to.first, .packet = serialiseWhole(run, to.second), .pos = cause});
    rememberSent(run, to);
    if (run.protocol.gate) {
        run.edit(&SyncState::connections, to.first, [&](Connection& connection) {
            connection.coolDownEnd = run.tick() + Connection::coolDownTicks;
            connection.quietEnd = run.tick() + Connection::quietTicks;
        });
    }
}

void sendBulk(SyncRun& run, Message message, std::span<const TardisIndex> tardises, std::size_t count) {
    std::vector<Packet> sends;
    for (const TardisIndex tardis : tardises) {
        sends.push_back(*serialiseWhole(run, tardis));
    }
    message.packet = std::make_shared<Packet>(encodeBulk(sends, count));
    post(run, message);
    for (const TardisIndex tardis : tardises) {
        rememberSent(run, {message.player, tardis});
    }
}

void drainGateQueue(SyncRun& run, PlayerIndex player) {
    const Connection& connection = run.state.connections[player];
    if (connection.queue.empty() || run.tick() < connection.coolDownEnd) {
        return;
    }
    if (const TardisIndex tardis = connection.queue.front(); run.state.tardises[tardis].exists) {
        sendFull(run, {player, tardis}, Why::SendQueued, {});
    }
    run.edit(&SyncState::connections, player, [](Connection& edited) { edited.queue.erase(edited.queue.begin()); });
}

} // namespace

const TardisValues& loadTardis(SyncRun& run, TardisIndex tardis) {
    if (!run.state.tardises[tardis].values) {
        run.note({.why = run.protocol.lazyLoading ? Why::LoadOnDemand : Why::LoadWithWorld, .tardis = tardis});
        run.edit(&SyncState::tardises, tardis,
                 [&](ServerTardis& loaded) { loaded.values = run.state.savedValues(tardis); });
        run.count([](SyncTotals& totals) { ++totals.tardisesLoaded; });
    }
    return *run.state.tardises[tardis].values;
}

std::vector<PlayerIndex> audienceOf(const SyncRun& run, TardisIndex tardis) {
    const std::vector<SyncPlayer>& players = run.state.players;
    std::vector<PlayerIndex> audience;
    const auto add = [&](const auto& belongs) {
        for (PlayerIndex player = 0; player < run.playerCount(); ++player) {
            if (players[player].online && belongs(player) &&
                (run.protocol.audienceRepeats || std::ranges::count(audience, player) == 0)) {
                audience.push_back(player);
            }
        }
    };
    add([&](PlayerIndex player) { return players[player].inside == tardis; });
    const std::ptrdiff_t inside = std::ssize(audience);
    add([&](PlayerIndex player) { return run.state.tracksExterior(player, tardis); });
    if (run.protocol.trackersFirst) {
        std::ranges::rotate(audience, audience.begin() + inside);
    }
    if (run.protocol.includesCarriers) {
        add([&](PlayerIndex player) { return players[player].hasItemOf(tardis); });
    }
    return audience;
}

std::vector<PlayerIndex> watchersOf(const SyncState& state, TardisIndex tardis) {
    std::vector<PlayerIndex> watchers;
    for (PlayerIndex player = 0; player < state.players.size(); ++player) {
        if (state.watches(player, tardis)) {
            watchers.push_back(player);
        }
    }
    return watchers;
}

std::shared_ptr<const Packet> serialised(SyncRun& run, Packet packet) {
    run.note({.why = isFull(packet.kind) ? Why::SerialiseWhole : Why::SerialisePart,
              .tardis = packet.tardises.front(),
              .number = std::ssize(packet.bytes)});
    run.count([](SyncTotals& totals) { ++totals.serialisations; });
    return std::make_shared<Packet>(std::move(packet));
}

void requestFullSend(SyncRun& run, CopyKey to, Why why, std::optional<BlockPos> cause) {
    const auto [player, tardis] = to;
    if (!run.state.tardises[tardis].exists) {
        return;
    }
    const Connection& connection = run.state.connections[player];
    if (run.state.sent.contains(to)) {
        sendDifference(run, to);
    } else if (std::ranges::count(connection.queue, tardis) != 0) {
        run.note({Why::GateDiscard, player, tardis});
    } else if (run.tick() < connection.coolDownEnd) {
        run.note({Why::GateQueue, player, tardis});
        run.edit(&SyncState::connections, player, [&](Connection& edited) { edited.queue.push_back(to.second); });
        judgeResend(run, to, why);
    } else {
        sendFull(run, to, why, cause);
        judgeResend(run, to, why);
    }
}

void sendRemove(SyncRun& run, CopyKey to, Why why, std::optional<BlockPos> cause) {
    const auto packet = std::make_shared<Packet>(encodeUuidOnly(PacketKind::Remove, to.second));
    post(run, {.why = why, .player = to.first, .packet = packet, .pos = cause});
    run.erase(&SyncState::sent, to);
}

void sendMarked(SyncRun& run, PlayerIndex player, BlockPos pos, Why why) {
    const auto entry = run.state.marks.find(ChunkPos::containing(pos));
    if (entry == run.state.marks.end()) {
        return;
    }
    const std::vector<TardisIndex>& marked = entry->second;
    std::vector<TardisIndex> whole;
    std::ranges::copy_if(marked, std::back_inserter(whole), [&](TardisIndex tardis) {
        return run.state.tardises[tardis].exists && !run.state.sent.contains({player, tardis});
    });
    const std::size_t count = run.protocol.bulkCountsDeleted ? marked.size() : whole.size();
    const bool inBulk = run.protocol.bulkFrom != 0 && count >= run.protocol.bulkFrom;
    for (const TardisIndex tardis : marked) {
        if (!inBulk || run.state.sent.contains({player, tardis})) {
            requestFullSend(run, {player, tardis}, why, pos);
        }
    }
    if (inBulk) {
        sendBulk(run, {.why = why, .player = player, .pos = pos}, whole, count);
    }
}

void runSendTimers(SyncRun& run) {
    for (PlayerIndex player = 0; run.protocol.gate && player < run.playerCount(); ++player) {
        drainGateQueue(run, player);
    }
    if (run.protocol.resendEvery == 0 || run.tick() == 0 || run.tick() % run.protocol.resendEvery != 0) {
        return;
    }
    for (TardisIndex tardis = 0; tardis < run.state.tardises.size(); ++tardis) {
        for (const PlayerIndex player : audienceOf(run, tardis)) {
            requestFullSend(run, {player, tardis}, Why::ResendOnTimer);
        }
    }
}

} // namespace tickscope
