#pragma once

#include "core/debugger/search/results.h"

#include <functional>

namespace tickscope {

struct SearchProgress {
    enum class Stage : std::uint8_t { Searching, Minimising };

    Stage stage = Stage::Searching;
    /// Candidates, and then hits to minimise.
    std::int64_t done = 0;
    std::int64_t total = 0;
    std::int64_t hits = 0;
    std::int64_t causes = 0;
};

/// "12,000 of 1,000,000 candidates, 3 hits"
std::string toString(const SearchProgress& progress);

struct SearchOptions {
    Shard shard;
    /// 0 for one on each core. The results do not depend on it.
    int threads = 0;
    /// So many candidates of each cause are minimised and kept: those with the lowest numbers.
    int hitsPerCause = 5;
    /// Called on the calling thread about thirty times a second. False ends that stage: what has been found is then
    /// minimised, or kept as far as it has shrunk.
    std::function<bool(const SearchProgress&)> monitor;
};

/// Throws InputError for a goal or a mark that cannot be searched.
void checkSearch(const Scenario& marked);

/// Searches what the scenario marks, for the goal that it names; see docs/search.md. Throws as checkSearch does.
SearchResults search(const Scenario& marked, const SearchOptions& options = {});

} // namespace tickscope
