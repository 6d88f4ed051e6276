#pragma once

#include "core/light/light_section.h"
#include "core/storage/save.h"
#include "core/world/chunk.h"

namespace tickscope {

/// For an array that is still zero there.
inline void putNibble(std::span<char> nibbles, std::size_t index, int value) {
    nibbles[index / 2] = static_cast<char>(nibbles[index / 2] | value << (index % 2 * 4));
}

/// All that a save holds of one chunk. Copies share their sections.
struct StoredChunk {
    ChunkPos pos;
    Chunk::Sections sections;
    /// Null where none is stored: in all of a schematic, and where an Anvil chunk has no section.
    ChunkLight light;
    std::vector<nbt::Compound> tes;
    std::vector<nbt::Compound> entities;
    std::vector<SavedChunk::Tick> ticks;
    /// The other tags of its Level, such as Biomes.
    nbt::Compound rest;

    Cell cellAt(BlockPos at) const;
    /// `at.y` must be within 0 to 255.
    void setCell(BlockPos at, Cell cell);
    /// The one that the game keeps, which is the last. Null if there is none.
    const nbt::Compound* teAt(BlockPos at) const;
};

/// For each column, the lowest cell that the sky reaches undimmed.
std::vector<int> heightsOf(const StoredChunk& chunk, const BlockSet& blocks);

/// Leaves out scheduled ticks that lie outside the world. What a misplaced chunk lists moves along to its place.
StoredChunk unpackChunk(const ChunkView& view);

/// As a region file holds it before compression, with a height map by that version's blocks.
/// Throws InputError for a block that McRegion has no room for.
std::string chunkNbt(const StoredChunk& chunk, SaveFormat format,
                     SaveVersion version = SaveVersion::of(LaterGame::Release18));

std::vector<nbt::Compound> tickCompounds(const std::vector<SavedChunk::Tick>& ticks, BlockPos offset = {});
nbt::Compound movedTe(nbt::Value te, BlockPos offset);
nbt::Compound movedEntity(nbt::Value entity, BlockPos offset);

} // namespace tickscope
