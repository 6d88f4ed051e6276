#pragma once

#include "core/storage/chunk_view.h"
#include "core/storage/save_version.h"
#include "core/world/te_data.h"

namespace tickscope {

/// The fields that the rules work with. A type that they do not know becomes a ForeignData.
TeData teFromNbt(nbt::Value te, SaveVersion version);

/// As the game saves it. `original` is what the save had at that position, or nothing. If that is a TE of the same
/// type, whatever else it holds is kept, such as an item's enchantments.
nbt::Compound teToNbt(const TeData& data, BlockPos pos, nbt::Value original, SaveVersion version);

ItemStack stackFromNbt(nbt::Value item);
std::vector<ItemStack> stacksFromNbt(nbt::Value items, std::size_t slotCount);
/// A stack keeps the further tags of an original that is the same item in the same slot.
nbt::Compound stackToNbt(const ItemStack& stack, nbt::Value original);
std::vector<nbt::Compound> stacksToNbt(const std::vector<ItemStack>& stacks, nbt::Value originalItems);

/// A stack's id, which 1.8 saves as a name. Nothing for a name that we do not know.
std::optional<int> itemIdOf(nbt::Value stack);

/// What a line of a sign reads, which 1.8 saves as JSON. Any other text comes back as it is.
std::string plainSignText(const std::string& stored);

} // namespace tickscope
