#include "core/storage/add_blocks.h"

namespace tickscope {
namespace {

/// The wrong order gives half of a mod block's id to its neighbour, and so makes up ids that nothing else has.
std::size_t distinctIds(std::string_view ids, std::string_view add, NibbleOrder order) {
    std::bitset<blockIdCount> seen;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        seen.set(
            static_cast<std::size_t>(upperIdBits(add, index, order) << 8 | static_cast<unsigned char>(ids[index])));
    }
    return seen.count();
}

} // namespace

OrderFit nibbleOrderOf(nbt::Value schematic) {
    using enum NibbleOrder;
    const nbt::Members tags(schematic);
    const std::string_view ids = tags["Blocks"].bytes();
    const std::string_view add = tags["AddBlocks"].bytes();
    const bool isSymmetric = std::ranges::all_of(add, [](char byte) { return (byte & 15) == (byte >> 4 & 15); });
    if (isSymmetric || tags["WEOriginX"].exists() || tags["WEOffsetX"].exists() || tags[schematicGameTag].exists()) {
        return {WorldEdit};
    }
    // With an odd number of cells, half of the last byte is spare.
    for (const NibbleOrder order : {WorldEdit, McEdit}) {
        if (const NibbleOrder other = order == McEdit ? WorldEdit : McEdit;
            ids.size() % 2 == 1 && upperIdBits(add, ids.size(), other) != 0) {
            return {order};
        }
    }
    // With an even number, only WorldEdit's way adds a spare byte.
    if (ids.size() % 2 == 0 && add.size() > ids.size() / 2) {
        return {WorldEdit};
    }
    if (const auto rank = distinctIds(ids, add, WorldEdit) <=> distinctIds(ids, add, McEdit); std::is_neq(rank)) {
        return {std::is_lt(rank) ? WorldEdit : McEdit};
    }
    // Tickscope's own have scheduled ticks, and never MCEdit's biomes.
    return {tags["TileTicks"].exists() && !tags["Biomes"].exists() ? WorldEdit : McEdit, true};
}

} // namespace tickscope
