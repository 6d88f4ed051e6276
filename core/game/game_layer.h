#pragma once

#include "core/journal/step.h"
#include "core/world/te_table.h"

namespace tickscope {

struct Action;

/// The rules of a later layer, which the game calls on for all that is not its own. Their state is a World::layer.
class GameLayer {
public:
    virtual ~GameLayer() = default;

    /// Runs Phase::SyncStart, or Phase::Sync and the client's tick after it, if it has anything to do there.
    virtual void runPhase(Phase phase) = 0;
    /// An action of the kind Sync.
    virtual void perform(const Action& action) = 0;
    virtual void tickLinked(TeRef te) = 0;
    /// The linked block there is going, and its TE is still in place.
    virtual void linkedBlockRemoved(BlockPos pos, BlockId block) = 0;

    // Only while Game::isWatched.
    virtual void cellMarked(BlockPos pos) = 0;
    virtual void blockEventReturned(BlockPos pos, BlockEventData event) = 0;
};

} // namespace tickscope
