#pragma once

#include "core/game/block_behaviour.h"
#include "core/game/game_settings.h"
#include "core/journal/journal.h"
#include "core/world/world.h"

namespace tickscope {

/// A recorded tick, seen from one of its steps.
struct Viewpoint {
    const Journal& journal;
    StepIndex cursor;
    /// The state at the cursor: the server's, and that of the side that takes the cursor's step.
    const World& server;
    const World& world;
    /// The TEs that the cursor's step wrote to, as they were before.
    std::span<const std::pair<TeRef, TileEntity>> tesBefore;
    const GameSettings& settings;

    const Side side = &world == &server ? Side::Server : Side::Client;
    const VersionRules rules = rulesOf(settings.version, side);
    const BlockSet blockSet = settings.blockSet();
    const std::shared_ptr<const BehaviourTable> blocks = BehaviourTable::shared(blockSet, world.foreignIds(), side);
};

/// The cursor's step or an earlier one of its tick, with all that a text about it may draw on.
/// The world is always the one at the cursor.
struct StepScene {
    StepScene(const Viewpoint& source, StepIndex stepIndex) : view(source), index(stepIndex) {}

    /// The call or phase that takes the step, or else the tick's start.
    StepScene caller() const { return {view, step.parent == noStep ? 0 : step.parent}; }
    /// The step that the caller took before this one, or else the caller.
    StepScene previous() const { return {view, index == 0 ? 0 : journal.previousSiblingOrParent(index)}; }

    const Reason& reason() const { return journal.reasonOf(step); }
    const Reason& verdict() const { return journal.verdictOf(step); }
    /// It takes no step of its own, and so is over at once.
    bool isIdle() const { return step.end == index + 1; }

    /// The block that the step is about: a hook's own, the one being set or used, or else the one at its position.
    BlockId block() const;
    TeRef teRef() const { return world.tes().find(step.te()); }
    const TileEntity& te() const { return world[teRef()]; }
    const TileEntity& mapped() const { return world[world.mappedTe(step.pos())]; }
    const Entity& entity() const { return world[world.entities().find(step.entity())]; }

    // These tell what the cursor's step overwrote, so they hold only for that step.
    const TileEntity& teBefore() const;
    const Entity& entityBefore() const;
    TeRef mappedBefore() const;

    const Viewpoint& view;
    const StepIndex index;
    const Journal& journal = view.journal;
    const World& world = view.world;
    const VersionRules& rules = view.rules;
    const BlockSet& blockSet = view.blockSet;
    const BehaviourTable& blocks = *view.blocks;
    const Step& step = journal[index];
};

} // namespace tickscope
