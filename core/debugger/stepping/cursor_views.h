#pragma once

#include "core/debugger/debugger.h"
#include "core/scenario/snapshot.h"

namespace tickscope {

/// Up to the tick that the findings have been looked for, which is the cursor's or a later one.
Doubts doubtsOf(const Debugger& debugger);

/// The cursor's step, to be exported. It holds until the next move or edit.
RunMoment momentToExport(const Debugger& debugger);

/// The phase that the cursor is in; empty at a tick's start and end.
std::optional<Phase> phaseAt(const Debugger& debugger);

/// The phases of the cursor's tick, in the order in which the game would run them.
std::vector<Phase> phasesOfTick(const Debugger& debugger);

/// Whether it is the turn of an entry in a loop over the loaded or the postponed list.
constexpr bool visitsTe(StepKind kind) {
    return kind == StepKind::TickTe || kind == StepKind::SkipTe || kind == StepKind::TakePostponed;
}

constexpr bool visitsEntity(StepKind kind) {
    return kind == StepKind::TickEntity || kind == StepKind::SkipEntity;
}

/// How far the game's loop over a list has got, in rows of TeList::toVector or EntityTable::toVector.
struct LoopProgress {
    /// The rows before this one are done.
    std::uint32_t done = 0;
    /// Row `done` is being visited. False before the first entry, and once the visited one has been removed.
    bool visiting = false;
};

/// Empty unless the cursor is in the phase that loops over that list.
std::optional<LoopProgress> loopProgress(const Debugger& debugger, TeListKind list);
/// Empty unless the cursor is in the entities phase.
std::optional<LoopProgress> entityLoopProgress(const Debugger& debugger);

struct OpenExplosion {
    StepIndex step = 0;
    /// It lies in the debugger's journal.
    const Blast* blast = nullptr;
};

/// The innermost explosion that the cursor is at or inside.
std::optional<OpenExplosion> explosionAt(const Debugger& debugger);

/// A cell that this tick has marked for sending to clients.
struct SyncDelta {
    BlockPos pos;
    /// At the tick's start, and at the cursor.
    Cell before;
    Cell after;
    StepIndex firstMarked = 0;
    StepIndex lastMarked = 0;
};

/// Those marked up to the cursor, in first-marked order.
std::vector<SyncDelta> syncDeltas(const Debugger& debugger);

/// A block update that took no step of its own.
inline bool isIdleUpdate(const Journal& journal, StepIndex index) {
    return journal[index].kind == StepKind::BlockUpdate && journal[index].end == index + 1;
}

/// The phase, the open calls and the step itself, from the outside in.
std::vector<StepIndex> callStack(const Journal& journal, StepIndex index);

} // namespace tickscope
