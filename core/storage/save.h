#pragma once

#include "core/storage/chunk_view.h"
#include "core/storage/region_file.h"
#include "core/storage/save_version.h"

#include <bitset>

namespace tickscope {

enum class SaveFormat : std::uint8_t { McRegion, Anvil, Schematic, Alpha };

inline constexpr std::array<std::string_view, 4> saveFormatNames{"mcregion", "anvil", "schematic", "alpha"};
inline constexpr std::array<std::string_view, 4> saveFormatLabels{"McRegion", "Anvil", "schematic", "Alpha"};

constexpr std::string_view nameOf(SaveFormat format) {
    return saveFormatNames[static_cast<std::size_t>(format)];
}

constexpr std::string_view labelOf(SaveFormat format) {
    return saveFormatLabels[static_cast<std::size_t>(format)];
}

/// Whether a chunk is one set of arrays, 128 high, and not a list of sections.
constexpr bool hasColumns(SaveFormat format) {
    return format == SaveFormat::McRegion || format == SaveFormat::Alpha;
}

constexpr std::string_view regionSuffixOf(SaveFormat format) {
    return format == SaveFormat::Anvil ? ".mca" : ".mcr";
}

struct DimensionId {
    /// Empty for the overworld.
    std::string folder;
    /// In a server's folder, that of any world but the main one.
    std::string world;

    /// "overworld", "nether", "end", or a mod's folder. In a further world, "creative" or "creative/nether".
    std::string name() const;
    bool hasSky() const { return folder != "DIM-1" && folder != "DIM1"; }
    /// "DIM-1/region/r.0.0.mca"
    std::string fileOf(RegionPos region, SaveFormat format) const;
    friend auto operator<=>(const DimensionId&, const DimensionId&) = default;
};

struct Dimension {
    DimensionId id;
    SaveFormat format = SaveFormat::McRegion;
    /// With the file of each; in the Alpha format, with the dimension's folder.
    std::map<RegionPos, std::filesystem::path> regions;
    /// That of its own world, which in a server's folder need not be the main one's.
    SaveVersion version;
    std::filesystem::path folder;
    /// In the Alpha format, the slots that have a file.
    std::map<RegionPos, std::bitset<RegionFile::slotCount>> chunkFiles;

    SaveVersion versionOr(std::optional<GameVersion> chosen) const { return chosen ? SaveVersion{*chosen} : version; }
    /// Of a region that it has.
    std::filesystem::path fileOf(ChunkPos pos) const;
};

/// What came of reading one chunk. It holds until its reader's next call.
struct ChunkReading {
    ChunkPos pos;
    /// Missing if it is not even NBT.
    nbt::Value root;
    nbt::Demands demands;
    /// Empty if it is damaged.
    std::optional<ChunkView> view;
    std::string damage;
    /// Where reading stopped. The last is no damage, but a later format.
    enum class Stage : std::uint8_t { Framing, Inflating, Nbt, Layout, TooNew } stage = Stage::Inflating;
    /// See RegionFile::endsPastFile.
    bool endsPastFile = false;

    /// `nbt` must outlive it.
    static ChunkReading of(std::string_view nbt, ChunkPos pos);
};

/// What is wrong with a region file as a whole.
struct RegionFlaw {
    /// Empty if it cannot be opened.
    std::optional<std::uint64_t> size;
    std::string cause;
};

/// Reads the chunks of one dimension. Each thread needs its own.
class ChunkReader {
public:
    virtual ~ChunkReader() = default;

    virtual bool has(ChunkPos pos) = 0;
    /// Of a chunk that it has. It holds until the next call. Throws InputError naming the damage.
    virtual std::string_view nbtOf(ChunkPos pos) = 0;
    virtual std::optional<RegionFlaw> flawOf(RegionPos /*region*/) { return std::nullopt; }

    /// Nothing if there is no such chunk. One that looks wrong is read again if its file has changed meanwhile.
    std::optional<ChunkReading> take(ChunkPos pos);
    /// The same, but throws InputError naming the damage.
    std::optional<ChunkView> read(ChunkPos pos);

protected:
    virtual bool endsPastFile(ChunkPos /*pos*/) { return false; }
    /// Returns whether the file that was read last has changed since, and is now read anew.
    virtual bool catchUp() { return false; }
};

/// In a schematic's AddBlocks, which half of a byte belongs to the first of its two cells.
enum class NibbleOrder : std::uint8_t { WorldEdit, McEdit };

inline constexpr std::array<std::string_view, 2> nibbleOrderNames{"worldedit", "mcedit"};

/// A world, a server's worlds, a region file or a schematic. Nothing here ever writes to it.
struct Save {
    std::filesystem::path path;
    std::string name;
    std::shared_ptr<const FileTree> files = diskFiles();
    /// The folder that holds all of it. Empty for a schematic, or a region file that lies in no world.
    std::filesystem::path root;
    /// Whose blocks it is judged by.
    SaveVersion version;
    /// Whether it has a level.dat or a tag that tells the version.
    bool tellsVersion = false;
    /// What to run it as. Only a schematic's differs from `version`.
    SaveVersion runsAs;
    std::int64_t seed = 0;
    /// The player's cell, or else the spawn point.
    std::optional<BlockPos> home;
    /// Of a schematic.
    std::optional<BlockBox> bounds;
    /// The order in which a schematic was read, if the other fits as well and gives other blocks.
    std::optional<NibbleOrder> guessedOrder;
    /// One region file, beyond which the world goes on.
    bool isExcerpt = false;
    /// Tickscope exported it from an endless void, and the game has not yet grown land around it.
    bool liesInVoid = false;
    /// At least one; the overworld comes first.
    std::vector<Dimension> dimensions;
    /// About whole files, each of which they name.
    std::vector<std::string> warnings;
    /// The reader may not outlive the save.
    std::function<std::unique_ptr<ChunkReader>(const Dimension&)> makeReader;

    SaveFormat format() const { return dimensions.front().format; }
    /// The one with this name, folder or number; all without a word. Throws InputError listing those that there are.
    std::span<const Dimension> dimensionsNamed(const std::optional<std::string>& word) const;
};

/// Our own addition to a level.dat: see Save::liesInVoid. The game drops it when it saves.
inline constexpr std::string_view voidTag = "TickscopeVoid";

/// Whether it is for openSave: a folder, a file with a save's suffix, one that starts as NBT does, or a zip that is no
/// report.
bool isSavePath(const std::filesystem::path& path);

/// A world's or a server's folder, a zip of one, a level.dat, a region file or a schematic. This reads only a few
/// chunks. Throws InputError naming the file and the cause.
Save openSave(const std::filesystem::path& path, std::optional<NibbleOrder> order = {});

/// Whether the zip is a report of Tickscope's own.
bool isReportZip(const FileTree& files, const std::filesystem::path& zip);

} // namespace tickscope
