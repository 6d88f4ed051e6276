#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"
#include "core/nbt/value.h"
#include "core/support/files.h"

#include <optional>
#include <vector>

namespace tickscope {

inline constexpr std::size_t maxChunkBytes = 16 * mebibyte;
/// Of TEs, and of entities: twice as many as a chunk has cells.
inline constexpr std::size_t maxListedInChunk = 131'072;

inline int nibbleAt(std::string_view nibbles, std::size_t index) {
    return static_cast<unsigned char>(nibbles[index / 2]) >> (index % 2 * 4) & 15;
}

/// One Anvil section, or the whole of a McRegion chunk.
struct BlockArrays {
    std::string_view ids;
    /// The ids' upper four bits. May be empty.
    std::string_view add;
    std::string_view meta;
    /// Either may be empty.
    std::string_view sky;
    std::string_view blockLight;
    int baseY = 0;

    Cell at(std::size_t index) const {
        const int id = static_cast<unsigned char>(ids[index]) | (add.empty() ? 0 : nibbleAt(add, index) << 8);
        return Cell{static_cast<BlockId>(id), nibbleAt(meta, index)};
    }

    /// McRegion runs up each column; Anvil runs along each layer.
    bool isColumns() const { return ids.size() > 4096; }

    /// With x and z counted from the chunk's corner.
    BlockPos posOf(std::size_t index) const {
        const auto bits = static_cast<int>(index);
        return isColumns() ? BlockPos{bits >> 11, bits & 127, bits >> 7 & 15}
                           : BlockPos{bits & 15, baseY + (bits >> 8), bits >> 4 & 15};
    }

    std::size_t indexOf(BlockPos pos) const {
        return static_cast<std::size_t>(isColumns() ? (pos.x & 15) << 11 | (pos.z & 15) << 7 | pos.y
                                                    : (pos.y & 15) << 8 | (pos.z & 15) << 4 | (pos.x & 15));
    }
};

/// A chunk of either format, read in place. It holds for as long as its bytes do.
class ChunkView {
public:
    /// `pos` is where the region file has it. Throws InputError naming the damage, or UnsupportedFormat.
    ChunkView(nbt::Parsed parsed, ChunkPos pos);
    ChunkView(std::string_view nbt, ChunkPos pos) : ChunkView(parse(nbt), pos) {}
    static nbt::Parsed parse(std::string_view nbt) { return nbt::parseAround(nbt, "Level"); }

    ChunkPos pos() const { return m_pos; }
    /// Where its own tags say that it is. The game goes by those.
    ChunkPos storedPos() const { return m_storedPos; }
    nbt::Value level() const { return m_level; }
    const nbt::Members& tags() const { return m_tags; }
    nbt::Value tes() const { return m_tes; }
    nbt::Value entities() const { return m_entities; }
    nbt::Value ticks() const { return m_ticks; }
    /// From the bottom up.
    const std::vector<BlockArrays>& arrays() const { return m_arrays; }
    /// Damage that loses no blocks. Empty if there is none.
    const std::string& flaw() const { return m_flaw; }

    bool contains(BlockPos pos) const { return ChunkPos::containing(pos) == m_pos && pos.y >= 0 && pos.y < 256; }
    /// Null where nothing is stored.
    const BlockArrays* arraysAt(int y) const;
    Cell cellAt(BlockPos pos) const;
    /// What takes a position of a misplaced chunk's TE, entity or tick to where the chunk lies. Otherwise 0,0,0.
    BlockPos shiftFor(BlockPos stored) const;

private:
    BlockArrays readArrays(const nbt::Members& owner, std::size_t cells);
    void readSection(nbt::Value compound);

    ChunkPos m_pos;
    ChunkPos m_storedPos;
    nbt::Value m_level;
    nbt::Members m_tags;
    nbt::Value m_tes;
    nbt::Value m_entities;
    nbt::Value m_ticks;
    std::vector<BlockArrays> m_arrays;
    std::string m_flaw;
};

/// Of a TE or a scheduled tick, as an nbt::Value or nbt::Members.
template <typename Tags>
BlockPos storedPosOf(const Tags& compound) {
    return {compound["x"].integer(), compound["y"].integer(), compound["z"].integer()};
}

/// From one chunk's corner to another's, for a position in the first. Otherwise 0,0,0.
BlockPos shiftBetween(ChunkPos from, ChunkPos to, BlockPos pos);

/// The cell that an entity is in or hangs in, or the nearest within the game's edge.
BlockPos cellOfPosList(nbt::Value pos);
inline BlockPos entityPosOf(nbt::Value entity) {
    return cellOfPosList(entity["Pos"]);
}

} // namespace tickscope
