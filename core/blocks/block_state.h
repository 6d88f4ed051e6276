#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/property.h"

#include <type_traits>

namespace tickscope {

class BlockType;
struct PropertyLayout;

/// A block type with a value for each of its properties. A registry holds one instance of each, so states are
/// handed round by reference and compared by identity.
///
/// Whatever takes a property's name or value throws InputError if the block has no such thing.
class BlockState {
public:
    BlockState(BlockState&&) = default;
    BlockState(const BlockState&) = delete;
    BlockState& operator=(const BlockState&) = delete;

    friend bool operator==(const BlockState& a, const BlockState& b) { return &a == &b; }

    const BlockType& type() const { return *m_type; }

    /// How the world stores this state. As in the game, what the metadata has no room for is dropped.
    Cell cell() const { return m_cell; }
    /// Whether cell() drops nothing. The occupied foot of a bed is a state, but not a stored one.
    bool isStored() const { return m_stored; }
    /// Whether the metadata holds this property in this state. The upper half of a 1.2.5 door holds no `facing`.
    bool stores(std::string_view property) const;

    std::string_view get(std::string_view property) const;
    const BlockState& with(std::string_view property, std::string_view value) const;

    /// Defined for Facing, int, bool and std::string_view.
    template <typename Value>
    Value get(PropertyKey<Value> key) const;
    template <typename Value>
    const BlockState& with(PropertyKey<Value> key, std::type_identity_t<Value> value) const;

    /// "furnace[facing=south]". Leaves out properties with one value, and unstored ones at their default.
    std::string text() const;

private:
    friend class BlockType;

    BlockState(const BlockType& type, std::size_t index);

    std::size_t valueIndex(std::size_t property) const;
    bool stores(const PropertyLayout& layout) const;

    const BlockType* m_type;
    /// Its place among the type's states: a number with one digit for each property.
    std::size_t m_index;
    Cell m_cell;
    bool m_stored = true;
};

} // namespace tickscope
