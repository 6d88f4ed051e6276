#include "core/storage/world_folder.h"

#include "core/storage/chunk_readers.h"
#include "core/storage/dimension_folder.h"
#include "core/storage/files/file_kinds.h"
#include "core/storage/level_dat.h"

#include <fmt/core.h>

#include <utility>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

/// Where a folder of chunks belongs.
struct Surroundings {
    fs::path world;
    DimensionId dimension;
};

Surroundings surroundingsOf(const FileTree& files, const fs::path& folder) {
    const fs::path owner = folder.filename() == "region" ? folder.parent_path() : folder;
    const std::string name = owner.filename().string();
    return name.starts_with("DIM") && !files.isFile(owner / "level.dat") ? Surroundings{owner.parent_path(), {name}}
                                                                         : Surroundings{owner, {}};
}

/// Looks at a few chunks, as a level.dat may be missing, and does not tell all versions apart.
void sampleChunks(Save& save) {
    constexpr int mostRegions = 16;
    const Dimension& dimension = save.dimensions.front();
    const std::unique_ptr<ChunkReader> reader = save.makeReader(dimension);
    std::optional<UnsupportedFormat> refusal;
    bool readOne = false;
    int regionsLeft = mostRegions;
    for (auto next = dimension.regions.begin(); next != dimension.regions.end() && regionsLeft > 0; ++next) {
        constexpr int chunksOfRegion = 4;
        int tried = 0;
        for (int slot = 0; slot < RegionFile::slotCount && tried < chunksOfRegion; ++slot) {
            try {
                if (const std::optional<ChunkView> chunk = reader->read(next->first.chunkAt(slot))) {
                    save.version = std::max(save.version, versionOfChunk(chunk->level()));
                    readOne = true;
                    ++tried;
                }
            } catch (const UnsupportedFormat& format) {
                refusal = format;
                ++tried;
            } catch (const InputError&) {
                // Whoever reads the chunk in earnest reports it.
                ++tried;
            }
        }
        regionsLeft -= tried > 0 ? 1 : 0;
    }
    if (refusal && !(readOne && save.tellsVersion)) {
        throw UnsupportedFormat(*refusal);
    }
}

Save completed(Save save) {
    save.makeReader = [files = save.files](const Dimension& dimension) { return makeWorldReader(*files, dimension); };
    const SaveVersion told = save.version;
    sampleChunks(save);
    if (hasColumns(save.format()) && save.tellsVersion) {
        save.version = told;
    }
    if (save.format() == SaveFormat::Anvil) {
        save.version = std::max(save.version, SaveVersion{GameVersion::Release125});
    }
    // Only the level.dat tells 1.7 from 1.8.
    if (!save.tellsVersion && save.version.later == LaterGame::Release17) {
        save.version.later = LaterGame::Release18;
    }
    save.runsAs = save.version;
    for (Dimension& dimension : save.dimensions) {
        dimension.version = save.version;
    }
    return save;
}

/// For a file that has been renamed.
RegionPos regionOfContents(const FileTree& files, const fs::path& path) {
    RegionFile file(files, path);
    Inflater inflater(maxChunkBytes);
    for (int slot = 0; slot < RegionFile::slotCount; ++slot) {
        if (const ChunkPos pos = RegionPos{}.chunkAt(slot); file.has(pos)) {
            try {
                const nbt::Value level = nbt::parse(file.read(pos, inflater))["Level"];
                return RegionPos::containing({level["xPos"].integer(), level["zPos"].integer()});
            } catch (const InputError&) {
                continue;
            }
        }
    }
    return {};
}

bool isWorld(const FileTree& files, const fs::path& folder) {
    return files.isFile(folder / "level.dat") || holdsChunks(files, folder) ||
           std::ranges::any_of(files.list(folder), [&](const TreeEntry& entry) {
               return entry.name.starts_with("DIM") && holdsChunks(files, folder / entry.name);
           });
}

Save openOneWorld(const std::shared_ptr<const FileTree>& files, const fs::path& folder) {
    if (files->isFolder(folder / "db") && !files->isFolder(folder / "region")) {
        refuseOtherFolder(*files, folder);
    }
    Save save{.files = files};
    const Surroundings surroundings = surroundingsOf(*files, folder);
    const std::optional<int> levelFormat = readLevelDat(save, surroundings.world);
    save.root = files->isFile(surroundings.world / "level.dat") ? surroundings.world : folder;
    addDimension(save, surroundings.dimension, folder);
    for (const TreeEntry& entry : files->list(folder)) {
        if (entry.name.starts_with("DIM")) {
            addDimension(save, {entry.name}, folder / entry.name);
        }
    }
    std::ranges::sort(save.dimensions, {}, &Dimension::id);
    if (save.dimensions.empty()) {
        if (!levelFormat) {
            throw InputError("nothing in it can be read: " +
                             (save.warnings.empty() ? "it has no chunks" : save.warnings.front()));
        }
        save.dimensions.push_back({.format = levelFormat == anvilLevel      ? SaveFormat::Anvil
                                             : levelFormat == mcRegionLevel ? SaveFormat::McRegion
                                                                            : SaveFormat::Alpha,
                                   .folder = folder});
    }
    return completed(std::move(save));
}

/// Those that lie least deep in it.
std::vector<fs::path> worldsInside(const FileTree& files, const fs::path& top) {
    constexpr int deepest = 4;
    constexpr std::size_t mostFolders = 2000;
    std::vector<fs::path> worlds;
    std::vector<fs::path> folders{top};
    for (int depth = 0; depth < deepest && worlds.empty() && folders.size() <= mostFolders; ++depth) {
        for (const fs::path& folder : std::exchange(folders, {})) {
            for (const TreeEntry& entry : files.list(folder)) {
                // A copy that was broken off is hidden, and a Mac adds a folder of its own to a zip.
                if (!entry.isFolder || entry.name.starts_with('.') || entry.name == "__MACOSX") {
                    continue;
                }
                try {
                    (isWorld(files, folder / entry.name) ? worlds : folders).push_back(folder / entry.name);
                } catch (const InputError&) {
                    // A folder that may not be read is no world to us.
                    continue;
                }
            }
        }
    }
    return worlds;
}

std::string mainWorldOf(const FileTree& files, const fs::path& server) {
    const fs::path file = server / "server.properties";
    const std::string text = files.isFile(file) ? files.readAll(file, mebibyte) : std::string();
    for (const std::string_view line : split(text, '\n')) {
        if (const std::vector<std::string_view> parts = split(line, '=');
            parts.size() == 2 && trimmed(parts[0]) == "level-name") {
            return fs::path(trimmed(parts[1])).filename().string();
        }
    }
    return "world";
}

/// CraftBukkit keeps the main world's nether and end in folders beside it.
void addFurtherWorld(Save& save, Save other, const std::string& name, const std::string& mainName) {
    for (Dimension& dimension : other.dimensions) {
        const bool isOfMain = (name == mainName + "_nether" && dimension.id.folder == "DIM-1") ||
                              (name == mainName + "_the_end" && dimension.id.folder == "DIM1");
        if (!isOfMain || std::ranges::count(save.dimensions, dimension.id, &Dimension::id) != 0) {
            dimension.id.world = name;
        }
        save.dimensions.push_back(std::move(dimension));
    }
    std::ranges::move(other.warnings, std::back_inserter(save.warnings));
}

Save openWorlds(const std::shared_ptr<const FileTree>& files, std::vector<fs::path> worlds) {
    fs::path root = worlds.front().parent_path();
    while (std::ranges::any_of(worlds, [&](const fs::path& world) { return !isWithin(world, root); })) {
        root = root.parent_path();
    }
    const std::string wanted = mainWorldOf(*files, root);
    std::ranges::stable_partition(worlds, [&](const fs::path& world) { return world.filename() == wanted; });
    Save save = openOneWorld(files, worlds.front());
    for (const fs::path& world : std::span(worlds).subspan(1)) {
        try {
            addFurtherWorld(save, openOneWorld(files, world), world.lexically_relative(root).generic_string(),
                            worlds.front().lexically_relative(root).generic_string());
        } catch (const InputError& error) {
            save.warnings.push_back(fmt::format("{}: {}; it is left out", world.string(), error.what()));
        }
    }
    std::ranges::stable_sort(save.dimensions, {}, [](const Dimension& dimension) {
        return std::tie(dimension.id.world, dimension.id.folder);
    });
    if (worlds.size() > 1 || files->isFile(root / "server.properties")) {
        save.root = root;
    }
    return save;
}

} // namespace

Save openWorldFolder(const std::shared_ptr<const FileTree>& files, const fs::path& folder) {
    const fs::path given = folder.has_filename() ? folder : folder.parent_path();
    if (isWorld(*files, given)) {
        return openOneWorld(files, given);
    }
    if (std::vector<fs::path> worlds = worldsInside(*files, given); !worlds.empty()) {
        return openWorlds(files, std::move(worlds));
    }
    refuseOtherFolder(*files, given);
    if (const std::vector<TreeEntry> entries = files->list(given); entries.size() == 1) {
        refuseOtherFolder(*files, given / entries.front().name);
    }
    throw InputError("this folder is no save: it has no level.dat and no region files");
}

Save openRegionFile(const std::shared_ptr<const FileTree>& files, const fs::path& file, const fs::path& folder,
                    SaveFormat format) {
    const std::optional<RegionPos> named = regionOfFileName(file);
    if (const std::uint64_t size = files->stampOf(file).value_or(FileStamp{}).size;
        !named && size < 2 * RegionFile::sectorBytes) {
        throw InputError(fmt::format("at {} bytes, it is too short for the header of a region file", size));
    }
    Save save{.files = files};
    const Surroundings surroundings = surroundingsOf(*files, folder);
    if (readLevelDat(save, surroundings.world) && named) {
        save.root = surroundings.world;
    }
    // What a conversion left behind is older than its level.dat.
    if (format == SaveFormat::McRegion) {
        save.version = std::min(save.version, SaveVersion{GameVersion::Release11});
    }
    save.name = file.filename().string();
    save.isExcerpt = true;
    save.liesInVoid = false;
    save.dimensions.push_back({.id = surroundings.dimension, .format = format, .folder = folder});
    addRegion(save, save.dimensions.front(), named ? *named : regionOfContents(*files, file),
              save.root.empty() ? file : folder / file.filename());
    return completed(std::move(save));
}

} // namespace tickscope
