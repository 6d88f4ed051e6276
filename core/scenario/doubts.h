#pragma once

#include "core/scenario/simulation.h"

namespace tickscope {

/// Why a run may not be the game's. Every output of a run says so.
struct Doubts {
    std::uint64_t unmodelledSteps = 0;
    /// How often it reached a chunk that its save has and it lacks.
    std::uint64_t edgeSteps = 0;

    static Doubts of(const Game& game) { return {game.unmodelledSteps, game.edgeSteps}; }
};

/// Runs the scenario to the end of a tick to find out.
Doubts doubtsUpTo(const Scenario& scenario, int tick, const Monitor& monitor = {});

/// "2 unmodelled steps, so this run may differ from the game". Empty if there is no doubt.
std::string toString(const Doubts& doubts);

} // namespace tickscope
