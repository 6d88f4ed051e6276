#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace tickscope {

/// Each has a row in stepKinds, in the same order.
enum class StepKind : std::uint8_t {
    TickStart,
    Phase,
    TickEnd,
    Action,
    SetBlock,
    SetMeta,
    OnRemoved,
    OnAdded,
    BlockUpdate,
    BlockTick,
    RandomTick,
    BlockEvent,
    GetBlockTe,
    SetBlockTe,
    RemoveBlockTe,
    GetChunkBlockTe,
    SetChunkBlockTe,
    RemoveChunkBlockTe,
    TickTe,
    FinishMove,
    TickEntity,
    PushEntity,
    Touch,
    Explode,
    ReadPacket,
    Undo,
    NewTe,
    LoadedAdd,
    LoadedRemove,
    PostponedAdd,
    PostponedRemove,
    MapPut,
    MapRemove,
    Invalidate,
    Validate,
    Schedule,
    Spawn,
    RemoveEntity,
    NoteUndo,
    DropUndos,
    CopyCells,
    Crash,
    Kick,
    SkipTe,
    TakePostponed,
    ClearPostponed,
    FindPostponed,
    QueueUnload,
    StoreMeta,
    SkipBlockTick,
    MarkDirty,
    Drop,
    SkipEntity,
    MoveEntity,
    ShoveEntity,
    HurtEntity,
    KillEntity,
    Draw,
    Unmodelled,
    LoadTardis,
    WriteProperty,
    MarkTardis,
    QueueDelta,
    MarkChunk,
    TrackChunk,
    Flush,
    Serialise,
    SendPacket,
    HoldSend,
    Deliver,
    UpdateCopy,
    LookUp,
    WaitCallback,
    RunCallback,
    JudgeCopy,
    GamePacket,
    UnsentCell,
    TakeTurns,
};

enum class StepRole : std::uint8_t {
    /// A tick's start, a phase, or its end.
    Frame,
    /// A call of the game. It has a line in a trace, and the steps that it takes as children.
    Call,
    /// An effect with a line in a trace.
    Effect,
    /// One that traces leave out, or sum up in their state lines.
    Note,
    /// Traces leave it out. Its subject is a WriteLog::Attached; see core/sync/sync_event.h.
    Sync
};

/// One thing that a step tells, with the member of Step that holds it.
enum class StepField : std::uint8_t {
    None,
    Pos,
    Te,         ///< subject
    Answer,     ///< subject: a TE, or Step::unanswered
    Entity,     ///< subject
    Block,      ///< detail
    Cell,       ///< detail; the subject has the old cell
    Meta,       ///< as Cell
    Action,     ///< detail: ActionKind; subject: SyncVerb
    Event,      ///< subject: BlockEventData
    Delay,      ///< subject
    Stack,      ///< detail: the item; subject: DroppedStack
    TeType,     ///< detail
    EntityType, ///< detail
    Crash,      ///< detail
    Amount,     ///< detail
    Blast,      ///< subject: see Journal::blastOf
    Drawn,      ///< detail: the number drawn; subject: see Journal::drawOf
};

struct StepKindInfo {
    StepKind kind;
    /// As traces spell it.
    std::string_view name;
    StepRole role;
    /// What its line shows after the name.
    std::array<StepField, 3> fields{};
    /// It happens somewhere, whether or not its line says where. A step about a TE or an entity has their position.
    bool isPlaced = true;

    constexpr bool has(StepField field) const { return fields[0] == field || fields[1] == field || fields[2] == field; }
};

/// All that differs from one kind of step to another. A comment tells what a step holds that its line does not show.
inline constexpr auto stepKinds = [] {
    using K = StepKind;
    using F = StepField;
    using enum StepRole;
    return std::to_array<StepKindInfo>({
        {K::TickStart, "tick-start", Frame, {}, false},
        {K::Phase, "phase", Frame, {}, false}, // detail: Phase
        {K::TickEnd, "tick-end", Frame, {}, false},

        {K::Action, "action", Call, {F::Action}},
        {K::SetBlock, "set-block", Call, {F::Pos, F::Cell}},
        {K::SetMeta, "set-meta", Call, {F::Pos, F::Meta}},
        {K::OnRemoved, "on-removed", Call, {F::Pos, F::Block}},
        {K::OnAdded, "on-added", Call, {F::Pos, F::Block}},
        {K::BlockUpdate, "block-update", Call, {F::Pos, F::Block}}, // subject: the block given as the cause
        {K::BlockTick, "block-tick", Call, {F::Pos, F::Block}},
        {K::RandomTick, "random-tick", Call, {F::Pos, F::Block}},
        {K::BlockEvent, "block-event", Call, {F::Pos, F::Event}}, // detail: the block
        {K::GetBlockTe, "get-block-te", Call, {F::Pos, F::Answer}},
        {K::SetBlockTe, "set-block-te", Call, {F::Pos, F::Te}},
        {K::RemoveBlockTe, "remove-block-te", Call, {F::Pos}},
        {K::GetChunkBlockTe, "get-chunk-block-te", Call, {F::Pos, F::Answer}},
        {K::SetChunkBlockTe, "set-chunk-block-te", Call, {F::Pos, F::Te}},
        {K::RemoveChunkBlockTe, "remove-chunk-block-te", Call, {F::Pos}},
        {K::TickTe, "tick-te", Call, {F::Te}}, // detail: TeType
        {K::FinishMove, "finish-move", Call, {F::Te}},
        {K::TickEntity, "tick-entity", Call, {F::Entity}}, // detail: EntityType
        {K::PushEntity, "push-entity", Call, {F::Entity}},
        {K::Touch, "touch", Call, {F::Pos, F::Block, F::Entity}},
        {K::Explode, "explode", Call, {F::Blast}},
        {K::ReadPacket, "read-packet", Call, {F::Amount, F::Pos}}, // detail: its id; subject: see packetReadAt
        {K::Undo, "undo", Call, {F::Pos, F::Cell}},

        {K::NewTe, "new", Effect, {F::Te, F::TeType}, false},
        {K::LoadedAdd, "loaded-add", Effect, {F::Te}},
        {K::LoadedRemove, "loaded-remove", Effect, {F::Te}},
        {K::PostponedAdd, "postponed-add", Effect, {F::Te}},
        {K::PostponedRemove, "postponed-remove", Effect, {F::Te}},
        {K::MapPut, "map-put", Effect, {F::Pos, F::Te}},
        {K::MapRemove, "map-remove", Effect, {F::Pos, F::Te}},
        {K::Invalidate, "invalidate", Effect, {F::Te}},
        {K::Validate, "validate", Effect, {F::Te}},
        {K::Schedule, "schedule", Effect, {F::Pos, F::Block, F::Delay}},
        {K::Spawn, "spawn", Effect, {F::Entity, F::EntityType}},
        {K::RemoveEntity, "remove-entity", Effect, {F::Entity}},
        {K::NoteUndo, "note-undo", Effect, {F::Pos, F::Cell}}, // detail: what will be put back
        {K::DropUndos, "drop-undos", Effect, {F::Pos}},        // subject: how many
        {K::CopyCells, "copy-cells", Effect, {F::Pos}},        // subject: how many change
        {K::Crash, "crash", Effect, {F::Crash}},
        {K::Kick, "kick", Effect},

        {K::SkipTe, "skip-te", Note, {F::Te}},                   // detail: SkipCause
        {K::TakePostponed, "take-postponed", Note, {F::Te}},     // detail: 1 if it is invalid
        {K::ClearPostponed, "clear-postponed", Note, {}, false}, // subject: how many entries
        {K::FindPostponed, "find-postponed", Note, {F::Te}},
        {K::QueueUnload, "queue-unload", Note, {F::Te}},
        {K::StoreMeta, "store-meta", Note, {F::Pos, F::Meta}},
        {K::SkipBlockTick, "skip-block-tick", Note, {F::Pos, F::Block}}, // subject: 1 if a chunk nearby is away
        {K::MarkDirty, "mark-dirty", Note, {F::Pos}},
        {K::Drop, "drop", Note, {F::Pos, F::Stack}},
        {K::SkipEntity, "skip-entity", Note, {F::Entity}},
        {K::MoveEntity, "move-entity", Note, {F::Entity}},
        {K::ShoveEntity, "shove-entity", Note, {F::Entity}},
        {K::HurtEntity, "hurt-entity", Note, {F::Entity, F::Amount}},
        {K::KillEntity, "kill-entity", Note, {F::Entity}},
        {K::Draw, "draw", Note, {F::Pos, F::Drawn}},
        {K::Unmodelled, "unmodelled", Note, {F::Pos, F::Amount}}, // detail: a block or an item; subject: Gap

        {K::LoadTardis, "load-tardis", Sync, {F::Pos}},
        {K::WriteProperty, "write-property", Sync, {F::Pos}},
        {K::MarkTardis, "mark-tardis", Sync, {F::Pos}},
        {K::QueueDelta, "queue-delta", Sync, {F::Pos}},
        {K::MarkChunk, "mark-chunk", Sync, {F::Pos}},
        {K::TrackChunk, "track-chunk", Sync, {F::Pos}},
        {K::Flush, "flush", Sync, {F::Pos}},
        {K::Serialise, "serialise", Sync, {F::Pos}},
        {K::SendPacket, "send-packet", Sync, {F::Pos}},
        {K::HoldSend, "hold-send", Sync, {F::Pos}},
        {K::Deliver, "deliver", Sync, {F::Pos}},
        {K::UpdateCopy, "update-copy", Sync, {F::Pos}},
        {K::LookUp, "look-up", Sync, {F::Pos}},
        {K::WaitCallback, "wait-callback", Sync, {F::Pos}},
        {K::RunCallback, "run-callback", Sync, {F::Pos}},
        {K::JudgeCopy, "judge-copy", Sync, {F::Pos}},
        {K::GamePacket, "game-packet", Sync, {F::Pos}},
        {K::UnsentCell, "unsent-cell", Sync, {F::Pos}},
        {K::TakeTurns, "take-turns", Sync, {}, false},
    });
}();

inline constexpr std::size_t stepKindCount = stepKinds.size();

static_assert(std::ranges::all_of(stepKinds, [](const StepKindInfo& row) {
    return &row - stepKinds.data() == static_cast<std::ptrdiff_t>(row.kind);
}));

inline constexpr auto stepKindNames = [] {
    std::array<std::string_view, stepKindCount> names;
    std::ranges::transform(stepKinds, names.begin(), &StepKindInfo::name);
    return names;
}();

constexpr const StepKindInfo& infoOf(StepKind kind) {
    return stepKinds[static_cast<std::size_t>(kind)];
}

constexpr std::string_view nameOf(StepKind kind) {
    return infoOf(kind).name;
}

constexpr bool isCall(StepKind kind) {
    return infoOf(kind).role == StepRole::Call;
}

/// Whether a step of this kind always has a line of its own in a trace.
constexpr bool isTraced(StepKind kind) {
    return isCall(kind) || infoOf(kind).role == StepRole::Effect;
}

constexpr bool isSync(StepKind kind) {
    return infoOf(kind).role == StepRole::Sync;
}

constexpr bool isLookup(StepKind kind) {
    return infoOf(kind).has(StepField::Answer);
}

constexpr bool hasPosition(StepKind kind) {
    return infoOf(kind).isPlaced;
}

constexpr bool hasTe(StepKind kind) {
    return isLookup(kind) || infoOf(kind).has(StepField::Te);
}

constexpr bool hasEntity(StepKind kind) {
    return infoOf(kind).has(StepField::Entity);
}

} // namespace tickscope
