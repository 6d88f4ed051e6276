#pragma once

#include "core/scenario/scenario.h"
#include "core/storage/terrain.h"

namespace tickscope {

/// Writes a whole copy of the save that the scenario's terrain came from, with each chunk that the scenario or its run
/// has changed as `now` has it. Returns how many those are. Throws InputError naming the file and the cause.
std::size_t writeEditedWorld(const Save& save, const Scenario& scenario, const Terrain& now,
                             const std::filesystem::path& folder, const Monitor& monitor);

} // namespace tickscope
