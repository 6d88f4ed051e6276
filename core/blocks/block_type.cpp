#include "core/blocks/block_type.h"

#include "core/support/input_error.h"

#include <algorithm>

namespace tickscope {
namespace {

std::string_view nameInLayout(const PropertyLayout& layout) {
    return layout.property.name();
}

} // namespace

BlockType::BlockType(BlockDefinition definition) : m_definition(std::move(definition)) {
    std::ranges::sort(m_definition.layouts, {}, nameInLayout);
    std::size_t count = 1;
    std::size_t defaultIndex = 0;
    for (const PropertyLayout& layout : layouts()) {
        m_strides.push_back(count);
        defaultIndex += layout.defaultValue * count;
        count *= layout.property.values().size();
    }
    m_states.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        m_states.push_back(BlockState{*this, index});
    }
    m_defaultState = &m_states[defaultIndex];

    for (const BlockState& state : m_states) {
        if (!state.isStored()) {
            continue;
        }
        const auto meta = static_cast<std::size_t>(state.cell().meta());
        if (m_stateByMeta[meta] != nullptr) {
            throw InputError(m_stateByMeta[meta]->text() + " and " + state.text() + " are both stored as " +
                             toString(state.cell()));
        }
        m_stateByMeta[meta] = &state;
        m_given.set(meta);
    }
    // The setter that takes only an id gives any block 0.
    m_given = ((m_given & ~m_definition.neverGiven) | m_definition.alsoGiven).set(0);
}

const Property* BlockType::findProperty(std::string_view name) const {
    const auto found = std::ranges::find(layouts(), name, nameInLayout);
    return found == layouts().end() ? nullptr : &found->property;
}

std::size_t BlockType::propertyIndex(std::string_view name) const {
    const auto found = std::ranges::find(layouts(), name, nameInLayout);
    if (found != layouts().end()) {
        return static_cast<std::size_t>(found - layouts().begin());
    }
    std::vector<std::string_view> names(layouts().size());
    std::ranges::transform(layouts(), names.begin(), nameInLayout);
    throw InputError(unknownNameMessage(this->name() + " property", name, names) +
                     (names.empty() ? "; it has none" : ""));
}

} // namespace tickscope
