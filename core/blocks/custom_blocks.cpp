#include "core/blocks/custom_blocks.h"

#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>

namespace tickscope {
namespace {

std::vector<BlockDefinition> checkedDefinitions(std::span<const CustomBlock> blocks) {
    std::vector<BlockDefinition> definitions;
    for (const CustomBlock& block : blocks) {
        CustomBlocks::check(block.definition);
        definitions.push_back(block.definition);
    }
    return definitions;
}

void checkCondition(const BlockDefinition& definition, const PropertyLayout& layout) {
    const auto [name, value] = *layout.storedWhen;
    const auto other = std::ranges::find(definition.layouts, name, [](auto& each) { return each.property.name(); });
    if (other == definition.layouts.end() || other->storedWhen || other->bits.empty()) {
        throw InputError(fmt::format("whether {} is stored must depend on a property that is always stored, not on {}",
                                     layout.property.name(), name));
    }
    other->property.indexOf(value);
}

/// Counted before any state is made, since a state that does not fit the metadata cannot be.
std::size_t storedStateCount(const BlockDefinition& definition) {
    std::size_t count = 1;
    for (const PropertyLayout& layout : definition.layouts) {
        if (layout.storedWhen || layout.bits.empty()) {
            continue;
        }
        std::size_t overValues = 0;
        for (const std::string& value : layout.property.values()) {
            std::size_t withValue = 1;
            for (const PropertyLayout& other : definition.layouts) {
                if (other.storedWhen && !other.bits.empty() && other.storedWhen->property == layout.property.name() &&
                    other.storedWhen->value == value) {
                    withValue *= other.property.values().size();
                }
            }
            overValues += withValue;
        }
        count *= overValues;
    }
    return count;
}

} // namespace

CustomBlocks::CustomBlocks(std::vector<CustomBlock> blocks)
    : m_blocks(std::move(blocks)), m_registry(checkedDefinitions(m_blocks)) {
    for (CustomBlock& block : m_blocks) {
        block.traits.exists = true;
        block.traits.container = !block.definition.teId.empty();
    }
}

void CustomBlocks::check(const BlockDefinition& definition) {
    std::size_t states = 1;
    for (const PropertyLayout& layout : definition.layouts) {
        states *= layout.property.values().size();
        if (states > maxStates) {
            throw InputError(fmt::format("{} has more states than the limit of {}, stored or not", definition.name,
                                         groupedDigits(maxStates)));
        }
        if (layout.storedWhen) {
            checkCondition(definition, layout);
        }
    }
    if (const std::size_t stored = storedStateCount(definition); stored > metaCount) {
        throw InputError(
            fmt::format("{} has {} stored states, but four bits of metadata hold only 16", definition.name, stored));
    }
    try {
        const BlockType type{definition};
    } catch (const InputError& error) {
        throw InputError(fmt::format("the metadata does not round-trip: {}", error.what()));
    }
}

void CustomBlocks::checkIsFree(const BlockDefinition& definition, GameVersion version) {
    const BlockRegistry& game = BlockRegistry::of(version);
    const int id = numberOf(definition.id);
    if (id >= firstReservedId) {
        throw InputError(fmt::format("id {} is taken: Tickscope keeps those from {} up", id, firstReservedId));
    }
    if (const BlockType* owner = game.find(definition.id)) {
        throw InputError(fmt::format("id {} is taken by {} in {}", id, owner->name(), nameOf(version)));
    }
    if (const BlockType* owner = game.find(definition.name)) {
        throw InputError(fmt::format("the name {} is taken by block {} in {}", definition.name, numberOf(owner->id()),
                                     nameOf(version)));
    }
}

const CustomBlock* CustomBlocks::find(BlockId id) const {
    const auto found = std::ranges::find(m_blocks, id, [](const CustomBlock& block) { return block.definition.id; });
    return found == m_blocks.end() ? nullptr : &*found;
}

} // namespace tickscope
