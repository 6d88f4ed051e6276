#include "core/scenario/doubts.h"

#include "core/support/counted.h"

namespace tickscope {

Doubts doubtsUpTo(const Scenario& scenario, int tick, const Monitor& monitor) {
    Simulation simulation(scenario);
    simulation.runTo(tick, monitor);
    return Doubts::of(simulation.game());
}

std::string toString(const Doubts& doubts) {
    std::string causes;
    if (doubts.unmodelledSteps != 0) {
        causes = counted(static_cast<long long>(doubts.unmodelledSteps), "unmodelled step");
    }
    if (doubts.edgeSteps != 0) {
        causes.append(causes.empty() ? "" : " and ")
            .append(counted(static_cast<long long>(doubts.edgeSteps), "step"))
            .append(" over the edge of the loaded chunks");
    }
    return causes.empty() ? causes : causes + ", so this run may differ from the game";
}

} // namespace tickscope
