#pragma once

#include "core/blocks/items.h"
#include "core/world/te_data.h"

namespace tickscope {

/// From b1.8.1, the game leaves out the items that it does not know when it reads a TE.
/// Scenarios keep them, so that a visit to an older version loses nothing.
inline TeData withoutUnknownItems(TeData data, GameVersion version) {
    for (ItemStack& stack : slotsOf(data)) {
        if (stack.present && version >= GameVersion::Beta181 && !itemExists(stack.id, version)) {
            stack = {};
        }
    }
    return data;
}

} // namespace tickscope
