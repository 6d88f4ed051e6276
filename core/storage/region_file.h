#pragma once

#include "core/blocks/position.h"
#include "core/storage/compression.h"
#include "core/storage/files/file_tree.h"
#include "core/support/input_error.h"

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
    static constexpr std::size_t slotOf(ChunkPos pos) {
        return static_cast<std::size_t>((pos.z & 31) << 5 | (pos.x & 31));
    }
    /// Whether any of it lies within the game's edge.
    constexpr bool isInWorld() const { return x >= -62'500 && x < 62'500 && z >= -62'500 && z < 62'500; }
    friend constexpr auto operator<=>(const RegionPos&, const RegionPos&) = default;
};

/// "r.-1.0.mca", for the suffix ".mca".
std::string regionFileName(RegionPos region, std::string_view suffix);
/// Nothing if the name is not such a one.
std::optional<RegionPos> regionOfFileName(const std::filesystem::path& file);

/// The table, the length or the kind of compression is wrong, so that the game passes over the chunk without a word.
class FramingDamage : public InputError {
public:
    using InputError::InputError;
};

/// Reads a region file, and takes no lock on it.
class RegionFile {
public:
    static constexpr int slotCount = RegionPos::size * RegionPos::size;
    static constexpr std::size_t sectorBytes = 4096;

    /// What a short file lacks of its table counts as empty. Throws InputError if it cannot be opened.
    RegionFile(const FileTree& files, const std::filesystem::path& path);

    /// As the file was when it was opened.
    const FileStamp& stamp() const { return m_stamp; }
    /// Only a chunk's place within its region counts.
    bool has(ChunkPos pos) const;
    /// Whether the sectors that the table gives it are not all there, though its bytes may be.
    bool endsPastFile(ChunkPos pos) const;
    /// The NBT of a chunk that it has, in the inflater's buffer. Throws InputError naming the damage.
    std::string_view read(ChunkPos pos, Inflater& inflater);

    /// Passes on the file, padded to whole sectors, with these chunks' NBT added at its end in place of their old
    /// selves. Every other chunk keeps its bytes. Throws InputError for a chunk too large for the format.
    void copyWith(const std::map<ChunkPos, std::string>& chunks, const std::function<void(std::string_view)>& take);

private:
    std::uint64_t entryOf(ChunkPos pos) const;

    FileStamp m_stamp;
    std::unique_ptr<OpenedFile> m_file;
    std::string m_table;
};

/// The bytes of a region file, from the NBT of its chunks. Throws InputError for a chunk too large for the format.
std::string regionFileBytes(const std::map<ChunkPos, std::string>& chunks);

} // namespace tickscope
