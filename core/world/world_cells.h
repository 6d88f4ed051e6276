#pragma once

#include "core/world/world.h"

namespace tickscope {

/// Visits the position and cell of all but air in the loaded sections that touch the box, until `visit` returns false.
/// Returns whether it came to the end.
template <typename Visit>
bool forEachBlock(const World& world, const std::optional<BlockBox>& box, const Visit& visit) {
    for (const Chunk& chunk : world.chunks()) {
        for (BlockPos corner = chunk.pos.corner(); corner.y < Chunk::sectionCount * Section::size;
             corner.y += Section::size) {
            const bool isInBox = !box || overlaps(*box, {corner, corner + BlockPos{15, 15, 15}});
            const Section* section = isInBox ? world.loadedSection(corner) : nullptr;
            for (std::size_t index = 0; section != nullptr && index < Section::cellCount; ++index) {
                if (const Cell cell = section->cells[index];
                    cell != Cell{} && !visit(corner + Section::offsetAt(index), cell)) {
                    return false;
                }
            }
        }
    }
    return true;
}

/// Where the stored blocks of two worlds differ, by chunk and section.
std::vector<BlockPos> cellsThatDiffer(const World& a, const World& b, const std::optional<BlockBox>& box = {});

} // namespace tickscope
