#include "core/storage/world_folder.h"

#include "core/nbt/writer.h"
#include "core/support/disk.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

constexpr int mcRegionLevel = 19132;
constexpr int anvilLevel = 19133;

class RegionChunkReader : public ChunkReader {
public:
    explicit RegionChunkReader(const Dimension& dimension) : m_dimension(dimension) {}

    std::optional<nbt::Value> readNbt(ChunkPos pos) override {
        if (const RegionPos region = RegionPos::containing(pos); region != m_region) {
            // A file that cannot be opened is damage once, and empty from then on.
            m_region = region;
            m_file.reset();
            if (const auto found = m_dimension.regions.find(region); found != m_dimension.regions.end()) {
                m_file = std::make_unique<RegionFile>(found->second);
            }
        }
        return m_file && m_file->has(pos) ? std::optional(nbt::parse(m_file->read(pos, m_inflater))) : std::nullopt;
    }

private:
    const Dimension& m_dimension;
    std::optional<RegionPos> m_region;
    std::unique_ptr<RegionFile> m_file;
    Inflater m_inflater{maxChunkBytes};
};

/// Where a folder of region files belongs.
struct Surroundings {
    fs::path world;
    DimensionId dimension;
};

bool isDimensionFolder(const fs::path& folder) {
    return folder.filename().string().starts_with("DIM") && !fs::exists(folder / "level.dat");
}

Surroundings surroundingsOf(const fs::path& regionFolder) {
    const fs::path owner = regionFolder.parent_path();
    if (regionFolder.filename() != "region") {
        return {regionFolder, {}};
    }
    return isDimensionFolder(owner) ? Surroundings{owner.parent_path(), {owner.filename().string()}}
                                    : Surroundings{owner, {}};
}

void addRegion(Save& save, Dimension& dimension, RegionPos region, const fs::path& file) {
    const std::uintmax_t size = fs::file_size(file);
    if (!region.isInWorld()) {
        save.warnings.push_back(file.string() + ": it lies beyond the edge of the world, and is left out");
        return;
    }
    // The game leaves empty files behind.
    if (size != 0 && size < 2 * RegionFile::sectorBytes) {
        save.warnings.push_back(
            fmt::format("{}: the file is cut short inside its header, at {} bytes", file.string(), size));
    }
    dimension.regions.emplace(region, file);
}

void addDimension(Save& save, const DimensionId& id, const fs::path& regionFolder) {
    if (!fs::is_directory(regionFolder)) {
        return;
    }
    std::map<std::string, std::map<RegionPos, fs::path>> filesBySuffix;
    for (const fs::directory_entry& entry : fs::directory_iterator(regionFolder)) {
        std::error_code ignored;
        if (const std::optional<RegionPos> region = regionOfFileName(entry); region && entry.is_regular_file(ignored)) {
            filesBySuffix[entry.path().extension().string()].emplace(*region, entry);
        }
    }
    Dimension dimension{id, filesBySuffix.contains(".mca") ? SaveFormat::Anvil : SaveFormat::McRegion};
    const auto& current = filesBySuffix[std::string(regionSuffixOf(dimension.format))];
    for (const auto& [region, file] : current) {
        addRegion(save, dimension, region, file);
    }
    for (const auto& [region, file] : filesBySuffix[".mcr"]) {
        if (!current.contains(region)) {
            save.warnings.push_back(file.string() + ": it was not converted to Anvil, so the game leaves it out too");
        }
    }
    if (!dimension.regions.empty()) {
        save.dimensions.push_back(std::move(dimension));
    }
}

/// The first exports had no tag to say so. They are known by a player who looks down, in a world where no time has
/// passed.
bool isExportFromVoid(nbt::Value data) {
    if (data[voidTag].exists()) {
        return data[voidTag].integer() != 0;
    }
    const nbt::Compound first = nbt::Writer().reals("Rotation", nbt::Type::Float, {0, 30}).finish();
    return data["Time"].exists() && data["Time"].longInteger() == 0 &&
           data["Player"]["Rotation"].payload() == first["Rotation"].payload();
}

/// Returns the number of its format, which is 0 before McRegion. Nothing if there is no level.dat that can be read.
std::optional<int> readLevelDat(Save& save, const fs::path& world) {
    const fs::path file = world / "level.dat";
    save.name = world.filename().string();
    if (!fs::is_regular_file(file)) {
        return std::nullopt;
    }
    Inflater inflater(maxChunkBytes);
    std::string packed;
    nbt::Value data;
    try {
        packed = readFile(file, maxChunkBytes);
        data = nbt::parse(isGzip(packed) ? inflater.inflate(packed, Compression::Gzip) : packed)["Data"];
        if (data.type() != nbt::Type::Compound) {
            throw InputError("it has no Data tag");
        }
    } catch (const InputError& error) {
        save.warnings.push_back(
            fmt::format("{}: {}; the version is taken from the chunks", file.string(), error.what()));
        return std::nullopt;
    }
    refuseDataVersion(data["DataVersion"]);
    save.version = versionOfLevel(data);
    save.tellsVersion = true;
    save.liesInVoid = isExportFromVoid(data);
    save.seed = data["RandomSeed"].longInteger();
    save.name = data["LevelName"].text().empty() ? save.name : data["LevelName"].text();
    const nbt::Value player = data["Player"];
    save.home = player["Pos"].exists() && player["Dimension"].integer() == 0
                    ? entityPosOf(player)
                    : BlockPos{data["SpawnX"].integer(), data["SpawnY"].integer(), data["SpawnZ"].integer()};
    return data["version"].integer();
}

/// Looks at a few chunks, as a level.dat may be missing, and does not tell all versions apart.
void sampleChunks(Save& save) {
    constexpr int mostRegions = 16;
    const Dimension& dimension = save.dimensions.front();
    RegionChunkReader reader(dimension);
    std::optional<UnsupportedFormat> refusal;
    bool readOne = false;
    int regionsLeft = mostRegions;
    for (auto next = dimension.regions.begin(); next != dimension.regions.end() && regionsLeft > 0; ++next) {
        constexpr int chunksOfRegion = 4;
        int tried = 0;
        for (int slot = 0; slot < RegionFile::slotCount && tried < chunksOfRegion; ++slot) {
            try {
                if (const std::optional<ChunkView> chunk = reader.read(next->first.chunkAt(slot))) {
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
    const SaveVersion told = save.version;
    sampleChunks(save);
    if (save.format() == SaveFormat::McRegion && save.tellsVersion) {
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
    save.makeReader = [](const Dimension& dimension) { return std::make_unique<RegionChunkReader>(dimension); };
    return save;
}

/// For a file that has been renamed.
RegionPos regionOfContents(const fs::path& path) {
    RegionFile file(path);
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

} // namespace

Save openWorldFolder(const fs::path& folder) {
    if (fs::is_directory(folder / "db") && !fs::exists(folder / "region")) {
        throw UnsupportedFormat("a Bedrock Edition world (LevelDB)");
    }
    Save save;
    const fs::path whole = realPathOf(folder);
    const fs::path regionFolder = fs::is_directory(whole / "region") ? whole / "region" : whole;
    const Surroundings surroundings = surroundingsOf(regionFolder);
    const std::optional<int> levelFormat = readLevelDat(save, surroundings.world);
    addDimension(save, surroundings.dimension, regionFolder);
    for (const fs::directory_entry& entry : fs::directory_iterator(whole)) {
        if (entry.path().filename().string().starts_with("DIM")) {
            addDimension(save, {entry.path().filename().string()}, entry.path() / "region");
        }
    }
    std::ranges::sort(save.dimensions, {}, &Dimension::id);
    if (save.dimensions.empty()) {
        if (!levelFormat) {
            throw InputError(save.warnings.empty() ? "this folder is no save: it has no level.dat and no region files"
                                                   : "nothing in it can be read: " + save.warnings.front());
        }
        if (levelFormat != mcRegionLevel && levelFormat != anvilLevel) {
            throw UnsupportedFormat("a world in the Alpha format, with a file for each chunk");
        }
        save.dimensions.push_back({{}, levelFormat == anvilLevel ? SaveFormat::Anvil : SaveFormat::McRegion});
    }
    return completed(std::move(save));
}

Save openRegionFile(const fs::path& file, SaveFormat format) {
    if (const std::uintmax_t size = fs::file_size(file); size < 2 * RegionFile::sectorBytes) {
        throw InputError(fmt::format("at {} bytes, it is too short for the header of a region file", size));
    }
    Save save;
    const Surroundings surroundings = surroundingsOf(fs::absolute(file).lexically_normal().parent_path());
    readLevelDat(save, surroundings.world);
    // What a conversion left behind is older than its level.dat.
    if (format == SaveFormat::McRegion) {
        save.version = std::min(save.version, SaveVersion{GameVersion::Release11});
    }
    save.name = file.filename().string();
    save.isExcerpt = true;
    save.liesInVoid = false;
    const std::optional<RegionPos> named = regionOfFileName(file);
    save.dimensions.push_back({surroundings.dimension, format});
    addRegion(save, save.dimensions.front(), named ? *named : regionOfContents(file), file);
    return completed(std::move(save));
}

} // namespace tickscope
