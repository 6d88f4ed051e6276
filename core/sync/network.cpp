// Delivery is reliable, and in order for each player.
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

SyncEvent eventAbout(Why why, const std::shared_ptr<const Message>& message) {
    return {.why = why,
            .player = message->player,
            .tardis = message->tardises().empty() ? nobody : message->tardises().front(),
            .number = message->sent,
            .pos = message->pos,
            .message = message};
}

void answerAsk(SyncRun& run, const Message& ask) {
    const TardisIndex tardis = decodePacket(run.schema, ask.packet->kind, ask.packet->bytes).entries.front().tardis;
    if (run.protocol.answersAsk && run.state.tardises[tardis].exists && run.state.players[ask.player].online) {
        requestFullSend(run, {ask.player, tardis}, Why::SendAsked);
    } else {
        run.note({Why::AskIgnored, ask.player, tardis});
    }
}

void deliverFirst(SyncRun& run) {
    const std::shared_ptr<const Message> message = run.state.inFlight.begin()->second;
    const StepGroup step =
        run.open(eventAbout(message->toServer() ? Why::DeliverToServer : Why::DeliverToClient, message));
    run.erase(&SyncState::inFlight, run.state.inFlight.begin()->first);
    for (const TardisIndex tardis : message->tardises()) {
        run.touch(tardis);
    }
    message->toServer() ? answerAsk(run, *message) : receive(run, *message);
}

} // namespace

void post(SyncRun& run, Message message) {
    const PlayerIndex player = message.player;
    message.serial = run.state.totals.messages;
    message.sent = run.tick();
    message.due = std::max(run.state.connections[player].lastDue, run.tick() + run.state.players[player].latency);
    const auto posted = std::make_shared<const Message>(std::move(message));

    run.note(eventAbout(posted->why, posted));
    run.set(&SyncState::inFlight, std::pair{posted->due, posted->serial}, posted);
    run.set(&SyncState::recent, posted->serial, posted);
    if (run.state.recent.size() > SyncState::recentMessages) {
        run.erase(&SyncState::recent, run.state.recent.begin()->first);
    }
    if (posted->due > run.tick()) {
        run.edit(&SyncState::connections, player, [&](Connection& connection) { connection.lastDue = posted->due; });
        for (const TardisIndex tardis : posted->tardises()) {
            run.set(&SyncState::lastDue, CopyKey{player, tardis}, posted->due);
        }
    }
    run.count([&](SyncTotals& totals) {
        ++totals.messages;
        if (const Packet* packet = posted->packet.get()) {
            for (SyncTotals::Count* count : {&totals.all, &totals.byKind[static_cast<std::size_t>(packet->kind)]}) {
                ++count->packets;
                count->bytes += std::ssize(packet->bytes);
            }
        }
    });
    judgeMessage(run, *posted);
    if (run.onSend) {
        run.onSend(*posted);
    }
}

void deliverDueMessages(SyncRun& run) {
    const auto isDue = [&] {
        return !run.state.inFlight.empty() && run.state.inFlight.begin()->first.first <= run.tick();
    };
    while (isDue()) {
        while (isDue()) {
            deliverFirst(run);
        }
        for (const CopyKey& key : std::exchange(run.lookUps, {})) {
            lookUp(run, key);
        }
    }
}

} // namespace tickscope
