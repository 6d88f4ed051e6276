#pragma once

#include "core/blocks/block_registry.h"
#include "core/blocks/block_traits.h"

namespace tickscope {

/// A block that a scenario defines.
struct CustomBlock {
    BlockDefinition definition;
    BlockTraits traits;
    /// 0xRRGGBB. Without one, the view picks a colour from the id.
    std::optional<std::uint32_t> colour;
};

/// A scenario's own blocks. They do not change once made, so copies of a scenario share them.
class CustomBlocks {
public:
    /// Ids from here up are kept for blocks that Tickscope adds itself.
    static constexpr int firstReservedId = 4000;
    /// Stored or not, in one block. Fire has 3,072 in 1.8.
    static constexpr std::size_t maxStates = 4096;
    static constexpr std::size_t maxBlocks = 256;
    /// In bytes, of a block, a property, a value or a TE.
    static constexpr std::size_t longestName = 64;

    /// Throws InputError, as `check` does and if an id or a name comes twice.
    explicit CustomBlocks(std::vector<CustomBlock> blocks);

    /// Throws InputError for more than 16 stored states, or for metadata that does not lead back to its state.
    static void check(const BlockDefinition& definition);
    /// Throws InputError if the version or Tickscope has a block with this id or name.
    static void checkIsFree(const BlockDefinition& definition, GameVersion version);

    std::span<const CustomBlock> blocks() const { return m_blocks; }
    const CustomBlock* find(BlockId id) const;
    const BlockRegistry& registry() const { return m_registry; }

private:
    std::vector<CustomBlock> m_blocks;
    BlockRegistry m_registry;
};

} // namespace tickscope
