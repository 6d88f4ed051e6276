#pragma once

#include "core/game/action.h"
#include "core/sync/sync_run.h"

// What the files of the sync rules offer each other.
namespace tickscope {

// server_sending.cpp

/// Loads it from the store if need be. The reference holds for the rest of the tick.
const TardisValues& loadTardis(SyncRun& run, TardisIndex tardis);
/// Those whom a change is sent to, in the protocol's order.
std::vector<PlayerIndex> audienceOf(const SyncRun& run, TardisIndex tardis);
std::vector<PlayerIndex> watchersOf(const SyncState& state, TardisIndex tardis);
/// Takes the step for a packet just encoded, and counts it.
std::shared_ptr<const Packet> serialised(SyncRun& run, Packet packet);
/// A SEND, as far as the gate or the record of what was sent lets it through.
void requestFullSend(SyncRun& run, CopyKey to, Why why, std::optional<BlockPos> cause = {});
void sendRemove(SyncRun& run, CopyKey to, Why why, std::optional<BlockPos> cause = {});
/// Sends the TARDISes that are marked in the chunk around `pos`.
void sendMarked(SyncRun& run, PlayerIndex player, BlockPos pos, Why why);
/// The gate's queues and the full resend.
void runSendTimers(SyncRun& run);

// server_changes.cpp

void writeProperty(SyncRun& run, TardisIndex tardis, PropertyIndex property, SyncValue value);
void flushDirtyBuffer(SyncRun& run);
/// For Protocol::remembersSent: sends what differs from the record to one who has a copy.
void sendDifference(SyncRun& run, CopyKey to);
/// For the same: marks the TARDISes of which a watcher lacks something.
void markTardisesBehind(SyncRun& run);

// network.cpp

void post(SyncRun& run, Message message);
/// Delivers until nothing more is due, with the lookups and answers that this brings.
void deliverDueMessages(SyncRun& run);

// client.cpp

void receive(SyncRun& run, const Message& message);
void lookUp(SyncRun& run, CopyKey key);

// sync_actions.cpp

void performSyncAction(SyncRun& run, const Action& action);

// linked_blocks.cpp

/// Sends a chunk to a player who has just begun to track it.
void sendChunk(SyncRun& run, PlayerIndex player, ChunkPos chunk);
void tickLinkedTe(SyncRun& run, TeRef te);
void unlinkBlock(SyncRun& run, BlockPos pos);
void landTardis(SyncRun& run, TardisIndex tardis, BlockPos pos);

// sync_findings.cpp

/// For a message that has just been posted.
void judgeMessage(SyncRun& run, const Message& message);
/// For a full send that nobody asked for, once it has been sent or queued.
void judgeResend(SyncRun& run, CopyKey to, Why why);
/// For a component that has just been sent.
void judgeHolder(SyncRun& run, TardisIndex tardis, ComponentIndex component, const DirtyTardis& dirty);
/// Compares the touched TARDISes with their watchers' copies.
void judgeCopies(SyncRun& run);

} // namespace tickscope
