#pragma once

#include "core/scenario/scenario.h"

namespace tickscope::ui {

class MainWindow;

/// Names one of the things that a scenario marks to vary.
struct SearchMark {
    enum class Kind : std::uint8_t { Cells, BurnTime, Action, Versions };

    Kind kind = Kind::Cells;
    /// In the scenario's list of that kind. None for a mark that is yet to be made.
    std::optional<std::size_t> index;

    friend bool operator==(const SearchMark&, const SearchMark&) = default;
};

std::vector<SearchMark> marksOf(const Scenario& scenario);
Scenario withoutMark(Scenario scenario, const SearchMark& mark);

// Each opens a form and returns at once. Accepting it makes one edit.

/// A new mark starts from the selected cells.
void askForMark(MainWindow& window, const SearchMark& mark);
/// How many candidates, and the seed.
void askForSearchLimits(MainWindow& window);

} // namespace tickscope::ui
