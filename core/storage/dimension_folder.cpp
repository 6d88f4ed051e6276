#include "core/storage/dimension_folder.h"

#include <charconv>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

std::optional<int> fromBase36(std::string_view digits) {
    int number = 0;
    const char* const first = std::to_address(digits.begin());
    const auto [end, error] = std::from_chars(first, first + digits.size(), number, 36);
    return error == std::errc() && end == first + digits.size() ? std::optional(number) : std::nullopt;
}

bool isAlphaFolder(const TreeEntry& entry) {
    return entry.isFolder && entry.name.size() <= 2 && fromBase36(entry.name);
}

/// Visits each c.X.Z.dat two folders down, until `visit` returns false. Returns whether it came to the end.
bool forEachChunkFile(const FileTree& files, const fs::path& folder, int depth,
                      const std::function<bool(ChunkPos, const fs::path&)>& visit) {
    return std::ranges::all_of(files.list(folder), [&](const TreeEntry& entry) {
        if (depth < 2) {
            return !isAlphaFolder(entry) || forEachChunkFile(files, folder / entry.name, depth + 1, visit);
        }
        const std::vector<std::string_view> parts = split(entry.name, '.');
        const bool isNamedSo = !entry.isFolder && parts.size() == 4 && parts[0] == "c" && parts[3] == "dat";
        const std::optional<int> x = isNamedSo ? fromBase36(parts[1]) : std::nullopt;
        const std::optional<int> z = isNamedSo ? fromBase36(parts[2]) : std::nullopt;
        return !x || !z || visit({*x, *z}, folder / entry.name);
    });
}

void findChunkFiles(Save& save, Dimension& dimension) {
    constexpr std::size_t mostWarnings = 100;
    dimension.format = SaveFormat::Alpha;
    forEachChunkFile(*save.files, dimension.folder, 0, [&](ChunkPos pos, const fs::path& file) {
        if (const RegionPos region = RegionPos::containing(pos); region.isInWorld() && file == dimension.fileOf(pos)) {
            dimension.regions.emplace(region, dimension.folder);
            dimension.chunkFiles[region].set(RegionPos::slotOf(pos));
        } else if (save.warnings.size() < mostWarnings) {
            save.warnings.push_back(file.string() + ": it is not where the game looks for that chunk, and is left out");
        }
        return true;
    });
}

/// By their suffix.
std::map<std::string, std::map<RegionPos, fs::path>> regionFilesOf(const FileTree& files, const fs::path& folder) {
    const fs::path regionFolder = files.isFolder(folder / "region") ? folder / "region" : folder;
    std::map<std::string, std::map<RegionPos, fs::path>> found;
    for (const TreeEntry& entry : files.list(regionFolder)) {
        const fs::path file = regionFolder / entry.name;
        if (const std::optional<RegionPos> region = regionOfFileName(file); region && !entry.isFolder) {
            found[file.extension().string()].emplace(*region, file);
        }
    }
    return found;
}

} // namespace

bool holdsChunks(const FileTree& files, const fs::path& folder) {
    const auto regions = regionFilesOf(files, folder);
    return regions.contains(".mca") || regions.contains(".mcr") ||
           !forEachChunkFile(files, folder, 0, [](ChunkPos, const fs::path&) { return false; });
}

void addRegion(Save& save, Dimension& dimension, RegionPos region, const fs::path& file) {
    if (region.isInWorld()) {
        dimension.regions.emplace(region, file);
    } else {
        save.warnings.push_back(file.string() + ": it lies beyond the edge of the world, and is left out");
    }
}

void addDimension(Save& save, const DimensionId& id, const fs::path& folder) {
    auto filesBySuffix = regionFilesOf(*save.files, folder);
    Dimension dimension{.id = id,
                        .format = filesBySuffix.contains(".mca") ? SaveFormat::Anvil : SaveFormat::McRegion,
                        .folder = folder};
    const auto& current = filesBySuffix[std::string(regionSuffixOf(dimension.format))];
    for (const auto& [region, file] : current) {
        addRegion(save, dimension, region, file);
    }
    for (const auto& [region, file] : filesBySuffix[".mcr"]) {
        if (!current.contains(region)) {
            save.warnings.push_back(file.string() + ": it was not converted to Anvil, so the game leaves it out too");
        }
    }
    if (current.empty()) {
        findChunkFiles(save, dimension);
    }
    if (!dimension.regions.empty()) {
        save.dimensions.push_back(std::move(dimension));
    }
}

} // namespace tickscope
