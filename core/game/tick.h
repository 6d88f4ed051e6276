#pragma once

#include "core/game/action_schedule.h"
#include "core/game/game.h"

namespace tickscope {

/// The phases of a tick, in the order in which they run.
std::span<const Phase> phasesOf(int tick, const GameSettings& settings);

/// Where an action of the kind AfterLine came to run.
struct InjectedEdit {
    const TimedAction* edit = nullptr;
    StepIndex step = 0;
};

/// Runs the tick that the world has been advanced to, as far as its end, a crash or the step limit.
/// `journal` may be null. This needs a stack of stackBytesFor; see runOnDeepStack.
std::vector<InjectedEdit> runTick(Game& game, const DueActions& actions, Journal* journal);

/// Only the sub-phases of the TE phase, with no actions.
void runTePhase(Game& game);

/// Lets the rules work on a start state, before any tick and with no record. Throws InputError at a limit.
World setUp(World world, GameSettings settings, const std::function<void(Game&)>& work);

/// "10 million steps in one tick"
std::string limitText(RunLimit limit);

std::size_t stackBytesFor(const GameSettings& settings);

} // namespace tickscope
