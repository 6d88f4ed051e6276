#pragma once

#include "core/blocks/position.h"
#include "core/game/action_variation.h"
#include "core/game/hand.h"
#include "core/game/sync_action.h"
#include "core/journal/step.h"
#include "core/world/entity.h"

namespace tickscope {

enum class ActionKind : std::uint8_t {
    SetBlock,
    SetBlockRaw,
    BreakBlock,
    SetMeta,
    Use,
    UpdateNeighbours,
    GetTe,
    RemoveTe,
    SetTe,
    SetSlot,
    UnloadChunk,
    LoadChunk,
    RandomTick,
    SetLuck,
    Spawn,
    Place,
    Mine,
    /// No call into the game; see SyncVerb.
    Sync
};

/// Those of the game.
inline constexpr std::array<std::string_view, 17> actionKindNames{
    "set-block",   "set-block-raw", "break-block", "set-meta", "use",          "update-neighbours",
    "get-te",      "remove-te",     "set-te",      "set-slot", "unload-chunk", "load-chunk",
    "random-tick", "set-luck",      "spawn",       "place",    "mine"};

constexpr std::string_view nameOf(ActionKind kind) {
    return kind == ActionKind::Sync ? "sync" : actionKindNames[static_cast<std::size_t>(kind)];
}

constexpr bool hasPosition(ActionKind kind) {
    return kind != ActionKind::SetLuck && kind != ActionKind::Spawn;
}

/// It comes to the server as a player's packet.
constexpr bool isByPlayer(ActionKind kind) {
    return kind == ActionKind::Use || kind == ActionKind::Place || kind == ActionKind::Mine;
}

/// One call into the game from outside. Each kind reads only its own members.
struct Action {
    ActionKind kind = ActionKind::Use;
    BlockPos pos;
    /// For set-block and set-block-raw.
    Cell block;
    /// For set-meta.
    int meta = 0;
    /// For set-te; empty stands for null.
    std::optional<TeData> te;
    /// For set-slot.
    int slot = 0;
    ItemStack item;
    /// For set-luck. With `once`, it holds only for the next draw that decides something.
    double luck = 0;
    bool once = false;
    /// For spawn.
    std::optional<SavedEntity> entity;
    /// For the kind Sync.
    std::optional<SyncAction> sync;
    /// For place.
    Hand hand;

    friend bool operator==(const Action&, const Action&) = default;
};

struct InPlayerPhase {
    friend bool operator==(InPlayerPhase, InPlayerPhase) = default;
};

/// Inside the TE phase, once this many entries of the loaded list have been visited, or at the list's end.
struct AfterTe {
    std::uint32_t visited = 0;

    friend bool operator==(AfterTe, AfterTe) = default;
};

/// Inside the live call stack: before the first call that begins once the phase has this many trace lines, or at the
/// phase's end. Trace lines are the game's own, so unlike step numbers they mean the same in every release.
struct AfterLine {
    Phase phase = Phase::TickTes;
    std::uint32_t lines = 0;
    /// The last of those lines when the edit was made, to notice that it now lands elsewhere. May be empty.
    std::string expected;
    /// If not 0, it runs before a draw and not before a call: this one of the draws that follow those lines, from 1.
    std::uint32_t draw = 0;

    friend bool operator==(const AfterLine&, const AfterLine&) = default;
};

struct TimedAction {
    Action action;
    int tick = 0;
    /// It repeats each this many ticks; 0 for once.
    int every = 0;
    std::variant<InPlayerPhase, AfterTe, AfterLine> moment;
    ActionVariation vary;

    friend bool operator==(const TimedAction&, const TimedAction&) = default;
};

} // namespace tickscope
