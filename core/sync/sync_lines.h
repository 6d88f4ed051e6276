#pragma once

#include "core/sync/protocol.h"
#include "core/sync/sync_event.h"

namespace tickscope {

/// One line of the sync rules, with the words for a step that it takes. Braces name the parts of a SyncEvent.
struct SyncLine {
    Why why;
    StepKind kind;
    /// The title of the rule that it belongs to.
    std::string_view rule;
    /// As pseudo-code, indented by two spaces a level.
    std::string_view code;
    /// For a list of steps.
    std::string_view brief;
    std::string_view sentence;
    /// Null if every protocol has the line.
    bool (*isIn)(const Protocol&) = nullptr;
};

/// In the order of Why.
std::span<const SyncLine> syncLines();

} // namespace tickscope
