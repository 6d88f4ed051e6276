#pragma once

#include "core/debugger/debugger.h"

namespace tickscope {

/// One thing that happened to a TE, an entity or a cell.
struct HistoryEntry {
    Moment moment;
    /// A word or two: "made", "postponed", "mapped", "displaced", "invalidated", "swept", "changed".
    std::string event;
    std::string detail;
    TeId te = TeId::None;
    EntityId entity = EntityId::None;
    /// In a life; see lifeOf.
    std::optional<BlockPos> pos;
};

struct History {
    static constexpr std::size_t maxEntries = 10'000;

    /// Up to the cursor, oldest first. Past maxEntries, the oldest but the very first are left out.
    std::vector<HistoryEntry> entries;
    std::size_t leftOut = 0;
    bool interrupted = false;
};

/// These rerun the scenario as far as the cursor, unrecorded.
History historyOf(const Debugger& debugger, TeId te, const Monitor& monitor = {});
/// Its fate, and not each move: "spawned", "pushed", "shoved", "hurt", "died", "unloaded", "removed".
History historyOf(const Debugger& debugger, EntityId entity, const Monitor& monitor = {});
/// The cell's changes, and what the chunk map held there.
History historyOf(const Debugger& debugger, BlockPos cell, const Monitor& monitor = {});

/// The call stack of any step of the run as text, from the outside in. This records its tick if need be.
std::vector<std::string> callStackText(const Debugger& debugger, Moment moment);

} // namespace tickscope
