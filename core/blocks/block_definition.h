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
    /// For each value, what it adds to the metadata. Empty if no state stores the property.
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
    /// The id under which its TE is saved. Empty unless it is a container.
    std::string teId;
};

/// The releases whose blocks the tables hold, in order: each game version, then 1.8.
inline constexpr std::array<std::string_view, 6> blockReleaseNames{"b1.7.3", "b1.8.1", "1.0.0", "1.1", "1.2.5", "1.8"};

/// The blocks that `release` has, from a table in the format of docs/blocks.md. Throws InputError naming the line.
std::vector<BlockDefinition> readBlockDefinitions(std::string_view table, std::string_view release);

} // namespace tickscope
