#include "core/blocks/block_rotation.h"

#include "core/blocks/block_type.h"

#include <algorithm>

namespace tickscope {
namespace {

constexpr int signRotations = 16;

std::string_view turnedWord(std::string_view word) {
    for (const Facing facing : horizontalFacings) {
        if (word == nameOf(facing)) {
            return nameOf(rotated(facing, Axis::Y));
        }
    }
    return word == "x" ? "z" : word == "z" ? "x" : word;
}

/// Values spell out their directions, though not in one order: "south_east" turns into "south_west".
std::string_view turnedValue(const Property& property, std::string_view value) {
    auto words = split(value, '_');
    std::ranges::transform(words, words.begin(), turnedWord);
    const auto turned = std::ranges::find_if(property.values(), [&](std::string_view candidate) {
        return std::ranges::is_permutation(split(candidate, '_'), words);
    });
    return turned == property.values().end() ? value : *turned;
}

const Property* orientationOf(const BlockType& type) {
    for (const std::string_view name : {"facing", "rotation", "shape"}) {
        if (const Property* property = type.findProperty(name)) {
            return property;
        }
    }
    return nullptr;
}

} // namespace

Cell turnedClockwise(Cell cell, const BlockSet& blocks) {
    const BlockState* const before = blocks.stateOf(cell);
    if (before == nullptr) {
        return cell;
    }
    const BlockState* after = before;
    for (const PropertyLayout& layout : before->type().layouts()) {
        const std::string_view name = layout.property.name();
        if (name == property::rotation.name) {
            const int turned = (before->get(property::rotation) + signRotations / 4) % signRotations;
            after = &after->with(property::rotation, turned);
        } else {
            // A vine has a property for each side, so names turn as well as values.
            after = &after->with(turnedWord(name), turnedValue(layout.property, before->get(name)));
        }
    }
    return after->cell();
}

Cell withNextFacing(Cell cell, const BlockSet& blocks) {
    const BlockType* const type = blocks.find(cell.id());
    const Property* const orientation = type != nullptr ? orientationOf(*type) : nullptr;
    if (orientation == nullptr) {
        return turnedClockwise(cell, blocks);
    }
    const BlockState* const state = type->stateOf(cell.meta());
    if (state == nullptr) {
        return type->defaultState().cell();
    }
    const auto values = orientation->values();
    if (orientation->kind() == PropertyKind::Direction && values.size() == horizontalFacings.size()) {
        return turnedClockwise(cell, blocks);
    }
    const std::size_t next = (orientation->indexOf(state->get(orientation->name())) + 1) % values.size();
    return state->with(orientation->name(), values[next]).cell();
}

} // namespace tickscope
