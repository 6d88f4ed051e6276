#pragma once

#include "core/storage/terrain.h"

namespace tickscope {

/// On top of the column of solid ground that is nearest to the middle of the terrain. Nothing if it has none.
std::optional<BlockPos> standingPlace(const Terrain& terrain);

/// A server puts new players anywhere within 10 blocks of the spawn point. Unless the terrain has safe ground all
/// around its standing place, this adds a floor of stone beside it, and returns the place in the middle of that.
/// The chunks that it changes lose their light.
std::optional<BlockPos> addSpawnGround(Terrain& terrain);

/// The ores, lakes and trees of each chunk that the game makes reach 8 blocks into its neighbours. Empty chunks all
/// around keep them out of a build.
void addEmptyRing(Terrain& terrain);

} // namespace tickscope
