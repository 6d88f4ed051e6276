#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

/// Of its terrain, only the chunks that the run comes near. The others stay loaded, and keep only their TEs, entities
/// and scheduled ticks. The smaller scenario is run to check that it takes the same steps. If the monitor stops that,
/// all chunks stay. Throws InputError at the step limit.
/// The same goes for the runs of `variants`, which have the same terrain.
Scenario withOnlyNeededChunks(Scenario scenario, const Monitor& monitor = {}, std::span<const Scenario> variants = {});

/// Gives `part` back the chunks of `whole` that lie around these cells, which a reader is meant to look at.
Scenario withChunksAround(Scenario part, const Terrain& whole, std::span<const BlockPos> cells);

} // namespace tickscope
