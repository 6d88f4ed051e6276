#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"
#include "core/blocks/property.h"

#include <bitset>

namespace tickscope {

inline constexpr std::size_t metaCount = 16;
using MetaSet = std::bitset<metaCount>;

/// A property, and how the metadata holds it.
struct PropertyLayout {
    struct Condition {
        std::string property;
        std::string value;
    };

    Property property;
    /// For each value, the metadata bits that it sets.
    std::vector<int> bits;
    std::size_t defaultValue = 0;
    /// Set if only some states store the property, as only a bed's head stores `occupied`.
    std::optional<Condition> storedWhen;
};

/// All that it takes to make a BlockType.
struct BlockDefinition {
    BlockId id = BlockId::Air;
    std::string name;
    std::string label;
    std::vector<PropertyLayout> layouts;
    /// Metadata that is no state but that the game gives the block all the same.
    MetaSet alsoGiven;
    /// States that the game understands but never makes.
    MetaSet neverGiven;
};

/// The blocks that `version` has, from a table in the format of docs/blocks.md. Throws InputError naming the line.
std::vector<BlockDefinition> readBlockDefinitions(std::string_view table, GameVersion version);

} // namespace tickscope
