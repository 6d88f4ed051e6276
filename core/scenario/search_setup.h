#pragma once

#include "core/blocks/game_version.h"
#include "core/game/action_variation.h"
#include "core/world/te_data.h"

// What a scenario marks for a search; see docs/search.md. An action carries its own marks.
namespace tickscope {

inline constexpr int defaultCandidates = 1'000'000;
inline constexpr int maxChoiceWeight = 1000;
/// That of a lava bucket.
inline constexpr int longestBurnTime = 20'000;

struct BlockChoice {
    Cell cell;
    /// Without one, a container gets its default TE.
    std::optional<TeData> te;
    /// A random search draws it so many times as often as a choice of weight 1.
    int weight = 1;

    friend bool operator==(const BlockChoice&, const BlockChoice&) = default;
};

/// Each cell of the box takes one of the choices, whatever the others take.
struct VariedCells {
    BlockBox box;
    std::vector<BlockChoice> choices;

    friend bool operator==(const VariedCells&, const VariedCells&) = default;
};

/// The furnace there is lit unless the time is 0.
struct VariedBurnTime {
    BlockPos pos;
    NumberRange ticks;

    friend bool operator==(const VariedBurnTime&, const VariedBurnTime&) = default;
};

struct SearchSetup {
    /// As parseGoal reads it. May be empty.
    std::string goal;
    bool survival = false;
    int seed = 0;
    /// A space of no more than this is searched whole; from a larger one, so many are drawn.
    int candidates = defaultCandidates;
    /// Empty for the scenario's own.
    std::vector<GameVersion> versions;
    /// Where two share a cell, the later one holds.
    std::vector<VariedCells> cells;
    std::vector<VariedBurnTime> burnTimes;

    friend bool operator==(const SearchSetup&, const SearchSetup&) = default;
};

} // namespace tickscope
