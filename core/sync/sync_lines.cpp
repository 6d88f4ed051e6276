#include "core/sync/sync_lines.h"

namespace tickscope {
namespace {

constexpr std::string_view actionRule = "A player acts, or a TARDIS is changed";
constexpr std::string_view storeRule = "Load from the store";
constexpr std::string_view writeRule = "Write a property";
constexpr std::string_view flushRule = "Flush the dirty buffer";
constexpr std::string_view serialiseRule = "Serialise";
constexpr std::string_view chunkRule = "Send a chunk";
constexpr std::string_view fullRule = "Answer and resend";
constexpr std::string_view lifeRule = "Players and TARDISes come and go";
constexpr std::string_view receiveRule = "Deliver a packet";
constexpr std::string_view lookUpRule = "The client looks a TARDIS up";
constexpr std::string_view judgeRule = "Compare the copies";
constexpr std::string_view trafficRule = "The game's block traffic";

constexpr SyncLine allSyncLines[] = {
    {Why::Join, StepKind::Action, actionRule, "join: send the chunks in view", "{player} joins",
     "{player} joins the server, and is sent the chunks in view."},
    {Why::Leave, StepKind::Action, actionRule, "leave: close the connection", "{player} leaves",
     "{player} leaves the server; what is already on its way still arrives."},
    {Why::Move, StepKind::Action, actionRule, "move: track the chunks now in view", "{player} moves to {pos}",
     "{player} moves to {pos}. From now on the server sends this player only the chunks in view from there."},
    {Why::Track, StepKind::Action, actionRule, "track: add one chunk", "{player} tracks chunk {chunk}",
     "{player} comes in range of chunk {chunk}."},
    {Why::Untrack, StepKind::Action, actionRule, "untrack: drop one chunk", "{player} untracks chunk {chunk}",
     "{player} goes out of range of chunk {chunk}."},
    {Why::Enter, StepKind::Action, actionRule, "enter: track the interior", "{player} enters {tardis}",
     "{player} goes inside the TARDIS {tardis}, and comes in range of the chunks with its consoles and doors."},
    {Why::Exit, StepKind::Action, actionRule, "exit: stop tracking it", "{player} steps outside",
     "{player} steps outside, and goes out of range of the chunks inside the TARDIS."},
    {Why::Carry, StepKind::Action, actionRule, "carry: take a linked item", "{player} carries {tardis}'s item",
     "{player} picks up an item that is linked to the TARDIS {tardis}."},
    {Why::PutAway, StepKind::Action, actionRule, "put away: drop it", "{player} puts {tardis}'s item away",
     "{player} no longer carries an item that is linked to {tardis}."},
    {Why::AskedToLookUp, StepKind::Action, actionRule, "look up: want the TARDIS", "{player} wants {tardis}",
     "Some code on {player}'s client needs the data of {tardis}."},
    {Why::SetLatency, StepKind::Action, actionRule, "set latency: delay later packets", "{player}'s latency is {value}",
     "From now on {player}'s packets are delivered {value} ticks after they are sent, in either direction."},
    {Why::Write, StepKind::Action, actionRule, "write: set a property", "write {property} of {tardis}",
     "The scenario sets {property} of {tardis} to {value}."},
    {Why::Land, StepKind::Action, actionRule, "land: move the exterior", "{tardis} lands at {pos}",
     "{tardis} lands at {pos}: its position changes, and its exterior is placed there."},
    {Why::Create, StepKind::Action, actionRule, "create: add a TARDIS", "create {tardis}", "{tardis} is created."},
    {Why::Delete, StepKind::Action, actionRule, "delete: remove one", "delete {tardis}", "{tardis} is deleted."},

    {Why::LoadWithWorld, StepKind::LoadTardis, storeRule, "with the world, load every TARDIS", "load {tardis}",
     "The TARDIS {tardis} is read from disk as the world starts. The {protocol} protocol loads every saved TARDIS, "
     "needed or not.",
     [](const Protocol& p) { return !p.lazyLoading; }},
    {Why::LoadOnDemand, StepKind::LoadTardis, storeRule, "load a TARDIS when first needed", "load {tardis}",
     "The TARDIS {tardis} is read from disk only now, when it is first needed. That is the lazy loading of the "
     "{protocol} protocol.",
     [](const Protocol& p) { return p.lazyLoading; }},

    {Why::WriteToNothing, StepKind::WriteProperty, writeRule, "if the TARDIS is gone, stop", "no {tardis} to write to",
     "{tardis} does not exist now, so nothing is written."},
    {Why::WriteIgnored, StepKind::WriteProperty, writeRule, "if it counts as equal, stop",
     "{property} is {value} already",
     "{property} of {tardis} is {value} already, so the {protocol} protocol counts this as no change.",
     [](const Protocol& p) { return p.equalWrites != EqualWrites::NoneIgnored || p.legacyKeys; }},
    {Why::WriteValue, StepKind::WriteProperty, writeRule, "store the value", "{property} = {value}",
     "On the server, the property {property} of the TARDIS {tardis} becomes {value}."},
    {Why::SendAtOnce, StepKind::SendPacket, writeRule, "send it to the audience at once", "{packet} → {player}",
     "{player} is sent {packet} at once, {bytes} bytes. The {protocol} protocol sends one packet for every change.",
     [](const Protocol& p) { return p.changes == ChangeRule::PacketPerWrite; }},
    {Why::ResendAfterSilence, StepKind::SendPacket, writeRule, "  after 200 quiet ticks, all of it too",
     "{packet} → {player}",
     "{player} had no packet for 200 ticks, so the update is followed by all of {tardis}, {bytes} bytes.",
     [](const Protocol& p) { return p.gate; }},
    {Why::MarkDirty, StepKind::MarkTardis, writeRule, "put the TARDIS in the dirty buffer", "{tardis} is dirty",
     "The TARDIS {tardis} goes into the dirty buffer: the list of changed TARDISes, which the server sends once a "
     "tick.",
     [](const Protocol& p) { return p.changes != ChangeRule::PacketPerWrite; }},
    {Why::QueueProperty, StepKind::QueueDelta, writeRule, "queue the property, unless plain", "queue {property}",
     "The property {property} joins the delta queue of {tardis}: the list of its parts that must be sent.",
     [](const Protocol& p) { return p.propertyDeltas; }},
    {Why::QueueHolder, StepKind::QueueDelta, writeRule, "queue the component that holds it", "queue {component}",
     "The whole component {component} is queued to be sent for {tardis}, because the {protocol} protocol cannot send "
     "{property} alone.",
     [](const Protocol& p) { return p.changes == ChangeRule::DeltaPerTick; }},

    {Why::FlushTardis, StepKind::Flush, flushRule, "for each dirty TARDIS:", "flush {tardis}",
     "The server takes the TARDIS {tardis} from the dirty buffer, to send its changes."},
    {Why::NoExterior, StepKind::HoldSend, flushRule, "  if it has no exterior, skip it", "{tardis} has no exterior",
     "{tardis} does not stand anywhere in the world, so the {protocol} protocol sends it to nobody.",
     [](const Protocol& p) { return p.skipsWithoutExterior; }},
    {Why::NoAudience, StepKind::HoldSend, flushRule, "  if nobody is there, drop the change", "nobody to tell",
     "No player is inside {tardis} or near its exterior, so the change is sent to nobody."},
    {Why::SendChanged, StepKind::SendPacket, flushRule, "  send all of it to the audience", "{packet} → {player}",
     "{player} is sent all of the TARDIS {tardis}, {bytes} bytes. The {protocol} protocol cannot send only what "
     "changed.",
     [](const Protocol& p) { return p.changes == ChangeRule::FullPerTick; }},
    {Why::SendDelta, StepKind::SendPacket, flushRule, "  send the queue to the audience", "{packet} → {player}",
     "{player} is inside or near the TARDIS {tardis}, and is sent {packet}, {bytes} bytes.",
     [](const Protocol& p) { return p.changes == ChangeRule::DeltaPerTick && !p.remembersSent; }},
    {Why::SendFirst, StepKind::SendPacket, flushRule, "  send all to a watcher with no copy", "{packet} → {player}",
     "{player} has never been sent {tardis}, and gets all of it, {bytes} bytes.",
     [](const Protocol& p) { return p.remembersSent; }},
    {Why::SendDifference, StepKind::SendPacket, flushRule, "  send the others what they lack", "{packet} → {player}",
     "{player} is sent only what differs from the server's record: {packet}, {bytes} bytes.",
     [](const Protocol& p) { return p.remembersSent; }},
    {Why::AlreadySent, StepKind::HoldSend, flushRule, "  and nothing, if that is nothing",
     "{player} has {tardis} already",
     "The server's record shows that {player} has {tardis} as it is, so nothing is sent.",
     [](const Protocol& p) { return p.remembersSent; }},

    {Why::SerialiseWhole, StepKind::Serialise, serialiseRule, "for a full send: the whole JSON", "serialise {tardis}",
     "The server serialises all of the TARDIS {tardis}: it writes it out for sending, as {number} bytes."},
    {Why::SerialisePart, StepKind::Serialise, serialiseRule, "for an update: only its parts",
     "serialise part of {tardis}",
     "The server serialises the changed parts of {tardis}: it writes them out for sending, as {number} bytes.",
     [](const Protocol& p) { return p.changes != ChangeRule::FullPerTick; }},

    {Why::StartTracking, StepKind::TrackChunk, chunkRule, "when a player starts tracking it:",
     "{player} tracks {chunk}", "{player} is now in range of chunk {chunk}, so the server prepares to send it."},
    {Why::MarkChunk, StepKind::MarkChunk, chunkRule, "  each linked block marks the chunk", "mark {chunk} for {tardis}",
     "The server prepares to send the TARDIS block at {pos}, and notes that chunk {chunk} has a block of {tardis}. The "
     "chunk is now marked.",
     [](const Protocol& p) { return p.sendsWithChunk; }},
    {Why::SendOnMarking, StepKind::SendPacket, chunkRule, "    and its audience gets the marked", "{packet} → {player}",
     "With the {protocol} protocol, each marking of a chunk sends its TARDISes again. So {player} is sent {packet}, "
     "{bytes} bytes.",
     [](const Protocol& p) { return p.sendsOnMarking; }},
    {Why::ChunkData, StepKind::SendPacket, chunkRule, "  send the chunk", "{packet} → {player}",
     "{player} is sent the game's own packet for chunk {chunk}."},
    {Why::SendWithChunk, StepKind::SendPacket, chunkRule, "  send each TARDIS marked there", "{packet} → {player}",
     "Chunk {chunk} is marked as having a TARDIS block, so {player} is also sent {packet}, {bytes} bytes.",
     [](const Protocol& p) { return p.sendsWithChunk; }},
    {Why::BlockUpdate, StepKind::SendPacket, chunkRule, "send a new linked block to trackers", "{packet} → {player}",
     "{player} tracks chunk {chunk}, and is sent the new linked block at {pos}."},
    {Why::UnmarkChunk, StepKind::MarkChunk, chunkRule, "a removed one unmarks the chunk", "unmark {chunk} for {tardis}",
     "The linked block at {pos} goes, which unmarks chunk {chunk} for {tardis} even if others remain.",
     [](const Protocol& p) { return p.sendsWithChunk; }},
    {Why::StopTracking, StepKind::TrackChunk, chunkRule,
     "when a player stops tracking it:", "{player} untracks {chunk}",
     "{player} is out of range of chunk {chunk}, so the server stops sending its changes."},
    {Why::RemoveOnUntrack, StepKind::SendPacket, chunkRule, "  REMOVE each TARDIS marked there", "{packet} → {player}",
     "Chunk {chunk} is marked for {tardis}, so the {protocol} protocol tells {player}'s client to forget that TARDIS.",
     [](const Protocol& p) { return p.removesOnUntrack; }},

    {Why::AskIgnored, StepKind::HoldSend, fullRule, "an ASK that cannot be met is dropped", "ASK is not answered",
     "The ASK for {tardis} gets no answer: the server does not listen for it, the TARDIS is gone, or {player} has "
     "left."},
    {Why::SendAsked, StepKind::SendPacket, fullRule, "answer an ASK with a SEND", "{packet} → {player}",
     "{player}'s client asked for the TARDIS {tardis}, and is sent all of it, {bytes} bytes.",
     [](const Protocol& p) { return p.answersAsk; }},
    {Why::GateDiscard, StepKind::HoldSend, fullRule, "if it is queued already, discard it",
     "{tardis} is queued already", "{tardis} is in {player}'s queue already, so this full send is discarded.",
     [](const Protocol& p) { return p.gate; }},
    {Why::GateQueue, StepKind::HoldSend, fullRule, "within the cool-down, queue it", "queue {tardis} for {player}",
     "{player}'s cool-down of 20 ticks is running, so the full send of {tardis} waits in the queue.",
     [](const Protocol& p) { return p.gate; }},
    {Why::SendQueued, StepKind::SendPacket, fullRule, "after it, send the oldest queued", "{packet} → {player}",
     "{player}'s cool-down is over, so the oldest queued TARDIS, {tardis}, is sent: {bytes} bytes.",
     [](const Protocol& p) { return p.gate; }},
    {Why::ResendOnTimer, StepKind::SendPacket, fullRule, "each 1,200 ticks, resend everything", "{packet} → {player}",
     "A minute has passed, so {player} is sent all of {tardis} again, {bytes} bytes, changed or not.",
     [](const Protocol& p) { return p.resendEvery != 0; }},

    {Why::SendOnJoin, StepKind::SendPacket, lifeRule, "on joining, send what is at hand", "{packet} → {player}",
     "{player} joins inside {tardis} or with its item, and is sent all of it, {bytes} bytes.",
     [](const Protocol& p) { return p.joinSends != JoinSends::Nothing; }},
    {Why::ShowLink, StepKind::SendPacket, lifeRule, "the game tells of an item or interior", "{packet} → {player}",
     "The game's own packets show {player} something that is linked to {tardis}."},
    {Why::Disconnect, StepKind::SendPacket, lifeRule, "on leaving, close the connection", "{packet} → {player}",
     "{player}'s connection closes, after whatever was sent before."},
    {Why::SendOnCreation, StepKind::SendPacket, lifeRule, "send a new TARDIS to its audience", "{packet} → {player}",
     "{player} is inside or near the new TARDIS {tardis}, and is sent all of it, {bytes} bytes.",
     [](const Protocol& p) { return p.sendsOnCreation; }},
    {Why::RemoveOnDelete, StepKind::SendPacket, lifeRule, "REMOVE a deleted one", "{packet} → {player}",
     "{tardis} is deleted, so {player} is told to forget it.", [](const Protocol& p) { return p.removesOnDelete; }},

    {Why::DeliverToServer, StepKind::Deliver, receiveRule, "an ASK reaches the server", "server ← {packet}",
     "The server receives {player}'s ASK for {tardis}.", [](const Protocol& p) { return p.clientAsks; }},
    {Why::DeliverToClient, StepKind::Deliver, receiveRule, "the client decodes the packet:", "{player} ← {packet}",
     "{player}'s client receives {packet}, which was sent in tick {number}."},
    {Why::StoreCopy, StepKind::UpdateCopy, receiveRule, "  a full send replaces the copy", "store {tardis}",
     "{player}'s client builds its copy of the TARDIS {tardis} from the packet. This replaces any older copy."},
    {Why::RunCallbacks, StepKind::RunCallback, receiveRule, "    and runs the waiting callbacks",
     "run {number} waiting",
     "The TARDIS {tardis} has arrived, so {player}'s client runs the code that was waiting for it. Waiting callbacks: "
     "{number}.",
     [](const Protocol& p) { return p.keepsCallbacks; }},
    {Why::ReadPastEnd, StepKind::UpdateCopy, receiveRule, "  a bulk may end before its count", "bulk ends early",
     "The SEND_BULK packet counts a deleted TARDIS that is not in it, so {player}'s client reads past the packet's "
     "end.",
     [](const Protocol& p) { return p.bulkCountsDeleted; }},
    {Why::DropUpdate, StepKind::UpdateCopy, receiveRule, "  an update with no copy is dropped",
     "drop: {tardis} is unknown", "{player}'s client has no copy of {tardis} to update, so it drops the packet.",
     [](const Protocol& p) { return p.changes != ChangeRule::FullPerTick; }},
    {Why::IgnoreComponent, StepKind::UpdateCopy, receiveRule, "  most components are ignored", "ignore {component}",
     "{player}'s client has no code to apply an UPDATE of {component}, and ignores it.",
     [](const Protocol& p) { return p.ignoresMostComponents; }},
    {Why::PatchCopy, StepKind::UpdateCopy, receiveRule, "  else it changes the copy", "update {tardis}",
     "{player}'s client writes the packet's values into its copy of {tardis}.",
     [](const Protocol& p) { return p.changes != ChangeRule::FullPerTick; }},
    {Why::RemoveCopy, StepKind::UpdateCopy, receiveRule, "  REMOVE deletes the copy", "forget {tardis}",
     "{player}'s client deletes any copy that it has of {tardis}.",
     [](const Protocol& p) { return p.removesOnDelete; }},
    {Why::ClearCopies, StepKind::UpdateCopy, receiveRule, "  leaving clears the cache", "forget everything",
     "{player}'s client clears its copies and its waiting callbacks.",
     [](const Protocol& p) { return p.clearsOnLeave; }},

    {Why::LookUpKnown, StepKind::LookUp, lookUpRule, "if there is a copy, use it", "{player} has {tardis}",
     "{player}'s client needs the TARDIS {tardis}, and uses the copy that it has."},
    {Why::LookUpUnknown, StepKind::LookUp, lookUpRule, "otherwise:", "{player} lacks {tardis}",
     "{player}'s client needs the TARDIS {tardis}, but has no copy of it."},
    {Why::WaitCallback, StepKind::WaitCallback, lookUpRule, "  put the callback on hold", "callback waits",
     "The code that needs {tardis} has to wait until the server sends that whole TARDIS.",
     [](const Protocol& p) { return p.keepsCallbacks; }},
    {Why::DropCallback, StepKind::WaitCallback, lookUpRule, "  discard the callback", "callback is discarded",
     "The code that needs {tardis} never runs: with the {protocol} protocol, code does not wait for a TARDIS.",
     [](const Protocol& p) { return !p.keepsCallbacks; }},
    {Why::AskAfterLookUp, StepKind::SendPacket, lookUpRule, "  send an ASK", "{packet} → server",
     "{player}'s client asks the server for the TARDIS {tardis}.", [](const Protocol& p) { return p.clientAsks; }},
    {Why::AskAfterDrop, StepKind::SendPacket, lookUpRule, "ASK after a dropped update too", "{packet} → server",
     "{player}'s client asks the server for {tardis}, whose update it had to drop.",
     [](const Protocol& p) { return p.clientAsks; }},

    {Why::MarkBehind, StepKind::MarkTardis, judgeRule, "if a watcher lacks something, mark it", "{tardis} is dirty",
     "The server's record shows that {player} watches {tardis} and lacks some of it, so it goes into the dirty buffer.",
     [](const Protocol& p) { return p.remembersSent; }},
    {Why::CopyUnknown, StepKind::JudgeCopy, judgeRule, "a watcher has no copy, none is coming",
     "{player} does not know {tardis}", "{player} needs the TARDIS {tardis} but has no copy, and none is on its way."},
    {Why::CopyStale, StepKind::JudgeCopy, judgeRule, "or has one that differs", "{player}'s {tardis} is stale",
     "{player}'s copy of {tardis} is out of date: its {property} differs from the server's, and no packet is on its "
     "way."},

    {Why::BlockEventPacket, StepKind::GamePacket, trafficRule, "a block event, as its call returns: 54",
     "54 block event {pos}",
     "The server sends the block event at {pos} as packet 54, {number} bytes. The player's own game then acts it out."},
    {Why::BlockChangePacket, StepKind::GamePacket, trafficRule, "per chunk, one marked cell: 53",
     "53 block change {pos}",
     "One block in chunk {chunk} is marked as changed, {pos}. It is sent as a block change, {number} bytes. The real "
     "game also sends blocks whose light changed."},
    {Why::MultiBlockPacket, StepKind::GamePacket, trafficRule, "a few: 52", "52 multi-block, {value} cells",
     "{value} blocks in chunk {chunk} are marked as changed. They are sent as one multi-block change, {number} bytes. "
     "The real game also sends blocks whose light changed."},
    {Why::ChunkResendPacket, StepKind::GamePacket, trafficRule, "10 or more, or 64 in 1.2.5: 51",
     "51 chunk data, chunk {chunk}",
     "{value} or more blocks in chunk {chunk} are marked as changed, so the whole area around them is sent again: "
     "about {number} bytes."},
    {Why::SignPacket, StepKind::GamePacket, trafficRule, "  then each sign's text: 130", "130 sign text {pos}",
     "The text of the sign at {pos} follows, {number} bytes."},
    {Why::SpawnerPacket, StepKind::GamePacket, trafficRule, "  in 1.2.5, each spawner: 132", "132 spawner {pos}",
     "The mob of the spawner at {pos} follows, {number} bytes."},
    {Why::SignTextMissed, StepKind::UnsentCell, trafficRule, "  up to 1.0.0, 52 misses its signs",
     "no text for sign {pos}",
     "The sign at {pos} gets no text: up to 1.0.0 the lookup after a multi-block change uses the count of cells as the "
     "position."},
    {Why::CellUnmarked, StepKind::UnsentCell, trafficRule, "what nobody marked is not sent", "unsent {pos}",
     "The block at {pos} changed on the server, but was not marked for sending. Players are not told, unless its light "
     "changes too."},
    {Why::WriterTakesTurns, StepKind::TakeTurns, trafficRule, "the writer may take turns: 54, other, 54",
     "the writer takes turns",
     "The server has one queue for block events and one for other packets. It sends one from each in turn, so a "
     "changed block overtakes an event."},
};

static_assert(std::size(allSyncLines) == static_cast<std::size_t>(Why::WriterTakesTurns) + 1);
static_assert(std::ranges::is_sorted(allSyncLines, {}, &SyncLine::why));

} // namespace

std::span<const SyncLine> syncLines() {
    return allSyncLines;
}

} // namespace tickscope
