#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"
#include "core/journal/step_kind.h"
#include "core/journal/subject_id.h"

#include <array>
#include <bit>
#include <string_view>

namespace tickscope {

enum class Phase : std::uint8_t {
    BlockTicks,
    Entities,
    TickTes,
    DropUnloaded,
    AddPostponed,
    Player,
    /// Before the game's phases, in a scenario with TARDISes.
    SyncStart,
    /// After them.
    Sync,
    // The tick of a client, if there is one. The first has the game's own sub-phases inside it.
    ClientTes,
    ClientPackets,
    ClientUndo
};

inline constexpr auto phaseNames =
    std::to_array<std::string_view>({"block-ticks", "entities", "tick-tes", "drop-unloaded", "add-postponed", "player",
                                     "sync-start", "sync", "client-tes", "client-packets", "client-undo"});
/// The first so many are the game's own. Only they have trace lines, and take edits.
inline constexpr std::size_t gamePhaseCount = 6;

constexpr bool isSync(Phase phase) {
    return static_cast<std::size_t>(phase) >= gamePhaseCount;
}

constexpr bool isOnClient(Phase phase) {
    return phase >= Phase::ClientTes;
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

enum class SkipCause : std::uint8_t { Invalid, NoWorld, NotLoaded };

/// What the game would have done at an `unmodelled` step.
enum class Gap : std::uint8_t {
    // What a block or TE of a mod or of a later version does.
    OnAdded,
    OnUpdate,
    OnUse,
    OnTick,
    OnRemoved,
    Drops,
    Shape,
    TeTick,

    HashOrder,
    Tree,
    Mob,
    LongSign
};

inline constexpr std::array<std::string_view, 12> gapNames{"on-added",   "on-update", "on-use", "on-tick",
                                                           "on-removed", "drops",     "shape",  "te-tick",
                                                           "hash-order", "tree",      "mob",    "long-sign"};

constexpr std::string_view nameOf(Gap gap) {
    return gapNames[static_cast<std::size_t>(gap)];
}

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
    std::uint16_t detail = 0;
    std::uint32_t subject = 0;
    /// Split in two so that a step needs no padding.
    std::array<std::uint32_t, 2> packedPos{};
    StepIndex parent = noStep;
    /// One past its last descendant.
    StepIndex end = 0;
    /// A step owns the writes from here to the next step's.
    std::uint32_t firstWrite = 0;
    /// See Journal::reasonOf and Journal::verdictOf.
    std::uint16_t reason = 0;
    std::uint16_t verdict = 0;

    BlockPos pos() const { return std::bit_cast<PackedPos>(packedPos).unpacked(); }
    TeId te() const { return hasTe(kind) && subject != unanswered ? TeId{subject} : TeId::None; }
    EntityId entity() const { return hasEntity(kind) ? EntityId{subject} : EntityId::None; }
    BlockId block() const { return BlockId{detail}; }
    Cell cell() const { return Cell::fromBits(detail); }
    Cell oldCell() const { return Cell::fromBits(static_cast<std::uint16_t>(subject)); }
    BlockEventData event() const { return std::bit_cast<BlockEventData>(subject); }
    DroppedStack stack() const { return std::bit_cast<DroppedStack>(subject); }
    int drawn() const { return static_cast<std::int16_t>(detail); }
    int delay() const { return static_cast<int>(subject); }

    template <typename Enum>
    Enum detailAs() const {
        return static_cast<Enum>(detail);
    }
};

static_assert(sizeof(Step) == 32);

} // namespace tickscope
