#pragma once

#include "core/storage/save.h"

// A schematic's AddBlocks has the upper four bits of two ids in each byte, and editors differ on which comes first.
namespace tickscope {

inline int upperIdBits(std::string_view add, std::size_t index, NibbleOrder order) {
    return index / 2 < add.size() ? nibbleAt(add, order == NibbleOrder::McEdit ? index ^ 1 : index) : 0;
}

struct OrderFit {
    NibbleOrder order = NibbleOrder::WorldEdit;
    /// The other order fits as well, and gives other blocks.
    bool isGuess = false;
};

OrderFit nibbleOrderOf(nbt::Value schematic);

/// Our own addition to a schematic: the version that it was exported from.
inline constexpr std::string_view schematicGameTag = "TickscopeGame";

} // namespace tickscope
