#include "core/storage/world_copy.h"

#include "core/storage/output_file.h"
#include "core/support/disk.h"
#include "core/support/draft.h"
#include "core/support/naming_file.h"

#include <fmt/core.h>

#include <set>

namespace tickscope {
namespace world_copy {
namespace {

namespace fs = std::filesystem;
using Take = std::function<void(std::string_view)>;

/// A file that changes more often than this while it is copied belongs to a running game.
constexpr int mostAttempts = 5;

void writeNewFile(const fs::path& path, const std::function<void(const Take&)>& produce) {
    // Waiting for the disk after each of an Alpha world's small files would take hours.
    constexpr std::uint64_t worthWaitingFor = 64 * std::uint64_t{1024};
    fs::remove(path);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(createNewFile(path),
                                                               [](std::FILE* open) { return std::fclose(open); });
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            throw std::system_error(errno, std::generic_category());
        }
    };
    require(file != nullptr);
    std::uint64_t size = 0;
    produce([&](std::string_view piece) {
        require(piece.empty() || std::fwrite(piece.data(), piece.size(), 1, file.get()) == 1);
        size += piece.size();
    });
    require(size >= worthWaitingFor || path.filename() == "level.dat" ? syncToDisk(file.get())
                                                                      : std::fflush(file.get()) == 0);
}

class Copy {
public:
    Copy(const Save& save, fs::path into) : m_save(save), m_files(*save.files), m_into(std::move(into)) {}

    bool run(const std::vector<RegionChange>& changes, const Monitor& monitor) {
        gather(m_save.root, {});
        // Until it has a level.dat, no game takes what a kill leaves behind for a world.
        std::ranges::stable_partition(m_paths, [](const std::string& path) {
            return !fs::path(path).filename().string().starts_with("level.dat");
        });
        const std::size_t total = changes.size() + m_paths.size();
        std::size_t done = 0;
        const auto goesOn = [&] { return !monitor || monitor(static_cast<int>(100 * done++ / total)); };
        const auto copyOne = [&](const std::string& path) {
            if (!m_written.contains(path)) {
                copyPlainly(m_save.root / path);
            }
            return goesOn();
        };
        return std::ranges::all_of(changes, [&](const RegionChange& change) { return write(change), goesOn(); }) &&
               std::ranges::all_of(m_paths, copyOne);
    }

private:
    /// What a link leads to is copied, so that playing the copy cannot change the original.
    void gather(const fs::path& folder, std::vector<fs::path> above) {
        constexpr std::size_t deepest = 64;
        const fs::path real = realPathOf(folder);
        if (std::ranges::count(above, real) != 0 || isWithin(real, m_into)) {
            return;
        }
        if (above.size() > deepest) {
            throw InputError(
                fmt::format("{}: its folders nest deeper than the limit of {}", m_save.root.string(), deepest));
        }
        above.push_back(real);
        fs::create_directories(placeOf(folder));
        for (const TreeEntry& entry : m_files.list(folder)) {
            entry.isFolder ? gather(folder / entry.name, above) : m_paths.push_back(nameOf(folder / entry.name));
        }
    }

    std::string nameOf(const fs::path& source) const {
        if (!isWithin(source, m_save.root)) {
            throw InputError(source.string() + ": it lies outside the world's folder");
        }
        return source.lexically_relative(m_save.root).string();
    }
    fs::path placeOf(const fs::path& source) const { return (m_into / nameOf(source)).lexically_normal(); }

    /// Does it again until the file has stayed the same throughout.
    void whileSteady(const fs::path& source, const std::function<void()>& work) const {
        namingFile(source.string(), [&] {
            for (int attempt = 0; attempt < mostAttempts; ++attempt) {
                const std::optional<FileStamp> before = m_files.stampOf(source);
                work();
                if (m_files.stampOf(source) == before) {
                    return;
                }
            }
            throw InputError("it keeps changing; stop the server or the game first");
        });
    }

    void copyPlainly(const fs::path& source) const {
        const fs::path place = placeOf(source);
        whileSteady(source, [&] { writeNewFile(place, [&](const Take& take) { m_files.stream(source, take); }); });
        // A server's start script stays one, and a private file stays private.
        if (std::error_code error; fs::exists(source, error)) {
            fs::permissions(place, fs::status(source).permissions() | fs::perms::owner_write, error);
        }
    }

    void writeInstead(const fs::path& source, const std::function<void(const Take&)>& produce) {
        fs::create_directories(placeOf(source).parent_path());
        writeNewFile(placeOf(source), produce);
        m_written.insert(nameOf(source));
    }

    void write(const RegionChange& change) {
        const Dimension& dimension = *change.dimension;
        if (dimension.format == SaveFormat::Alpha) {
            for (const auto& chunk : change.chunks().value_or(std::map<ChunkPos, std::string>())) {
                writeInstead(dimension.fileOf(chunk.first),
                             [&](const Take& take) { take(deflated(chunk.second, Compression::Gzip)); });
            }
            return;
        }
        const bool isNew = !dimension.regions.contains(change.region);
        const fs::path source = isNew ? dimension.folder / DimensionId{}.fileOf(change.region, dimension.format)
                                      : dimension.regions.at(change.region);
        whileSteady(source, [&] {
            m_written.erase(nameOf(source));
            if (const auto chunks = change.chunks()) {
                writeInstead(source, [&](const Take& take) {
                    isNew ? take(regionFileBytes(*chunks)) : RegionFile(m_files, source).copyWith(*chunks, take);
                });
            }
        });
    }

    const Save& m_save;
    const FileTree& m_files;
    fs::path m_into;
    /// From the root.
    std::vector<std::string> m_paths;
    std::set<std::string> m_written;
};

} // namespace
} // namespace world_copy

void checkCopyTarget(const Save& save, const std::filesystem::path& folder) {
    if (save.root.empty()) {
        throw InputError(save.path.string() +
                         ": it is no whole world, so there is none to copy; open the world's folder");
    }
    const std::filesystem::path target = newWorldFolder(folder);
    if (isWithin(target, realPathOf(save.root))) {
        throw InputError(fmt::format("{}: cannot write it: it lies inside {}, which is being copied", folder.string(),
                                     save.root.string()));
    }
}

bool writeWorldCopy(const Save& save, const std::filesystem::path& folder, const std::vector<RegionChange>& changes,
                    const Monitor& monitor) {
    checkCopyTarget(save, folder);
    const std::filesystem::path target = newWorldFolder(folder);
    try {
        const Draft draft(target.parent_path(),
                          [](const std::filesystem::path& fresh) { std::filesystem::create_directory(fresh); });
        if (!world_copy::Copy(save, draft.path()).run(changes, monitor)) {
            return false;
        }
        draft.putInPlace(target);
        return true;
    } catch (const std::system_error& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", folder.string(), error.code().message()));
    }
}

} // namespace tickscope
