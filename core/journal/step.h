#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"
#include "core/journal/reason.h"
#include "core/journal/subject_id.h"

#include <array>
#include <bit>
#include <string_view>

namespace tickscope {

enum class Phase : std::uint8_t {
    BlockTicks,
    TickTes,
    DropUnloaded,
    AddPostponed,
    Player,
    /// Before the game's phases, in a scenario with TARDISes.
    SyncStart,
    /// After them.
    Sync
};

inline constexpr std::array<std::string_view, 7> phaseNames{
    "block-ticks", "tick-tes", "drop-unloaded", "add-postponed", "player", "sync-start", "sync"};
/// The first so many are the game's own. Only they have trace lines, and take edits.
inline constexpr std::size_t gamePhaseCount = 5;

constexpr bool isSync(Phase phase) {
    return static_cast<std::size_t>(phase) >= gamePhaseCount;
}

constexpr std::string_view nameOf(Phase phase) {
    return phaseNames[static_cast<std::size_t>(phase)];
}

/// The Java exceptions that end a run.
enum class Crash : std::uint8_t {
    None,
    NullPointer,
    ClassCast,
    IndexOutOfBounds,
    StackOverflow,
    ConcurrentModification
};

inline constexpr std::array<std::string_view, 6> crashNames{"",
                                                            "NullPointerException",
                                                            "ClassCastException",
                                                            "ArrayIndexOutOfBoundsException",
                                                            "StackOverflowError",
                                                            "ConcurrentModificationException"};

constexpr std::string_view nameOf(Crash crash) {
    return crashNames[static_cast<std::size_t>(crash)];
}

/// Beside each kind: what Step::subject and Step::detail hold. A step about a TE has that TE's position.
enum class StepKind : std::uint8_t {
    // The frame of a tick.
    TickStart,
    Phase, ///< -, Phase
    TickEnd,

    // Calls, which have the steps that they take as children.
    Action,             ///< SyncVerb, ActionKind
    SetBlock,           ///< old cell, new cell
    SetMeta,            ///< old cell, new cell
    OnRemoved,          ///< -, block id
    OnAdded,            ///< -, block id
    BlockUpdate,        ///< the block id given as the cause, block id
    BlockTick,          ///< -, block id
    BlockEvent,         ///< BlockEventData, block id
    GetBlockTe,         ///< the answer, or Step::unanswered
    SetBlockTe,         ///< TE
    RemoveBlockTe,      ///< nothing
    GetChunkBlockTe,    ///< the answer, or Step::unanswered
    SetChunkBlockTe,    ///< TE
    RemoveChunkBlockTe, ///< nothing
    TickTe,             ///< TE, TeType
    FinishMove,         ///< TE

    // Effects that traces show.
    NewTe,           ///< TE, TeType
    LoadedAdd,       ///< TE
    LoadedRemove,    ///< TE
    PostponedAdd,    ///< TE
    PostponedRemove, ///< TE
    MapPut,          ///< TE
    MapRemove,       ///< TE
    Invalidate,      ///< TE
    Validate,        ///< TE
    Schedule,        ///< delay, block id
    Crash,           ///< -, Crash

    // Effects that traces leave out, or sum up in their state lines.
    SkipTe,         ///< TE, SkipCause. The loop reaches an entry that it does not tick.
    TakePostponed,  ///< TE, 1 if it is invalid. The loop over the postponed list reaches an entry.
    ClearPostponed, ///< entries
    FindPostponed,  ///< TE. A lookup finds its answer in the postponed list.
    QueueUnload,    ///< TE
    StoreMeta,      ///< old cell, new cell. Set-block writes the metadata, after on-removed.
    SkipBlockTick,  ///< 1 if a chunk nearby is unloaded, else the block has changed; block id
    MarkDirty,      ///< nothing
    Drop,           ///< DroppedStack, item id
    Unmodelled,     ///< Gap, block id or item id

    // Sync, which traces leave out. The subject is a WriteLog::Attached; see core/sync/sync_event.h.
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
};

inline constexpr std::size_t stepKindCount = static_cast<std::size_t>(StepKind::UnsentCell) + 1;

/// As traces spell them.
inline constexpr std::array<std::string_view, stepKindCount> stepKindNames{"tick-start",
                                                                           "phase",
                                                                           "tick-end",
                                                                           "action",
                                                                           "set-block",
                                                                           "set-meta",
                                                                           "on-removed",
                                                                           "on-added",
                                                                           "block-update",
                                                                           "block-tick",
                                                                           "block-event",
                                                                           "get-block-te",
                                                                           "set-block-te",
                                                                           "remove-block-te",
                                                                           "get-chunk-block-te",
                                                                           "set-chunk-block-te",
                                                                           "remove-chunk-block-te",
                                                                           "tick-te",
                                                                           "finish-move",
                                                                           "new",
                                                                           "loaded-add",
                                                                           "loaded-remove",
                                                                           "postponed-add",
                                                                           "postponed-remove",
                                                                           "map-put",
                                                                           "map-remove",
                                                                           "invalidate",
                                                                           "validate",
                                                                           "schedule",
                                                                           "crash",
                                                                           "skip-te",
                                                                           "take-postponed",
                                                                           "clear-postponed",
                                                                           "find-postponed",
                                                                           "queue-unload",
                                                                           "store-meta",
                                                                           "skip-block-tick",
                                                                           "mark-dirty",
                                                                           "drop",
                                                                           "unmodelled",
                                                                           "load-tardis",
                                                                           "write-property",
                                                                           "mark-tardis",
                                                                           "queue-delta",
                                                                           "mark-chunk",
                                                                           "track-chunk",
                                                                           "flush",
                                                                           "serialise",
                                                                           "send-packet",
                                                                           "hold-send",
                                                                           "deliver",
                                                                           "update-copy",
                                                                           "look-up",
                                                                           "wait-callback",
                                                                           "run-callback",
                                                                           "judge-copy",
                                                                           "game-packet",
                                                                           "unsent-cell"};

constexpr std::string_view nameOf(StepKind kind) {
    return stepKindNames[static_cast<std::size_t>(kind)];
}

constexpr bool isCall(StepKind kind) {
    return kind >= StepKind::Action && kind <= StepKind::FinishMove;
}

/// Whether a step of this kind always has a line of its own in a trace.
constexpr bool isTraced(StepKind kind) {
    return kind >= StepKind::Action && kind <= StepKind::Crash;
}

constexpr bool isSync(StepKind kind) {
    return kind >= StepKind::LoadTardis;
}

constexpr bool isLookup(StepKind kind) {
    return kind == StepKind::GetBlockTe || kind == StepKind::GetChunkBlockTe;
}

constexpr bool hasPosition(StepKind kind) {
    return kind >= StepKind::Action && kind != StepKind::ClearPostponed;
}

constexpr bool hasTe(StepKind kind) {
    using enum StepKind;
    return isLookup(kind) || kind == SetBlockTe || kind == SetChunkBlockTe || (kind >= TickTe && kind <= Validate) ||
           (kind >= SkipTe && kind <= QueueUnload && kind != ClearPostponed);
}

enum class SkipCause : std::uint8_t { Invalid, NoWorld, NotLoaded };

/// What the game would have done at an `unmodelled` step.
enum class Gap : std::uint8_t {
    OnAdded,
    OnUpdate,
    OnUse,
    RandomDrop,
    RandomSlot,
    Projectile,
    Brewing,
    HashOrder,
    OnTick,
    OnRemoved,
    TeTick
};

struct BlockEventData {
    std::uint16_t type = 0;
    std::uint16_t argument = 0;
};

struct DroppedStack {
    std::int16_t damage = 0;
    std::int16_t count = 0;
};

/// A step's place in its tick's journal.
using StepIndex = std::uint32_t;
inline constexpr StepIndex noStep = ~StepIndex{0};

/// One thing that the game does. Steps lie in the order in which they begin, so a call's descendants follow it.
struct Step {
    /// A lookup's subject if the game crashed before it could answer.
    static constexpr std::uint32_t unanswered = ~std::uint32_t{0};

    StepKind kind = StepKind::TickStart;
    Reason reason = Reason::None;
    std::uint16_t detail = 0;
    std::uint32_t subject = 0;
    /// Split in two so that a step needs no padding.
    std::array<std::uint32_t, 2> packedPos{};
    StepIndex parent = noStep;
    /// One past its last descendant.
    StepIndex end = 0;
    /// A step owns the writes from here to the next step's.
    std::uint32_t firstWrite = 0;

    BlockPos pos() const { return std::bit_cast<PackedPos>(packedPos).unpacked(); }
    TeId te() const { return hasTe(kind) && subject != unanswered ? TeId{subject} : TeId::None; }
    BlockId block() const { return BlockId{detail}; }
    Cell cell() const { return Cell::fromBits(detail); }
    Cell oldCell() const { return Cell::fromBits(static_cast<std::uint16_t>(subject)); }

    template <typename Enum>
    Enum detailAs() const {
        return static_cast<Enum>(detail);
    }
    template <typename FourBytes>
    FourBytes subjectAs() const {
        return std::bit_cast<FourBytes>(subject);
    }
};

static_assert(sizeof(Step) == 28);

} // namespace tickscope
