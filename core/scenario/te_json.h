#pragma once

#include "core/blocks/block_set.h"
#include "core/scenario/json_document.h"
#include "core/world/te_data.h"

namespace tickscope {

struct SlotContents {
    int slot = 0;
    ItemStack stack;
};

/// As the game reads them, a field that is left out is 0 or empty. Both throw InputError naming the path.
TeData readTe(JsonValue value, const BlockSet& blocks);
SlotContents readItem(JsonValue value);

/// On one line.
std::string teJson(const TeData& te);
std::string itemJson(const SlotContents& item);

} // namespace tickscope
