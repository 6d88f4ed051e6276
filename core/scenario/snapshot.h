#pragma once

#include "core/scenario/doubts.h"

// One moment of a run, as a scenario that goes on from there.
namespace tickscope {

struct RunMoment {
    RunMoment(const World& atTickEnd, Doubts doubtsSoFar = {}) : world(atTickEnd), doubts(doubtsSoFar) {}
    RunMoment(const World& now, const World& atTickStart, const Place& step, Doubts doubtsSoFar)
        : world(now), doubts(doubtsSoFar) {
        if (!step.atEnd || now.hasStopped()) {
            tickStart = &atTickStart;
            place = step;
        }
    }

    const World& world;
    Doubts doubts;
    /// Null at the end of a tick, and in the start state.
    const World* tickStart = nullptr;
    Place place;
};

struct ScenarioSnapshot {
    Scenario scenario;
    /// Sentences on where it starts, if that is earlier than the moment, and on what a box leaves out.
    std::vector<std::string> remarks;
};

/// A stand-alone scenario with the same future, which opens at that moment. A running call cannot be stored, so one
/// from inside a tick starts as that tick does. With a box, it has only what lies in it.
ScenarioSnapshot scenarioAt(const RunMoment& moment, const Scenario& scenario, const std::optional<BlockBox>& box = {});

} // namespace tickscope
