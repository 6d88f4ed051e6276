#pragma once

#include "core/scenario/scenario.h"

#include <random>

namespace tickscope {

/// Dense builds of pistons, wire and containers across a chunk corner, with every kind of action.
class RandomBuilder {
public:
    explicit RandomBuilder(int seed) : m_random(static_cast<unsigned>(seed)) {}

    Scenario scenario();
    Action action();
    /// Both ends are included. The same in every standard library, unlike the distributions.
    int between(int min, int max) { return min + static_cast<int>(m_random() % static_cast<unsigned>(max - min + 1)); }

private:
    BlockPos position();
    Cell block();
    TeData te();

    std::mt19937 m_random;
};

} // namespace tickscope
