// What players do, and what the scenario does to TARDISes.
#include "core/sync/sync_arguments.h"
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

template <typename Edit>
void editPlayer(SyncRun& run, PlayerIndex player, const Edit& edit) {
    run.edit(&SyncState::players, player, edit);
}

void startTracking(SyncRun& run, PlayerIndex player, ChunkPos chunk) {
    if (std::ranges::binary_search(run.state.players[player].chunks, chunk)) {
        return;
    }
    const auto add = [&](SyncPlayer& who) { who.chunks.insert(std::ranges::lower_bound(who.chunks, chunk), chunk); };
    if (!run.state.players[player].online) {
        editPlayer(run, player, add);
        return;
    }
    const StepGroup step = run.open({.why = Why::StartTracking, .player = player, .pos = chunk.corner()});
    editPlayer(run, player, add);
    sendChunk(run, player, chunk);
}

void stopTracking(SyncRun& run, PlayerIndex player, ChunkPos chunk) {
    const auto drop = [&](SyncPlayer& who) { std::erase(who.chunks, chunk); };
    if (!run.state.players[player].tracks(chunk)) {
        editPlayer(run, player, drop);
        return;
    }
    const StepGroup step = run.open({.why = Why::StopTracking, .player = player, .pos = chunk.corner()});
    editPlayer(run, player, drop);
    if (const auto marked = run.state.marks.find(chunk);
        run.protocol.removesOnUntrack && marked != run.state.marks.end()) {
        for (const TardisIndex tardis : marked->second) {
            sendRemove(run, {player, tardis}, Why::RemoveOnUntrack, chunk.corner());
        }
    }
}

void showLink(SyncRun& run, PlayerIndex player, TardisIndex tardis) {
    if (run.state.players[player].online && tardis != nobody) {
        post(run, {.why = Why::ShowLink, .player = player, .links = {tardis}});
    }
}

void joinServer(SyncRun& run, PlayerIndex player) {
    const SyncPlayer before = run.state.players[player];
    if (before.online) {
        return;
    }
    editPlayer(run, player, [](SyncPlayer& who) {
        who.online = true;
        who.chunks.clear();
    });
    if (run.protocol.joinSends == JoinSends::TardisInside && before.inside != nobody) {
        requestFullSend(run, {player, before.inside}, Why::SendOnJoin);
    }
    showLink(run, player, before.inside);
    for (const TardisIndex tardis : before.carries) {
        if (run.protocol.joinSends == JoinSends::TardisesCarried) {
            requestFullSend(run, {player, tardis}, Why::SendOnJoin);
        }
        showLink(run, player, tardis);
    }
    for (const ChunkPos chunk : before.chunks) {
        startTracking(run, player, chunk);
    }
}

void leaveServer(SyncRun& run, PlayerIndex player) {
    if (run.state.players[player].online) {
        editPlayer(run, player, [](SyncPlayer& who) { who.online = false; });
        run.edit(&SyncState::connections, player, [](Connection& connection) { connection = {connection.lastDue}; });
        post(run, {Why::Disconnect, player});
    }
}

void movePlayer(SyncRun& run, PlayerIndex player, BlockPos pos) {
    editPlayer(run, player, [&](SyncPlayer& who) { who.pos = pos; });
    const std::vector<ChunkPos> inView = chunksInView(pos, run.model.setup.players[player].view);
    for (const ChunkPos chunk : std::vector(run.state.players[player].chunks)) {
        if (!std::ranges::binary_search(inView, chunk)) {
            stopTracking(run, player, chunk);
        }
    }
    for (const ChunkPos chunk : inView) {
        startTracking(run, player, chunk);
    }
}

/// `tardis` is `nobody` to step outside.
void goInside(SyncRun& run, PlayerIndex player, TardisIndex tardis) {
    const TardisIndex left = run.state.players[player].inside;
    if (left == tardis) {
        return;
    }
    const auto interiorOf = [&](TardisIndex which) {
        return which == nobody ? std::vector<ChunkPos>{} : interiorChunks(run.game.world, run.model.tardisName(which));
    };
    editPlayer(run, player, [&](SyncPlayer& who) { who.inside = tardis; });
    for (const ChunkPos chunk : interiorOf(left)) {
        stopTracking(run, player, chunk);
    }
    const std::vector<ChunkPos> interior = interiorOf(tardis);
    for (const ChunkPos chunk : interior) {
        startTracking(run, player, chunk);
    }
    // Otherwise its blocks make the client look it up.
    if (interior.empty()) {
        showLink(run, player, tardis);
    }
}

void createTardis(SyncRun& run, TardisIndex tardis) {
    // One that was deleted keeps its values, and stays deleted: its UUID is never given again.
    if (run.model.setup.tardises[tardis].saved || run.state.tardises[tardis].values) {
        return;
    }
    run.edit(&SyncState::tardises, tardis, [&](ServerTardis& created) {
        created.exists = true;
        created.values = run.state.savedValues(tardis);
    });
    for (const PlayerIndex player :
         run.protocol.sendsOnCreation ? audienceOf(run, tardis) : std::vector<PlayerIndex>{}) {
        requestFullSend(run, {player, tardis}, Why::SendOnCreation);
    }
}

void deleteTardis(SyncRun& run, TardisIndex tardis) {
    if (!run.state.tardises[tardis].exists) {
        return;
    }
    run.edit(&SyncState::tardises, tardis, [](ServerTardis& deleted) { deleted.exists = false; });
    run.erase(&SyncState::dirty, tardis);
    for (PlayerIndex player = 0; run.protocol.removesOnDelete && player < run.playerCount(); ++player) {
        if (run.state.players[player].online &&
            (!run.protocol.remembersSent || run.state.sent.contains({player, tardis}))) {
            sendRemove(run, {player, tardis}, Why::RemoveOnDelete);
        }
    }
}

void runVerb(SyncRun& run, SyncVerb verb, const SyncEvent& event, BlockPos pos) {
    const PlayerIndex player = event.player;
    const TardisIndex tardis = event.tardis;
    switch (verb) {
    case SyncVerb::Join:
        return joinServer(run, player);
    case SyncVerb::Leave:
        return leaveServer(run, player);
    case SyncVerb::Move:
        return movePlayer(run, player, pos);
    case SyncVerb::Track:
        return startTracking(run, player, ChunkPos::containing(pos));
    case SyncVerb::Untrack:
        return stopTracking(run, player, ChunkPos::containing(pos));
    case SyncVerb::Enter:
    case SyncVerb::Exit:
        return goInside(run, player, tardis);
    case SyncVerb::Carry:
        if (!run.state.players[player].hasItemOf(tardis)) {
            editPlayer(run, player, [&](SyncPlayer& who) { who.carries.push_back(tardis); });
            showLink(run, player, tardis);
        }
        return;
    case SyncVerb::PutAway:
        return editPlayer(run, player, [&](SyncPlayer& who) { std::erase(who.carries, tardis); });
    case SyncVerb::LookUp:
        return lookUp(run, {player, tardis});
    case SyncVerb::SetLatency:
        return editPlayer(run, player, [&](SyncPlayer& who) { who.latency = std::get<std::int32_t>(event.value); });
    case SyncVerb::Write:
        return writeProperty(run, tardis, *event.property, event.value);
    case SyncVerb::Land:
        return landTardis(run, tardis, pos);
    case SyncVerb::Create:
        return createTardis(run, tardis);
    case SyncVerb::Delete:
        return deleteTardis(run, tardis);
    }
}

/// The TARDISes whose watchers the player has joined or left.
void touchWatched(SyncRun& run, PlayerIndex player) {
    for (TardisIndex tardis = 0; tardis < run.state.tardises.size(); ++tardis) {
        if (run.state.watches(player, tardis)) {
            run.touch(tardis);
        } else {
            run.erase(&SyncState::faults, {player, tardis});
        }
    }
}

} // namespace

void performSyncAction(SyncRun& run, const Action& action) {
    const SyncAction& sync = *action.sync;
    const SyncArguments takes = argumentsOf(sync.verb);
    const SyncEvent event{.why = static_cast<Why>(sync.verb),
                          .player = takes.player ? run.model.findPlayer(sync.player) : nobody,
                          .tardis = takes.tardis ? run.model.findTardis(sync.tardis) : nobody,
                          .property = takes.property ? run.schema.find(sync.property) : std::nullopt,
                          .value = sync.value,
                          .pos = takes.pos ? std::optional(action.pos) : std::nullopt};
    const Call call(run.game.recorder, run.stepOf(event));
    if (takes.player != (event.player != nobody) || takes.tardis != (event.tardis != nobody) ||
        takes.property != event.property.has_value()) {
        return;
    }
    runVerb(run, sync.verb, event, action.pos);
    takes.player ? touchWatched(run, event.player) : run.touch(event.tardis);
}

} // namespace tickscope
