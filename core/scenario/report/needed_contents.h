#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

#include <set>

// What signs say and what containers hold is private, so it leaves the machine only where it shows or matters.
namespace tickscope {

struct NeededContents {
    /// The cells whose items the run uses.
    std::set<BlockPos> cells;
    /// The run goes otherwise without any one of the rest, or that could not be checked.
    bool isAll = false;
};

/// Runs the scenario, and again without the other items to check that it takes the same steps.
NeededContents neededContentsOf(const Scenario& scenario, const Monitor& monitor = {});

struct ShownContents {
    /// What a report is about or points at.
    std::vector<BlockPos> cells;
    /// What is in the picture, if that is close enough to tell one block from another. Of `blocks`, all in it is kept.
    /// A save has more behind its walls than the picture shows.
    std::optional<BlockBox> box;
};

/// With every other sign blank, and every other container and chest cart empty.
Scenario withOnlyContents(Scenario scenario, const NeededContents& needed, const ShownContents& shown);

struct ContentCount {
    std::int64_t signs = 0;
    std::int64_t containers = 0;
};

/// The signs with text, and the containers and carts with items.
ContentCount countContents(Scenario scenario);

} // namespace tickscope
