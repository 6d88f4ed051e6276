#pragma once

#include "core/journal/recorder.h"
#include "core/sync/packet.h"

#include <memory>

namespace tickscope {

using PlayerIndex = std::uint32_t;
inline constexpr std::uint32_t nobody = ~std::uint32_t{0};

/// Which line of the sync rules takes a step. It decides the step's kind and its words; see sync_lines.cpp.
/// The first ones are in the order of SyncVerb.
enum class Why : std::uint8_t {
    // A player acts, or a TARDIS is changed.
    Join,
    Leave,
    Move,
    Track,
    Untrack,
    Enter,
    Exit,
    Carry,
    PutAway,
    AskedToLookUp,
    SetLatency,
    Write,
    Land,
    Create,
    Delete,

    // Load from the store.
    LoadWithWorld,
    LoadOnDemand,

    // Write a property.
    WriteToNothing,
    WriteIgnored,
    WriteValue,
    SendAtOnce,
    ResendAfterSilence,
    MarkDirty,
    QueueProperty,
    QueueHolder,

    // Flush the dirty buffer.
    FlushTardis,
    NoExterior,
    NoAudience,
    SendChanged,
    SendDelta,
    SendFirst,
    SendDifference,
    AlreadySent,

    // Serialise.
    SerialiseWhole,
    SerialisePart,

    // Send a chunk.
    StartTracking,
    MarkChunk,
    SendOnMarking,
    ChunkData,
    SendWithChunk,
    BlockUpdate,
    UnmarkChunk,
    StopTracking,
    RemoveOnUntrack,

    // Answer and resend.
    AskIgnored,
    SendAsked,
    GateDiscard,
    GateQueue,
    SendQueued,
    ResendOnTimer,

    // Players and TARDISes come and go.
    SendOnJoin,
    ShowLink,
    Disconnect,
    SendOnCreation,
    RemoveOnDelete,

    // Deliver a packet.
    DeliverToServer,
    DeliverToClient,
    StoreCopy,
    RunCallbacks,
    ReadPastEnd,
    DropUpdate,
    IgnoreComponent,
    PatchCopy,
    RemoveCopy,
    ClearCopies,

    // The client looks a TARDIS up.
    LookUpKnown,
    LookUpUnknown,
    WaitCallback,
    DropCallback,
    AskAfterLookUp,
    AskAfterDrop,

    // Compare the copies.
    MarkBehind,
    CopyUnknown,
    CopyStale,

    // The game's block traffic.
    BlockEventPacket,
    BlockChangePacket,
    MultiBlockPacket,
    ChunkResendPacket,
    SignPacket,
    SpawnerPacket,
    SignTextMissed,
    CellUnmarked,
    WriterTakesTurns,
};

/// What travels between the server and a client: a TARDIS packet, or one of the game's that matters to TARDISes.
struct Message {
    Why why = Why::ChunkData;
    PlayerIndex player = 0;
    /// Null for one of the game's.
    std::shared_ptr<const Packet> packet;
    /// The TARDISes that the client looks up after one of the game's, once for each block or item.
    std::vector<TardisIndex> links;
    /// The chunk or block that caused it.
    std::optional<BlockPos> pos;

    // The network fills these in.
    std::uint64_t serial = 0;
    int sent = 0;
    int due = 0;

    bool toServer() const { return packet && packet->kind == PacketKind::Ask; }
    const std::vector<TardisIndex>& tardises() const { return packet ? packet->tardises : links; }
};

/// What a sync step is about. A recorded step has one attached.
struct SyncEvent {
    Why why = Why::Join;
    PlayerIndex player = nobody;
    TardisIndex tardis = nobody;
    std::optional<PropertyIndex> property;
    SyncValue value;
    /// Bytes, a count or a tick.
    std::int64_t number = 0;
    /// Left out, the step lies at the TARDIS's exterior.
    std::optional<BlockPos> pos;
    std::shared_ptr<const Message> message;
};

StepKind stepKindOf(Why why);

/// Attaches the event to the recorder's journal, if it has one, and returns the step to take for it.
StepData stepFor(Recorder& recorder, const SyncEvent& event, BlockPos pos);
/// Null for a step of the game.
const SyncEvent* syncEventOf(const Journal& journal, const Step& step);

} // namespace tickscope
