#pragma once

#include "core/blocks/block_set.h"

#include <bitset>

namespace tickscope {

/// A block with some of its properties.
struct BlockPattern {
    BlockId block = BlockId::Air;
    std::bitset<16> metas;
    /// As parseBlockPattern reads it.
    std::string text;

    bool accepts(Cell cell) const { return cell.id() == block && metas[static_cast<std::size_t>(cell.meta())]; }
    friend bool operator==(const BlockPattern&, const BlockPattern&) = default;
};

/// As parseBlock, but a property that the text leaves out may have any value. Throws InputError.
BlockPattern parseBlockPattern(std::string_view text, const BlockSet& blocks);

} // namespace tickscope
