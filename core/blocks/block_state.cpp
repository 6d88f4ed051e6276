#include "core/blocks/block_state.h"

#include "core/blocks/block_type.h"
#include "core/support/input_error.h"

namespace tickscope {
namespace {

template <typename Value>
constexpr PropertyKind kindOfValue = std::is_same_v<Value, Facing> ? PropertyKind::Direction
                                     : std::is_same_v<Value, int>  ? PropertyKind::Integer
                                     : std::is_same_v<Value, bool> ? PropertyKind::Boolean
                                                                   : PropertyKind::Enum;

} // namespace

BlockState::BlockState(const BlockType& type, std::size_t index) : m_type(&type), m_index(index) {
    int meta = 0;
    for (std::size_t property = 0; property < type.layouts().size(); ++property) {
        const PropertyLayout& layout = type.layouts()[property];
        if (stores(layout)) {
            meta += layout.bits[valueIndex(property)];
        } else if (valueIndex(property) != layout.defaultValue) {
            m_stored = false;
        }
    }
    if (m_stored && meta >= static_cast<int>(metaCount)) {
        throw InputError(text() + " would be stored as " + std::to_string(meta) + ", but metadata ends at 15");
    }
    m_cell = Cell{type.id(), meta};
}

std::size_t BlockState::valueIndex(std::size_t property) const {
    return m_index / m_type->stride(property) % m_type->layouts()[property].property.values().size();
}

bool BlockState::stores(std::string_view property) const {
    return stores(m_type->layouts()[m_type->propertyIndex(property)]);
}

bool BlockState::stores(const PropertyLayout& layout) const {
    return !layout.bits.empty() && (!layout.storedWhen || get(layout.storedWhen->property) == layout.storedWhen->value);
}

std::string_view BlockState::get(std::string_view property) const {
    const std::size_t index = m_type->propertyIndex(property);
    return m_type->layouts()[index].property.values()[valueIndex(index)];
}

const BlockState& BlockState::with(std::string_view property, std::string_view value) const {
    const std::size_t index = m_type->propertyIndex(property);
    const std::size_t wanted = m_type->layouts()[index].property.indexOf(value);
    const std::size_t stride = m_type->stride(index);
    return m_type->states()[m_index - valueIndex(index) * stride + wanted * stride];
}

template <typename Value>
Value BlockState::get(PropertyKey<Value> key) const {
    const std::string_view value = get(key.name);
    if (m_type->findProperty(key.name)->kind() != kindOfValue<Value>) {
        throw InputError(m_type->name() + "'s " + std::string{key.name} + " is another kind of property");
    }
    if constexpr (std::is_same_v<Value, Facing>) {
        return allFacings[indexOfName("facing", value, facingNames)];
    } else if constexpr (std::is_same_v<Value, int>) {
        return static_cast<int>(parseInteger(value).value());
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value == "true";
    } else {
        return value;
    }
}

template <typename Value>
const BlockState& BlockState::with(PropertyKey<Value> key, std::type_identity_t<Value> value) const {
    if constexpr (std::is_same_v<Value, Facing>) {
        return with(key.name, nameOf(value));
    } else if constexpr (std::is_same_v<Value, int>) {
        return with(key.name, std::to_string(value));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return with(key.name, value ? "true" : "false");
    } else {
        return with(key.name, value);
    }
}

template Facing BlockState::get(PropertyKey<Facing>) const;
template int BlockState::get(PropertyKey<int>) const;
template bool BlockState::get(PropertyKey<bool>) const;
template std::string_view BlockState::get(PropertyKey<std::string_view>) const;
template const BlockState& BlockState::with(PropertyKey<Facing>, Facing) const;
template const BlockState& BlockState::with(PropertyKey<int>, int) const;
template const BlockState& BlockState::with(PropertyKey<bool>, bool) const;
template const BlockState& BlockState::with(PropertyKey<std::string_view>, std::string_view) const;

std::string BlockState::text() const {
    std::string list;
    for (std::size_t index = 0; index < m_type->layouts().size(); ++index) {
        const PropertyLayout& layout = m_type->layouts()[index];
        const Property& property = layout.property;
        if (property.values().size() > 1 && (stores(layout) || valueIndex(index) != layout.defaultValue)) {
            list += (list.empty() ? '[' : ',') + property.name() + '=' + property.values()[valueIndex(index)];
        }
    }
    return list.empty() ? m_type->name() : m_type->name() + list + ']';
}

} // namespace tickscope
