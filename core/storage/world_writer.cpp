#include "core/storage/world_writer.h"

#include "core/nbt/writer.h"
#include "core/storage/level_dat.h"
#include "core/storage/te_nbt.h"
#include "core/support/draft.h"

#include <fmt/core.h>

#include <chrono>

namespace tickscope {
namespace {

namespace fs = std::filesystem;
using nbt::Type;

nbt::Compound playerOf(const Arrival& arrival, const DimensionId& dimension) {
    const BlockPos pos = arrival.player;
    // The game saves the height of a single player's eyes.
    constexpr double eyes = 1.63;
    nbt::Writer player;
    player.reals("Pos", Type::Double, {pos.x + 0.5, pos.y + eyes, pos.z + 0.5});
    player.reals("Motion", Type::Double, {0, 0, 0}).reals("Rotation", Type::Float, {0, 30});
    player.integer("Health", Type::Short, 20)
        .integer("Air", Type::Short, 300)
        .list("Inventory", stacksToNbt(arrival.inventory, {}));
    const std::string_view folder = dimension.folder;
    return player.integer("Dimension", Type::Int, folder.empty() ? 0 : parseInteger(folder.substr(3)).value_or(0))
        .finish();
}

/// It has the tags of the terrain's version and no later ones, as those are what tells a save's version.
std::string levelDat(const Terrain& terrain, SaveFormat format, const std::string& name, const Arrival& arrival) {
    using namespace std::chrono;
    const BlockPos spawn = arrival.spawn;
    const SaveVersion version = format == SaveFormat::Anvil ? std::max(terrain.version, {GameVersion::Release125})
                                                            : std::min(terrain.version, {GameVersion::Release11});
    nbt::Writer data;
    data.integer("version", Type::Int, format == SaveFormat::Anvil ? anvilLevel : mcRegionLevel)
        .text("LevelName", name);
    data.integer("RandomSeed", Type::Long, terrain.seed)
        .integer("Time", Type::Long, 0)
        .integer("SizeOnDisk", Type::Long, 0);
    data.integer("LastPlayed", Type::Long, duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count());
    data.integer("SpawnX", Type::Int, spawn.x)
        .integer("SpawnY", Type::Int, spawn.y)
        .integer("SpawnZ", Type::Int, spawn.z);
    data.integer(voidTag, Type::Byte, terrain.extent ? 0 : 1);
    data.value("Player", playerOf(arrival, terrain.dimension).view());
    if (version.rules >= GameVersion::Beta181) {
        constexpr int creative = 1;
        data.integer("GameType", Type::Int, creative).integer("MapFeatures", Type::Byte, 1);
    }
    if (version.rules >= GameVersion::Release100) {
        data.integer("hardcore", Type::Byte, 0);
    }
    if (version.rules >= GameVersion::Release11) {
        data.text("generatorName", "default");
    }
    if (version.rules >= GameVersion::Release125) {
        data.integer("generatorVersion", Type::Int, 1);
    }
    if (version.later >= LaterGame::Release13) {
        data.integer("allowCommands", Type::Byte, 1);
    }
    if (version.later >= LaterGame::Release15) {
        data.value("GameRules", nbt::Compound().view());
    }
    if (version.later >= LaterGame::Release18) {
        data.real("BorderSize", Type::Double, 6e7);
    }
    return deflated(nbt::Writer().value("Data", data.finish().view()).file(), Compression::Gzip);
}

/// The game crashes on a section that has no light arrays.
StoredChunk withLight(StoredChunk chunk) {
    const auto openSky = std::make_shared<LightSection>();
    openSky->cells.fill({.sky = Light::brightest});
    for (auto& light : chunk.light) {
        light = light ? light : openSky;
    }
    return chunk;
}

void writeRegions(const fs::path& folder, const Terrain& terrain, SaveFormat format) {
    std::map<RegionPos, std::vector<const StoredChunk*>> regions;
    for (const auto& [pos, chunk] : terrain.chunks) {
        regions[RegionPos::containing(pos)].push_back(&chunk);
    }
    for (const auto& [region, chunks] : regions) {
        std::map<ChunkPos, std::string> contents;
        for (const StoredChunk* chunk : chunks) {
            contents.emplace(chunk->pos, chunkNbt(withLight(*chunk), format, terrain.version));
        }
        writeFileAtomically(folder / terrain.dimension.fileOf(region, format), regionFileBytes(contents));
    }
}

} // namespace

void writeWorld(const fs::path& folder, const Terrain& terrain, SaveFormat format, const Arrival& arrival) {
    const fs::path target = newWorldFolder(folder);
    const auto failure = [&](std::string_view cause) {
        return InputError(fmt::format("{}: cannot write it: {}", folder.string(), cause));
    };
    try {
        const Draft draft(target.parent_path(), [&](const fs::path& fresh) {
            if (!fs::create_directory(fresh)) {
                throw InputError("another export is in the way");
            }
            fs::create_directories(fresh / terrain.dimension.folder / "region");
        });
        writeRegions(draft.path(), terrain, format);
        writeFileAtomically(draft.path() / "level.dat", levelDat(terrain, format, target.filename().string(), arrival));
        // This fails if the folder has been filled in the meantime.
        draft.putInPlace(target);
    } catch (const fs::filesystem_error& error) {
        throw failure(error.code().message());
    } catch (const InputError& error) {
        throw failure(error.what());
    }
}

} // namespace tickscope
