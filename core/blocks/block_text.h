#pragma once

#include "core/blocks/block_set.h"

#include <string>
#include <string_view>

namespace tickscope {

/// Reads "61", "61:3", "furnace", "furnace:3" or "minecraft:furnace[facing=south]", in any letter case.
/// Throws InputError for an unknown name, property or value (giving the nearest valid one), and for a block that
/// the set lacks (naming it and the first version that has it).
Cell parseBlock(std::string_view text, const BlockSet& blocks);

/// As parseBlock, but keeps the properties that the metadata has no room for. Null if the metadata is no state.
const BlockState* parseBlockState(std::string_view text, const BlockSet& blocks);

/// "furnace[facing=south]", or "furnace:0" where the metadata is no state. parseBlock gives the same cell back.
std::string blockText(Cell cell, const BlockSet& blocks);

/// The block's name in 1.8, such as "lit_furnace"; its number if no version up to 1.2.5 has it.
/// BlockSet::nameOf also knows later and user-defined blocks.
std::string blockName(BlockId id);

/// The name as it reads in a sentence: "lit furnace", "moving block", "redstone wire".
std::string blockLabel(BlockId id);

/// What else players call it, such as "repeater".
std::vector<std::string_view> nicknamesOf(BlockId id);

} // namespace tickscope
