#pragma once

#include "core/scenario/simulation.h"
#include "core/scenario/trace.h"

namespace tickscope {

inline std::string wholeTraceOf(const Scenario& scenario) {
    std::string trace;
    writeTrace(scenario, [&](std::string_view piece, int /*tick*/) { return trace.append(piece), true; });
    return trace;
}

inline World worldAfter(const Scenario& scenario, int tick) {
    Simulation simulation(scenario);
    simulation.runTo(tick);
    return simulation.world();
}

} // namespace tickscope
