#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"

#include <string>
#include <string_view>

namespace tickscope {

/// Reads "61", "61:3", "furnace", "furnace:3" or "minecraft:furnace[facing=south]", in any letter case.
/// Throws InputError for an unknown name, property or value (giving the nearest valid one), and for a block that
/// `version` lacks (naming it and the first version that has it).
Cell parseBlock(std::string_view text, GameVersion version);

/// "furnace[facing=south]", or "furnace:0" where the metadata is no state. parseBlock gives the same cell back.
std::string blockText(Cell cell, GameVersion version);

/// The block's name in 1.8, such as "lit_furnace"; its number if no version has it.
std::string blockName(BlockId id);

/// The name as it reads in a sentence: "lit furnace", "moving block", "redstone wire".
std::string blockLabel(BlockId id);

} // namespace tickscope
