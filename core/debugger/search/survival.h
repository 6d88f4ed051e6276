#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

// What is open to a player; see docs/search.md. Where there is doubt, the answer is no.
namespace tickscope {

/// Each of these gives the reason if it is not open to a player.
using Objection = std::optional<std::string>;

/// A block of the start state by itself, with its TE if that is not the default one.
Objection whyNotSurvival(Cell cell, const TeData* te, const BlockSet& blocks);
/// An action, wherever it is aimed.
Objection whyNotSurvival(const TimedAction& timed, const BlockSet& blocks);
Objection whyNotSurvival(const GameSettings& settings);

/// Also whether the start state is at rest, and whether each action is possible when its time comes.
Objection whyNotSurvival(const Scenario& scenario, const Monitor& monitor = {});

/// Throws InputError with the objection.
void requireSurvival(const Scenario& scenario, const Monitor& monitor = {});

} // namespace tickscope
