#include "core/storage/output_file.h"

#include "core/storage/save.h"
#include "core/support/disk.h"
#include "core/support/files.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

bool hasSuffix(const fs::path& path, std::initializer_list<std::string_view> suffixes) {
    return std::ranges::count(suffixes, normalised(path.extension().string())) != 0;
}

template <typename Test>
bool holdsEntry(const fs::path& folder, const Test& passes) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (passes(entry->path())) {
            return true;
        }
    }
    return false;
}

/// Whether it is a folder of region files, or that of a dimension.
bool holdsRegions(const fs::path& part) {
    const std::string name = normalised(part.filename().string());
    if (name.starts_with("dim")) {
        return holdsEntry(part, holdsRegions);
    }
    return name == "region" && holdsEntry(part, [](const fs::path& file) { return hasSuffix(file, {".mca", ".mcr"}); });
}

/// `part` is the entry of the folder that is to be written, or to be written into.
bool isWorldAround(const fs::path& folder, const fs::path& part, bool isTarget) {
    const auto has = [&](std::string_view name) {
        std::error_code ignored;
        return fs::exists(folder / name, ignored);
    };
    const bool hasLevel = has("level.dat") || has("level.dat_old");
    if (isTarget) {
        return hasLevel || holdsEntry(folder, holdsRegions);
    }
    // One stray file far up does not make all below it a world.
    constexpr std::array<std::string_view, 7> otherParts{"0",       "region", "DIM-1", "DIM1", "session.lock",
                                                         "players", "db"};
    return (hasLevel && std::ranges::any_of(otherParts, has)) || holdsRegions(part);
}

/// The path as it is named, and as it reads on from each link in it.
std::vector<fs::path> readingsOf(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored);
    std::vector<fs::path> readings;
    for (fs::path head = whole, tail;;
         tail = tail.empty() ? head.filename() : head.filename() / tail, head = head.parent_path()) {
        readings.push_back((realPathOf(head) / tail).lexically_normal());
        if (!head.has_relative_path()) {
            std::ranges::sort(readings);
            readings.erase(std::ranges::unique(readings).begin(), readings.end());
            return readings;
        }
    }
}

} // namespace

void refuseInsideSave(const fs::path& path) {
    for (fs::path part : readingsOf(path)) {
        part = part.has_filename() ? part : part.parent_path();
        // A folder that is written into is a world as much as the one around it.
        if (std::error_code ignored; fs::is_directory(part, ignored)) {
            part /= "file";
        }
        for (bool isTarget = true; part.has_relative_path(); part = part.parent_path(), isTarget = false) {
            if (isWorldAround(part.parent_path(), part, isTarget)) {
                throw InputError(
                    fmt::format("{}: cannot write it: {} is an existing save, and Tickscope never writes into one",
                                path.string(), part.parent_path().string()));
            }
        }
    }
}

fs::path newWorldFolder(const fs::path& folder) {
    refuseInsideSave(folder);
    fs::path target = realPathOf(folder);
    target = target.has_filename() ? target : target.parent_path();
    if (std::error_code ignored;
        fs::exists(target, ignored) && !(fs::is_directory(target, ignored) && fs::is_empty(target, ignored))) {
        throw InputError(
            folder.string() +
            ": cannot write it: it exists already, and a save is only ever written into a new or empty folder");
    }
    return target;
}

void checkOutputFile(const fs::path& path) {
    refuseInsideSave(path);
    std::error_code ignored;
    const fs::path target = realPathOf(path);
    // A schematic is the one kind of save that is also an output.
    if (hasSuffix(target, {".mca", ".mcr", ".dat"}) ||
        (fs::is_regular_file(target, ignored) && isSavePath(target) && !hasSuffix(target, {".schematic"}))) {
        throw InputError(path.string() + ": cannot write it: it belongs to a save, and saves are only read");
    }
}

void writeOutputFile(const fs::path& path, std::string_view bytes) {
    checkOutputFile(path);
    writeFileAtomically(path, bytes);
}

} // namespace tickscope
