#pragma once

#include "core/debugger/debugger.h"

namespace tickscope::ui {

/// Whether none of the step's descendants lies after the cursor.
inline bool hasEnded(const Step& step, StepIndex cursor) {
    return step.end <= cursor + 1;
}

/// The TE that the cursor's step is about. A lookup has none until it has its answer.
inline TeId currentTe(const Debugger& debugger) {
    const Step& step = debugger.step();
    return isLookup(step.kind) && !hasEnded(step, debugger.cursor().step) ? TeId::None : step.te();
}

/// The TE or the entity that it is about.
inline BadgeId currentBadge(const Debugger& debugger) {
    return hasEntity(debugger.step().kind) ? BadgeId(debugger.step().entity()) : currentTe(debugger);
}

/// Null if the world has no such entity at the cursor.
inline const Entity* findEntity(const World& world, EntityId id) {
    const EntityRef ref = id == EntityId::None ? EntityRef::Null : world.entities().find(id);
    return ref == EntityRef::Null ? nullptr : &world[ref];
}

/// The cell that it is about. A TE that is only being constructed has no place yet.
inline std::optional<BlockPos> currentCell(const Debugger& debugger) {
    const Step& step = debugger.step();
    return hasPosition(step.kind) ? std::optional(step.pos()) : std::nullopt;
}

/// The cursor is in the client's tick, or at the end that follows it.
inline bool hasClientActedLast(const Debugger& debugger) {
    return debugger.scenario().settings.client &&
           (debugger.side() == Side::Client || debugger.step().kind == StepKind::TickEnd);
}

/// Visits the writes of one type that the cursor's step made.
template <typename Write>
void forEachCurrentWrite(const Debugger& debugger, const std::function<void(const Write&)>& visit) {
    const Journal& journal = debugger.journal();
    debugger.actingWorld().forEachWrite(journal.writes, debugger.step().firstWrite,
                                        journal.writesEnd(debugger.cursor().step), Direction::Forward,
                                        [&]<typename Any>(const Any& write) {
                                            if constexpr (std::is_same_v<Any, Write>) {
                                                visit(write);
                                            }
                                        });
}

} // namespace tickscope::ui
