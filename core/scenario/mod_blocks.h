#pragma once

#include "core/scenario/scenario.h"

#include <map>

// The blocks of a save that the running version lacks, and the user's word on what they are like.
namespace tickscope {

/// How many cells of the terrain have each such id, whether or not the scenario defines it.
std::map<BlockId, std::int64_t> modBlocksIn(const Scenario& scenario);

/// The traits of a block of the game, such as "glass", "torch" or "air", as a definition can hold them.
/// Throws InputError giving the nearest name.
BlockTraits traitsLike(std::string_view block);

/// Defines that id, or changes the traits of its definition. A new one takes any metadata, and has a TE if the terrain
/// stores one over it. Throws InputError if the id is taken in the scenario's version, or at the limit of definitions.
Scenario withModBlock(Scenario scenario, BlockId id, const BlockTraits& traits);

} // namespace tickscope
