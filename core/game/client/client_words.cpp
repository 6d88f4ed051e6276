// The client's tick, and the server's lookups while it sends.
#include "core/game/client/client_run.h"
#include "core/game/words/conditions.h"
#include "core/game/words/words.h"

#include <fmt/core.h>

namespace tickscope {
namespace client_words {
namespace {

using enum StepKind;
using Id = GamePacketId;
constexpr VersionFlag onClient = &VersionRules::isClient;
constexpr VersionFlag undoes = &VersionRules::undoesLocalChanges;

const ClientState& clientOf(const StepScene& scene) {
    return *ClientState::of(scene.view.server);
}

tickscope::GamePacket packetOf(const StepScene& scene) {
    return packetReadAt(scene.journal, scene.step, scene.rules);
}

template <Id Wanted>
bool reads(const StepScene& scene) {
    return scene.step.kind == ReadPacket && scene.step.detailAs<GamePacketId>() == Wanted;
}

bool hasUnread(const StepScene& scene) {
    return clientOf(scene).oldestUnread().has_value();
}

bool hasUndos(const StepScene& scene) {
    return !clientOf(scene).undoList().empty();
}

bool hasDifferences(const StepScene& scene) {
    return !clientOf(scene).world().hasStopped() && !differingCells(scene.view.server).empty();
}

bool isAtPiston(const StepScene& scene) {
    return scene.block() == BlockId::Piston || scene.block() == BlockId::StickyPiston;
}

bool changesNothing(const StepScene& scene) {
    return scene.step.subject == 0;
}

std::string inTicks(const StepScene& scene, int tick) {
    return "in " + howMany(tick - scene.world.tick(), "tick");
}

const Rules rules{
    {{Phase::Sync},
     "sync",
     {{"for each chunk with marked cells:"},
      {"  send them as packet 53, 52 or 51"},
      {"  after 53 or 52, for a container:"},
      {"    te = get-block-te", {GetBlockTe}},
      {"    if te is a sign: send its text"}}},
    {{Phase::ClientTes},
     "the client's TE phase",
     {{"tick the loaded TEs", {Phase::TickTes}},
      {"drop the TEs of unloaded chunks", {Phase::DropUnloaded}, {&VersionRules::queuesUnloadedTes}},
      {"add the postponed TEs", {Phase::AddPostponed}}}},
    {{Phase::ClientPackets},
     "the client reads packets",
     {{"for each packet that has arrived,"},
      {"up to {packet limit} in a tick:", {}, {}, true},
      {"  read it", {ReadPacket}}}},
    {{Phase::ClientUndo},
     "the client's undo list",
     {{"for each entry, oldest first:"}, {"  count it down by 1"}, {"  if that makes 0: undo it", {Undo}}}},
    {{Undo}, "undo", {{"take the entry off the list"}, {"set-block to the entry's old block", {SetBlock}}}},
    {{reads<Id::BlockChange>},
     "packet 53: block change",
     {{"drop the cell's undo entries", {DropUndos}, {undoes}}, {"set-block, with no undo entry", {SetBlock}}}},
    {{reads<Id::MultiBlockChange>},
     "packet 52: multi-block change",
     {{"for each of its cells:"},
      {"  set-block, with no undo entry", {SetBlock}},
      {"  drop the cell's undo entries", {DropUndos}, {undoes}}}},
    {{reads<Id::ChunkData>},
     "packet 51: chunk data",
     {{"drop the undo entries in its box", {DropUndos}, {undoes}}, {"copy its cells, with no hooks", {CopyCells}}}},
    {{reads<Id::BlockEvent>}, "packet 54: block event", {{"run the event on the client's own block", {BlockEvent}}}},
    {{ReadPacket},
     "packet {packet}",
     {{"te = get-block-te", {GetBlockTe}}, {"if te is of that kind: store the data", {Itself{}}}}},
};

/// These come before any other words.
const Phrases phrases{
    {{TickEnd, hasDifferences},
     "Tick {tick} ends. What the player sees differs from the server's world in {differing}."},
    {{GetBlockTe, lookingUpToSend},
     "The server looks up the TE at {pos}, to send its data too. A lookup can make a missing TE, so a watching player "
     "can change the world."},
    {{Phase::ClientTes, &VersionRules::isClientRecorded},
     "The server is done, and the client (the player's own game) takes its tick. It has its own copy of the world, and "
     "begins with its own TE phase ({loaded})."},
    {{Phase::ClientTes},
     "The client (the player's own game) begins its tick with its own TE phase ({loaded}). Its rules in {version} come "
     "from its source code, not from a recording."},
    {{Phase::ClientPackets, isIdle, hasUnread},
     "The client would now read packets, but none has arrived. The next one comes {next arrival}."},
    {{Phase::ClientPackets, isIdle}, "The client would now read packets, but none is on its way."},
    {{Phase::ClientPackets},
     "The client reads the packets (messages from the server) that have arrived, in order, and at most {packet limit} "
     "in one tick."},
    {{Phase::ClientUndo, isIdle, hasUndos},
     "The client counts down its undo list ({undos}). Nothing is due yet: the oldest is undone {next undo}."},
    {{Phase::ClientUndo, isIdle}, "The client would now count down its undo list, but that is empty."},
    {{Phase::ClientUndo},
     "The client counts down its undo list ({undos}). What the server has not confirmed in 80 ticks is taken back, "
     "oldest first."},
    {{reads<Id::BlockEvent>},
     "Packet {packet} arrives for {pos}. It names no blocks, so the client has to act the event out on the blocks that "
     "it has."},
    {{reads<Id::BlockChange>}, "Packet {packet} arrives: the server has {sent block} at {pos}."},
    {{reads<Id::MultiBlockChange>}, "Packet {packet} arrives, with {content}. The client sets them one by one."},
    {{reads<Id::ChunkData>}, "Packet {packet} arrives, with every cell of {content}, changed or not."},
    {{ReadPacket}, "Packet {packet} arrives for {pos}."},
    {{BlockEvent, Within(ReadPacket), isAtPiston},
     "The client has a {block} at {pos}, so it moves it as the event says. It checks neither power nor whether the "
     "piston is extended."},
    {{BlockEvent, Within(ReadPacket)},
     "The client has {block} at {pos}, which is no piston, so the event moves nothing."},
    {{GetBlockTe, Within(ReadPacket)},
     "The client looks up its TE at {pos}, to store the packet's data there. If it has none, the lookup makes one."},
    {{SetBlock, Within(ReadPacket), isIdle}, "The client has that {block} at {pos} already."},
    {{SetBlock, Within(ReadPacket), isSameBlock},
     "The client changes the metadata of its {block} at {pos} from {old meta} to {meta}, as the server says."},
    {{SetBlock, Within(ReadPacket)},
     "The client changes {pos} from {old block} to {block}, as the server says. It runs no on-removed code for that."},
    {{SetBlock, Within(Undo), isNot<isIdle>},
     "The undo changes {pos} from {old block} back to {block}. The server knows nothing of this."},
    {{Undo},
     "The server has said nothing about {pos} for 80 ticks, so the client takes back a change of its own, and puts "
     "{block} there again."},
    {{NoteUndo},
     "The client changed {pos} by its own rules, so it notes the old block, {block}, on its undo list. It puts that "
     "back in 80 ticks, unless the server sends this cell."},
    {{DropUndos, ofCaller<reads<Id::ChunkData>>},
     "The server has now said what is there, so the client drops {dropped} for the cells of this packet."},
    {{DropUndos}, "The server has now said what is at {pos}, so the client drops {dropped} for it."},
    {{CopyCells, changesNothing}, "The client copies the packet's cells, which are all as it has them already."},
    {{CopyCells},
     "The client copies the packet's cells, and {copied} come out different. No on-added or on-removed code runs, so "
     "no TE is made or removed."},
    {{RemoveBlockTe, removingReplacedTe},
     "A client runs no on-removed code here, but in {version} it still removes the TE of the old block at {pos}."},
    {{OnAdded, isIdle, isNot<hasVerdict>, onClient},
     "The {block} at {pos} has been placed, so its on-added code runs. On a client it has nothing to do."},
};

const Blanks blanks{
    {"packet",
     [](const StepScene& s) { return fmt::format("{} ({})", s.step.detail, nameOf(s.step.detailAs<GamePacketId>())); }},
    {"content", [](const StepScene& s) { return contentText(packetOf(s)); }},
    {"sent block",
     [](const StepScene& s) {
         return labelOf(packetOf(s).changes.front().second.id(), s.blockSet, s.world.foreignIds());
     }},
    {"packet limit", [](const StepScene& s) { return groupedDigits(s.rules.packetsReadInTick); }},
    {"next arrival",
     [](const StepScene& s) { return inTicks(s, *clientOf(s).oldestUnread() + s.view.settings.client->latency); }},
    {"undos", [](const StepScene& s) { return howMany(std::ssize(clientOf(s).undoList()), "change"); }},
    {"next undo", [](const StepScene& s) { return inTicks(s, clientOf(s).undoList().front().due); }},
    {"differing", [](const StepScene& s) { return howMany(std::ssize(differingCells(s.view.server)), "cell"); }},
    {"dropped", [](const StepScene& s) { return howMany(s.step.subject, "pending undo"); }},
    {"copied", [](const StepScene& s) { return groupedDigits(s.step.subject); }},
};

} // namespace
} // namespace client_words

Words clientWords() {
    return {client_words::rules, client_words::phrases, client_words::blanks};
}

} // namespace tickscope
