#include "core/storage/save.h"

#include "core/storage/schematic.h"
#include "core/storage/world_folder.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

std::string suffixOf(const fs::path& path) {
    return normalised(path.extension().string());
}

Save openByKind(const fs::path& path) {
    const std::string suffix = suffixOf(path);
    if (fs::is_directory(path)) {
        return openWorldFolder(path);
    }
    if (!fs::is_regular_file(path)) {
        throw InputError(fs::exists(path) ? "it is not an ordinary file" : "cannot read it: No such file or directory");
    }
    if (suffix == ".mca" || suffix == ".mcr") {
        return openRegionFile(path, suffix == ".mca" ? SaveFormat::Anvil : SaveFormat::McRegion);
    }
    if (path.filename().string().starts_with("level.dat")) {
        return openWorldFolder(fs::absolute(path).parent_path());
    }
    if (suffix == ".mcworld" || suffix == ".mcstructure") {
        throw UnsupportedFormat("a Bedrock Edition file");
    }
    return openSchematic(path);
}

} // namespace

std::string DimensionId::name() const {
    return folder.empty() ? "overworld" : folder == "DIM-1" ? "nether" : folder == "DIM1" ? "end" : folder;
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
        if (wanted == dimension.id.name() || wanted == folder || "dim" + wanted == folder) {
            return {&dimension, 1};
        }
        names += (names.empty() ? "" : ", ") + dimension.id.name();
    }
    throw InputError(fmt::format("{}: it has no dimension \"{}\", only: {}", path.string(), *word, names));
}

bool isSavePath(const fs::path& path) {
    constexpr auto suffixes = std::to_array<std::string_view>(
        {".mca", ".mcr", ".dat", ".schematic", ".schem", ".litematic", ".nbt", ".mcworld", ".mcstructure"});
    std::error_code ignored;
    if (fs::is_directory(path, ignored) || std::ranges::find(suffixes, suffixOf(path)) != suffixes.end()) {
        return true;
    }
    // Looking into a pipe would use up what is in it.
    if (suffixOf(path) == ".json" || !fs::is_regular_file(path, ignored)) {
        return false;
    }
    std::string start(2, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return isGzip(start) || start == std::string{static_cast<char>(nbt::Type::Compound), '\0'};
}

Save openSave(const fs::path& path) {
    try {
        Save save = openByKind(path);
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
