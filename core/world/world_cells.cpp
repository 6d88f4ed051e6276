#include "core/world/world_cells.h"

namespace tickscope {

std::vector<BlockPos> cellsThatDiffer(const World& a, const World& b, const std::optional<BlockBox>& box) {
    static const Section air{};
    static const Chunk::Sections none{};
    std::vector<BlockPos> cells;
    const auto compare = [&](ChunkPos chunk, const Chunk::Sections& own, const Chunk::Sections& other) {
        for (std::size_t level = 0; level < own.size(); ++level) {
            const Section& first = own[level] ? *own[level] : air;
            const Section& second = other[level] ? *other[level] : air;
            // Copies share each section until one writes to it.
            if (&first == &second || first.cells == second.cells) {
                continue;
            }
            const BlockPos corner = chunk.corner() + BlockPos{0, static_cast<int>(level) * Section::size, 0};
            for (std::size_t index = 0; index < Section::cellCount; ++index) {
                if (const BlockPos pos = corner + Section::offsetAt(index);
                    first.cells[index] != second.cells[index] && (!box || box->contains(pos))) {
                    cells.push_back(pos);
                }
            }
        }
    };
    for (const Chunk& chunk : a.chunks()) {
        const Chunk* other = b.findChunk(chunk.pos);
        compare(chunk.pos, chunk.sections, other != nullptr ? other->sections : none);
    }
    for (const Chunk& chunk : b.chunks()) {
        if (a.findChunk(chunk.pos) == nullptr) {
            compare(chunk.pos, chunk.sections, none);
        }
    }
    return cells;
}

} // namespace tickscope
