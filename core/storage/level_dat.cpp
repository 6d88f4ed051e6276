#include "core/storage/level_dat.h"

#include "core/nbt/writer.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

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

/// Throws InputError with the cause.
nbt::Compound levelDataIn(const FileTree& files, const std::filesystem::path& file) {
    Inflater inflater(maxChunkBytes);
    const std::string packed = files.readAll(file, maxChunkBytes);
    const nbt::Value data = nbt::parse(isGzip(packed) ? inflater.inflate(packed, Compression::Gzip) : packed)["Data"];
    return data.type() == nbt::Type::Compound ? nbt::Compound(data) : throw InputError("it has no Data tag");
}

/// As the game does, it falls back on the copy from the save before.
std::optional<nbt::Compound> levelDataOf(Save& save, const std::filesystem::path& world) {
    std::optional<nbt::Compound> data;
    std::string failure;
    for (const std::filesystem::path& file : {world / "level.dat", world / "level.dat_old"}) {
        try {
            if (!data && save.files->isFile(file)) {
                data = levelDataIn(*save.files, file);
            }
        } catch (const InputError& error) {
            failure = failure.empty() ? fmt::format("{}: {}", file.string(), error.what()) : failure;
        }
    }
    if (!failure.empty()) {
        save.warnings.push_back(failure + (data ? "; level.dat_old is read in its place, as the game would"
                                                : "; the game would pick a new seed and spawn, so take this file from "
                                                  "a backup. The version is taken from the chunks"));
    }
    return data;
}

} // namespace

std::optional<int> readLevelDat(Save& save, const std::filesystem::path& world) {
    save.name = world.filename().string();
    const std::optional<nbt::Compound> stored = levelDataOf(save, world);
    if (!stored) {
        return std::nullopt;
    }
    const nbt::Value data = stored->view();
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

} // namespace tickscope
