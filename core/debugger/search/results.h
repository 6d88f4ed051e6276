#pragma once

#include "core/debugger/search/cause.h"
#include "core/scenario/scenario.h"

#include <set>

namespace tickscope {

/// The K-th of N equal parts of a search.
struct Shard {
    int index = 1;
    int count = 1;

    friend bool operator==(Shard, Shard) = default;
};

/// Reads "K/N". Throws InputError.
Shard parseShard(std::string_view text);

using Versions = std::set<GameVersion>;

/// "b1.7.3, b1.8.1", or "every version".
std::string toString(const Versions& versions);

struct FoundHit {
    /// The first candidate that shrank to it.
    std::int64_t candidate = 0;
    /// Minimised.
    Scenario scenario;
    /// Those in which that very scenario reaches the goal.
    Versions versions;
    /// Within the folder, if it was read from one. Another release may have named it otherwise than we would.
    std::filesystem::path file;

    friend bool operator==(const FoundHit& a, const FoundHit& b) {
        return std::tie(a.candidate, a.scenario, a.versions) == std::tie(b.candidate, b.scenario, b.versions);
    }
};

struct HitGroup {
    Cause cause;
    /// How many candidates had this cause. Only the first few become `hits`.
    std::int64_t count = 0;
    /// Those in which some candidate or hit of the group reaches the goal.
    Versions versions;
    /// The smallest first.
    std::vector<FoundHit> hits;

    friend bool operator==(const HitGroup&, const HitGroup&) = default;
};

/// What one run of a search has looked at.
struct SearchPart {
    /// Tells this search from those of another scenario, goal or seed.
    std::string search;
    Shard shard;
    std::string goal;
    /// See SearchSpace::sizeText.
    std::string space;
    bool isExhaustive = false;
    std::int64_t planned = 0;
    /// Fewer if it was stopped.
    std::int64_t tried = 0;
    /// Candidates that showed the goal but are no hits.
    std::int64_t unmodelled = 0;
    std::int64_t notSurvival = 0;
    /// To the first of the latter.
    std::string objection;

    friend bool operator==(const SearchPart&, const SearchPart&) = default;
};

struct SearchResults {
    /// One, unless several have been merged.
    std::vector<SearchPart> parts;
    /// In the order of their causes.
    std::vector<HitGroup> groups;

    /// Adds a group, or adds it to the one that has its cause. A scenario that is there already is not added again.
    void add(HitGroup group);
    std::int64_t hitCount() const;

    friend bool operator==(const SearchResults&, const SearchResults&) = default;
};

/// A sentence on what was searched and found, and one for each thing that was left out or is missing.
std::vector<std::string> summaryOf(const SearchResults& results);

/// A short name made from all of the text.
std::string fingerprintOf(std::string_view text);

} // namespace tickscope
