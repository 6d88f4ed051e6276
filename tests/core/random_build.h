#pragma once

#include "core/scenario/scenario.h"

#include <random>

namespace tickscope {

/// Dense builds of pistons, wire and containers across a chunk corner, with every kind of action. With an odd
/// seed they also have fluids, sand, fire, TNT, rails, plants and entities, and go by chance.
class RandomBuilder {
public:
    explicit RandomBuilder(int seed) : m_random(static_cast<unsigned>(seed)), m_isWild(seed % 2 != 0) {}

    Scenario scenario();
    /// Long enough for the first undos, and quiet once the actions have run.
    Scenario scenarioWithClient();
    Action action();
    /// Both ends are included. The same in every standard library, unlike the distributions.
    int between(int min, int max) { return min + static_cast<int>(m_random() % static_cast<unsigned>(max - min + 1)); }

private:
    BlockPos position();
    Cell block();
    TeData te();
    double luck() { return between(0, 19) / 20.0; }
    SavedEntity entity();
    void addWilderness(Scenario& scenario);

    std::mt19937 m_random;
    bool m_isWild;
};

} // namespace tickscope
