#pragma once

#include "core/debugger/stepping/moment.h"
#include "core/game/finding_kind.h"
#include "core/game/unmodelled_cause.h"
#include "core/game/version_rules.h"

#include <optional>

namespace tickscope {

/// A cell in which a client differs from its server, while nothing is under way that would mend it.
struct Ghost {
    Cell client;
    Cell server;
    /// The tick at whose end nothing was under way any more.
    int settled = 0;
    /// Whether it also comes about with the other order of the server's writer. Empty until that has been tried.
    std::optional<bool> holdsBothWays;
};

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
    std::optional<Ghost> ghost;
    /// Whose world it is in. A ghost counts as the client's.
    Side side = Side::Server;
    /// For a crash: the server catches it, and only kicks the player.
    bool kicks = false;

    /// The tick that the run must finish for it to be known.
    int knownIn() const { return ghost ? ghost->settled : cause.tick; }

    /// Whether the 3D view flags it then: an event for the rest of its tick, a state for as long as it lasts.
    bool showsAt(Moment moment) const {
        return cause <= moment && (lasts(kind) ? !ended || moment < *ended : moment.tick == cause.tick);
    }
};

} // namespace tickscope
