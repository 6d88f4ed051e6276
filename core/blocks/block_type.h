#pragma once

#include "core/blocks/block_definition.h"
#include "core/blocks/block_state.h"

#include <array>

namespace tickscope {

/// A kind of block in one version, which owns its states. Compared by identity.
class BlockType {
public:
    /// Throws InputError if two stored states would share their metadata, or if one would not fit it.
    explicit BlockType(BlockDefinition definition);
    BlockType(const BlockType&) = delete;
    BlockType& operator=(const BlockType&) = delete;

    friend bool operator==(const BlockType& a, const BlockType& b) { return &a == &b; }

    BlockId id() const { return m_definition.id; }
    const std::string& name() const { return m_definition.name; }
    /// The name as it reads in a sentence.
    const std::string& label() const { return m_definition.label; }

    /// The id under which its TE is saved. Empty unless it is a container.
    const std::string& teId() const { return m_definition.teId; }

    /// Its properties, by name. One whose other values come in a later version has a single value.
    std::span<const PropertyLayout> layouts() const { return m_definition.layouts; }
    const Property* findProperty(std::string_view name) const;

    /// Every combination of the properties' values, stored or not.
    std::span<const BlockState> states() const { return m_states; }
    const BlockState& defaultState() const { return *m_defaultState; }
    /// Null if this metadata is no state.
    const BlockState* stateOf(int meta) const { return m_stateByMeta.at(static_cast<std::size_t>(meta)); }

    /// Whether the game ever gives the block this metadata, if only in passing.
    bool isEverGiven(int meta) const { return m_given.test(static_cast<std::size_t>(meta)); }

private:
    friend class BlockState;

    /// Throws InputError naming the nearest property.
    std::size_t propertyIndex(std::string_view name) const;
    /// How far apart two states lie that differ by one value of this property.
    std::size_t stride(std::size_t property) const { return m_strides[property]; }

    BlockDefinition m_definition;
    std::vector<std::size_t> m_strides;
    std::vector<BlockState> m_states;
    const BlockState* m_defaultState = nullptr;
    std::array<const BlockState*, metaCount> m_stateByMeta{};
    MetaSet m_given;
};

} // namespace tickscope
