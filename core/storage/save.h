#pragma once

#include "core/storage/chunk_view.h"
#include "core/storage/region_file.h"
#include "core/storage/save_version.h"

namespace tickscope {

enum class SaveFormat : std::uint8_t { McRegion, Anvil, Schematic };

inline constexpr std::array<std::string_view, 3> saveFormatNames{"mcregion", "anvil", "schematic"};
inline constexpr std::array<std::string_view, 3> saveFormatLabels{"McRegion", "Anvil", "schematic"};

constexpr std::string_view nameOf(SaveFormat format) {
    return saveFormatNames[static_cast<std::size_t>(format)];
}

constexpr std::string_view labelOf(SaveFormat format) {
    return saveFormatLabels[static_cast<std::size_t>(format)];
}

constexpr std::string_view regionSuffixOf(SaveFormat format) {
    return format == SaveFormat::Anvil ? ".mca" : ".mcr";
}

/// The same within any save: a dimension's folder, which is empty for the overworld.
struct DimensionId {
    std::string folder;

    /// "overworld", "nether", "end", or a mod's folder.
    std::string name() const;
    bool hasSky() const { return folder != "DIM-1" && folder != "DIM1"; }
    /// "DIM-1/region/r.0.0.mca"
    std::string fileOf(RegionPos region, SaveFormat format) const;
    friend auto operator<=>(const DimensionId&, const DimensionId&) = default;
};

struct Dimension {
    DimensionId id;
    SaveFormat format = SaveFormat::McRegion;
    /// With the file of each.
    std::map<RegionPos, std::filesystem::path> regions;
};

/// Reads the chunks of one dimension. Each thread needs its own.
class ChunkReader {
public:
    virtual ~ChunkReader() = default;

    /// Nothing if there is no such chunk. The view holds until the next call. Throws InputError naming the damage.
    std::optional<ChunkView> read(ChunkPos pos) {
        const std::optional<nbt::Value> root = readNbt(pos);
        return root ? std::optional<ChunkView>(std::in_place, *root, pos) : std::nullopt;
    }
    virtual std::optional<nbt::Value> readNbt(ChunkPos pos) = 0;
};

/// A world, a region file or a schematic. Nothing here ever writes to it.
struct Save {
    std::filesystem::path path;
    std::string name;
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

/// Whether it is for openSave: a folder, a file with a save's suffix, or one that starts as NBT does.
bool isSavePath(const std::filesystem::path& path);

/// A world's folder, its level.dat, a region file or a schematic. This reads only a few chunks.
/// Throws InputError naming the file and the cause.
Save openSave(const std::filesystem::path& path);

} // namespace tickscope
