#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/json_document.h"
#include "core/world/te_data.h"

namespace tickscope {

struct SlotContents {
    int slot = 0;
    ItemStack stack;
};

// As the game reads them, a field that is left out is 0 or empty; but an item's count is 1.
// All throw InputError naming the path.
TeData readTe(JsonValue value, const BlockSet& blocks);
ItemStack readStack(const JsonObject& item);
SlotContents readItem(JsonValue value);
/// Into the slots that `stacks` has. `holder` names their owner in a message.
void readStacks(JsonValue list, std::string_view holder, std::vector<ItemStack>& stacks);

// Each on one line.
std::string teJson(const TeData& te);
std::string stackJson(const ItemStack& stack);
std::string itemJson(const SlotContents& item);
std::string stacksJson(const std::vector<ItemStack>& stacks);

} // namespace tickscope
