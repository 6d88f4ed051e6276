#pragma once

#include "core/game/game.h"

namespace tickscope::families::moving_block {

/// A line of the explosion's rule.
inline constexpr Reason droppingCarried{
    "  a moving block drops all it carries",
    "The moving block at {pos} ignores the explosion's 3 chances in 10: it always drops what it carries, here {stack}.",
    StepKind::Drop};

/// Tells a piston TE to land its block now.
void finishMove(Game& game, TeRef te);

} // namespace tickscope::families::moving_block
