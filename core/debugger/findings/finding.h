#pragma once

#include "core/debugger/stepping/moment.h"
#include "core/game/finding_kind.h"
#include "core/game/unmodelled_cause.h"

#include <optional>

namespace tickscope {

/// Something that is wrong in a run; see docs/findings.md.
struct Finding {
    FindingKind kind = FindingKind::Orphan;
    BlockPos pos;
    /// None for a finding about a cell alone.
    TeId te = TeId::None;
    /// The step that caused it. A state comes to light only at the end of that tick.
    Moment cause;
    /// For a state: the step that ended it, if the run has got that far.
    std::optional<Moment> ended;
    /// A sentence on what is wrong, and one on what a player would see.
    std::string problem;
    std::string symptom;
    /// For `unmodelled`.
    UnmodelledCause unmodelled;
    /// One `unmodelled` finding stands for all steps with its cause, and one `edge` for all that reach its chunk. This
    /// counts them as far as the run has been explored; `pos` and `cause` are those of the first.
    std::uint64_t count = 1;

    /// Whether the 3D view flags it then: an event for the rest of its tick, a state for as long as it lasts.
    bool showsAt(Moment moment) const {
        return cause <= moment && (isAboutState(kind) ? !ended || moment < *ended : moment.tick == cause.tick);
    }
};

} // namespace tickscope
