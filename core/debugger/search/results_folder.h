#pragma once

#include "core/debugger/search/results.h"

#include <filesystem>

// A folder of results holds a scenario file for each hit and a summary for each run. Files are named by what they
// hold, so folders merge by copying.
namespace tickscope {

/// Below the folder.
std::filesystem::path fileOf(const HitGroup& group, const FoundHit& hit);

/// As a summary file holds it.
std::string resultsJson(const SearchResults& results);

// These throw InputError naming the file and the cause.

/// Also to learn before a long search that it can be done.
void makeResultsFolder(const std::filesystem::path& folder);
/// Those of one run, added to what an earlier run of the same search left there. The summary comes last, so it never
/// names a hit that is not there.
void writeResults(const std::filesystem::path& folder, SearchResults results);
/// All of the folder's summaries, merged.
SearchResults readResults(const std::filesystem::path& folder);

} // namespace tickscope
