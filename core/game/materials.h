#pragma once

#include "core/blocks/cell.h"
#include "core/game/version_rules.h"

namespace tickscope {

/// The materials that rules tell apart, numbered as the instrument of a note block that stands on them.
enum class Material : std::uint8_t { Other, Stone, Sand, Glass, Wood };

Material materialOf(BlockId block, const VersionRules& rules);

bool isStairs(BlockId block);

/// Whether entities collide with it.
bool hasCollisionBox(BlockId block);

} // namespace tickscope
