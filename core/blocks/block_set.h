#pragma once

#include "core/blocks/block_traits.h"

#include <memory>
#include <optional>
#include <vector>

namespace tickscope {

class BlockRegistry;
class BlockState;
class BlockType;
class CustomBlocks;

/// The blocks that a world is made of: those of a game version or of 1.8, which Tickscope reads but does not run,
/// and any that a scenario defines. Cheap to copy. Types and states are declared in block_type.h.
class BlockSet {
public:
    BlockSet(GameVersion version = GameVersion::Beta173, std::shared_ptr<const CustomBlocks> custom = {});
    static BlockSet release18();
    /// A game version's name, or "1.8". Throws InputError.
    static BlockSet named(std::string_view release);

    /// "b1.7.3" or "1.8"
    std::string_view name() const;
    /// None for 1.8.
    std::optional<GameVersion> version() const { return m_version; }
    /// Null if there are none.
    const CustomBlocks* custom() const { return m_custom.get(); }

    /// The game's by id, then the user-defined ones.
    std::vector<const BlockType*> types() const;
    /// Null if there is no such block. The name is exact: lower case, without "minecraft:".
    const BlockType* find(std::string_view name) const;
    const BlockType* find(BlockId id) const;
    /// Null if there is no such block, or if the metadata is no state.
    const BlockState* stateOf(Cell cell) const;
    /// Whether the game ever leaves this cell behind. False for a block that the set lacks.
    bool isEverGiven(Cell cell) const;
    /// Whether an earlier version did, so that a world which has been played for long may have it.
    bool wasOnceGiven(Cell cell) const;

    /// `exists` is false for a block that the set lacks, such as a mod's.
    const BlockTraits& traits(BlockId id) const { return (*m_traits)[id].exists ? (*m_traits)[id] : customTraits(id); }
    /// The id under which a container's TE is saved, such as "Trap"; otherwise empty.
    std::string_view teId(BlockId id) const;
    /// "lit_furnace" and "lit furnace"; "200" and "block 200" for a block that the set lacks.
    std::string nameOf(BlockId id) const;
    std::string labelOf(BlockId id) const;
    /// "gold block (41:0)"
    std::string labelOf(Cell cell) const { return labelOf(cell.id()) + " (" + toString(cell) + ')'; }

    friend bool operator==(const BlockSet&, const BlockSet&) = default;

private:
    const BlockRegistry& gameBlocks() const;
    const BlockTraits& customTraits(BlockId id) const;

    std::optional<GameVersion> m_version;
    const BlockTraitTable* m_traits;
    std::shared_ptr<const CustomBlocks> m_custom;
};

} // namespace tickscope
