#pragma once

#include "core/blocks/block_type.h"

#include <deque>

namespace tickscope {

/// A fixed set of block types, with their states.
class BlockRegistry {
public:
    /// The game's own blocks. Each version's registry is built when it is first asked for.
    static const BlockRegistry& of(GameVersion version);

    /// Throws InputError if an id or a name comes twice.
    explicit BlockRegistry(std::vector<BlockDefinition> definitions);
    BlockRegistry(const BlockRegistry&) = delete;
    BlockRegistry& operator=(const BlockRegistry&) = delete;

    /// In the order of their definitions, which for the game's blocks is by id.
    const std::deque<BlockType>& types() const { return m_types; }

    /// Null if there is no such block. The name is exact: lower case, without "minecraft:".
    const BlockType* find(std::string_view name) const;
    const BlockType* find(BlockId id) const;
    /// Null if there is no such block, or if the metadata is no state.
    const BlockState* stateOf(Cell cell) const;

    /// Whether the game ever makes this cell, if only in passing. False for a block that it lacks.
    bool isEverGiven(Cell cell) const;

private:
    std::deque<BlockType> m_types;
    std::vector<const BlockType*> m_typeById;
};

} // namespace tickscope
