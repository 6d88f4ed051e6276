#pragma once

#include "core/blocks/position.h"
#include "core/storage/compression.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <optional>

namespace tickscope {

/// A square of 32 by 32 chunks.
struct RegionPos {
    static constexpr int size = 32;

    int x = 0;
    int z = 0;

    static constexpr RegionPos containing(ChunkPos pos) { return {pos.x >> 5, pos.z >> 5}; }
    constexpr ChunkPos corner() const { return {x * size, z * size}; }
    constexpr ChunkPos chunkAt(int slot) const { return {x * size + slot % size, z * size + slot / size}; }
    /// Whether any of it lies within the game's edge.
    constexpr bool isInWorld() const { return x >= -62'500 && x < 62'500 && z >= -62'500 && z < 62'500; }
    friend constexpr auto operator<=>(const RegionPos&, const RegionPos&) = default;
};

/// "r.-1.0.mca", for the suffix ".mca".
std::string regionFileName(RegionPos region, std::string_view suffix);
/// Nothing if the name is not such a one.
std::optional<RegionPos> regionOfFileName(const std::filesystem::path& file);

/// Reads a region file, and takes no lock on it.
class RegionFile {
public:
    static constexpr int slotCount = RegionPos::size * RegionPos::size;
    static constexpr std::size_t sectorBytes = 4096;

    /// What a short file lacks of its table counts as empty. Throws InputError if it cannot be opened.
    explicit RegionFile(const std::filesystem::path& path);

    /// Only a chunk's place within its region counts.
    bool has(ChunkPos pos) const;
    /// The NBT of a chunk that it has, in the inflater's buffer. Throws InputError naming the damage.
    std::string_view read(ChunkPos pos, Inflater& inflater);

private:
    std::uint64_t entryOf(ChunkPos pos) const;
    /// Shorter where the file ends.
    std::string_view readBytes(std::uint64_t offset, std::size_t count);

    std::ifstream m_file;
    std::string m_table;
    std::string m_buffer;
};

/// The bytes of a region file, from the NBT of its chunks. Throws InputError for a chunk too large for the format.
std::string regionFileBytes(const std::map<ChunkPos, std::string>& chunks);

} // namespace tickscope
