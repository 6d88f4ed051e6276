#pragma once

#include "core/blocks/block_set.h"
#include "core/debugger/search/survival.h"
#include "core/world/world.h"

namespace tickscope {

/// Whether a player whose feet are there stands firmly, and can click that cell.
Objection whyOutOfReach(const World& world, const BlockSet& blocks, BlockPos target, const Vec3& feet);

/// For an action that names no place: whether there is any from which it can be done.
Objection whyOutOfReach(const World& world, const BlockSet& blocks, BlockPos target);

} // namespace tickscope
