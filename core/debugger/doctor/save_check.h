#pragma once

#include "core/debugger/doctor/examination.h"
#include "core/storage/save_scan.h"

#include <set>

namespace tickscope {

/// What is wrong in one dimension.
struct Diagnosis {
    /// By kind and position, with the notes last.
    std::vector<SaveFinding> findings;
    /// Past the limit of one kind.
    std::size_t leftOut = 0;
    ScanReport scan;
    /// It has blocks that its version lacks.
    bool hasMods = false;
    /// All that have a finding, listed or not, and the regions whose files are flawed.
    std::set<ChunkPos> faultyChunks;
    std::map<RegionPos, RegionFlaw> flawedRegions;
};

/// Judges the chunks of one dimension by one version. A mod's block is never at fault, nor a TE over it. `alsoVisit`
/// sees each chunk that can be read, as for scanChunks.
Diagnosis checkDimension(const Save& save, const Dimension& dimension, SaveVersion version, ScanOptions options = {},
                         const std::function<void(const ChunkView&)>& alsoVisit = {});

/// Without the notes, and with each that a finding stands for.
std::uint64_t faultCountOf(const std::vector<SaveFinding>& findings);

SaveFinding findingOnRegion(const Dimension& dimension, RegionPos region, const RegionFlaw& flaw);

/// In a world with mods, makes a note of what only the plain game would trip over.
void allowForMods(SaveFinding& finding);

} // namespace tickscope
