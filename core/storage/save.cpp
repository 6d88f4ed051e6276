#include "core/storage/save.h"

#include "core/storage/files/zip_tree.h"
#include "core/storage/schematic.h"
#include "core/storage/world_folder.h"
#include "core/support/disk.h"

#include <fmt/core.h>

#include <charconv>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

std::string suffixOf(const fs::path& path) {
    return normalised(path.extension().string());
}

Save openByKind(const fs::path& path, std::optional<NibbleOrder> order) {
    const std::string suffix = suffixOf(path);
    if (suffix == ".mcworld" || suffix == ".mcstructure") {
        throw UnsupportedFormat("a Bedrock Edition file");
    }
    const std::optional<fs::path> zip = zipOnPath(path);
    const std::shared_ptr<const FileTree> files = zip ? openZip(*zip) : diskFiles();
    if (files->isFolder(path)) {
        return openWorldFolder(files, zip ? path : realPathOf(path));
    }
    if (!files->isFile(path)) {
        throw InputError(fs::exists(path) ? "it is not an ordinary file" : "cannot read it: No such file or directory");
    }
    const fs::path whole = zip ? path : fs::absolute(path).lexically_normal();
    if (suffix == ".mca" || suffix == ".mcr") {
        return openRegionFile(files, path, whole.parent_path(),
                              suffix == ".mca" ? SaveFormat::Anvil : SaveFormat::McRegion);
    }
    if (const std::string name = path.filename().string();
        name.starts_with("level.dat") || name == "server.properties") {
        return openWorldFolder(files, zip ? whole.parent_path() : realPathOf(whole.parent_path()));
    }
    return openSchematic(*files, path, order);
}

std::string base36(int number) {
    std::array<char, 8> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, 36).ptr};
}

std::string nameWithinWorld(const std::string& folder) {
    return folder.empty() ? "overworld" : folder == "DIM-1" ? "nether" : folder == "DIM1" ? "end" : folder;
}

} // namespace

fs::path Dimension::fileOf(ChunkPos pos) const {
    return format != SaveFormat::Alpha ? regions.at(RegionPos::containing(pos))
                                       : folder / base36(pos.x & 63) / base36(pos.z & 63) /
                                             fmt::format("c.{}.{}.dat", base36(pos.x), base36(pos.z));
}

std::string DimensionId::name() const {
    return world.empty() ? nameWithinWorld(folder) : folder.empty() ? world : world + '/' + nameWithinWorld(folder);
}

std::string DimensionId::fileOf(RegionPos region, SaveFormat format) const {
    return (folder.empty() ? "region/" : folder + "/region/") + regionFileName(region, regionSuffixOf(format));
}

std::span<const Dimension> Save::dimensionsNamed(const std::optional<std::string>& word) const {
    if (!word) {
        return dimensions;
    }
    const std::string wanted = normalised(*word);
    std::string names;
    for (const Dimension& dimension : dimensions) {
        const std::string folder = dimension.id.folder.empty() ? "dim0" : normalised(dimension.id.folder);
        if (wanted == normalised(dimension.id.name()) ||
            (dimension.id.world.empty() && (wanted == folder || "dim" + wanted == folder))) {
            return {&dimension, 1};
        }
        names += (names.empty() ? "" : ", ") + dimension.id.name();
    }
    throw InputError(fmt::format("{}: it has no dimension \"{}\", only: {}", path.string(), *word, names));
}

bool isSavePath(const fs::path& path) {
    constexpr auto suffixes = std::to_array<std::string_view>(
        {".mca", ".mcr", ".dat", ".schematic", ".schem", ".litematic", ".nbt", ".mcworld", ".mcstructure", ".mclevel"});
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || std::ranges::find(suffixes, suffixOf(path)) != suffixes.end()) {
        return true;
    }
    if (const std::optional<fs::path> zip = zipOnPath(path)) {
        try {
            return !isReportZip(*openZip(*zip), path);
        } catch (const InputError&) {
            // Opening it says what is wrong.
            return true;
        }
    }
    const std::string start = suffixOf(path) != ".json" ? startOfFile(path) : std::string();
    return isGzip(start) || start.starts_with(std::string{static_cast<char>(nbt::Type::Compound), '\0'}) ||
           path.filename() == "server.properties";
}

bool isReportZip(const FileTree& files, const fs::path& zip) {
    return (files.isFile(zip / "report.md") || files.isFile(zip / "scenario.json")) && !files.isFile(zip / "level.dat");
}

Save openSave(const fs::path& path, std::optional<NibbleOrder> order) {
    try {
        Save save = openByKind(path, order);
        save.path = path;
        return save;
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        const std::string prefix = path.string() + ": ";
        throw InputError(message.starts_with(prefix) ? error.what() : prefix + error.what());
    } catch (const fs::filesystem_error& error) {
        throw InputError(fmt::format("{}: cannot read it: {}", error.path1().string(), error.code().message()));
    }
}

} // namespace tickscope
