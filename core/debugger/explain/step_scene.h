#pragma once

#include "core/debugger/debugger.h"
#include "core/game/block_behaviour.h"

namespace tickscope::explain {

/// The cursor's step or an earlier one of its tick, with all that a text about it may draw on.
/// The world is always the one at the cursor.
struct StepScene {
    StepScene(const Debugger& source, StepIndex stepIndex);

    /// The call or phase that takes the step, or else the tick's start.
    StepScene caller() const;
    /// The step that the caller took before this one, or else the caller.
    StepScene previous() const;

    /// The block that the step is about: a hook's own, the one being set or used, or else the one at its position.
    BlockId block() const;
    TeRef teRef() const { return world.tes().find(step.te()); }
    const TileEntity& te() const { return world[teRef()]; }
    const TileEntity& mapped() const { return world[world.mappedTe(step.pos())]; }

    // These tell what the cursor's step overwrote, so they hold only for that step.
    const TileEntity& teBefore() const;
    Registers registersBefore() const;
    TeRef mappedBefore() const;

    const Debugger& debugger;
    const World& world;
    const VersionRules rules;
    const BlockSet blockSet;
    const std::shared_ptr<const BehaviourTable> heldBlocks;
    const BehaviourTable& blocks;
    const StepIndex index;
    const Step& step;
};

} // namespace tickscope::explain
