#pragma once

#include "core/blocks/block_set.h"
#include "core/journal/journal.h"

namespace tickscope {

/// What makes two hits the same glitch. It names no position, tick or TE number.
struct Cause {
    /// "orphan furnace TE" or "crash NullPointerException"
    std::string what;
    /// "tick-te furnace > set-block-te, in the TE phase"
    std::string how;

    friend auto operator<=>(const Cause&, const Cause&) = default;
};

inline constexpr std::string_view inStartState = "in the start state";

/// The calls that are open at a step, from the innermost in which a block, a TE, an entity or a player acts; and, in
/// the TE phase, the outermost. For a stack overflow, the acts that recur.
std::string callsBehind(const Journal& journal, StepIndex step, const BlockSet& blocks);

} // namespace tickscope
