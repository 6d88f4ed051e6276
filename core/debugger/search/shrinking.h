#pragma once

#include "core/scenario/scenario.h"

#include <functional>

// The ways in which a scenario can be made smaller.
namespace tickscope {

/// The smallest scenario so far, and the judge of those that might replace it.
class Shrinking {
public:
    virtual ~Shrinking() = default;

    virtual const Scenario& best() const = 0;
    /// Returns whether the smaller scenario has become the best.
    virtual bool offer(Scenario smaller) = 0;

    template <typename Edit>
    bool tryEdit(const Edit& edit) {
        Scenario smaller = best();
        edit(smaller);
        return offer(std::move(smaller));
    }
};

/// Only its title, its credit, its area and what bears on the run.
Scenario bareOf(const Scenario& scenario);

/// Cuts a save's chunks down, first to ever larger boxes around `centre`, and turns what is left into `blocks` if
/// those can say it.
void shrinkTerrain(Shrinking& shrinking, BlockPos centre);

/// Offers every single removal once, and larger ones before them. Returns whether any was taken.
bool shrinkOnce(Shrinking& shrinking);

} // namespace tickscope
