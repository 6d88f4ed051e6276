#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tickscope {

struct TreeEntry {
    std::string name;
    bool isFolder = false;

    friend auto operator<=>(const TreeEntry&, const TreeEntry&) = default;
};

/// Tells whether a file has changed.
struct FileStamp {
    std::uint64_t size = 0;
    std::filesystem::file_time_type time = std::filesystem::file_time_type::min();

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Each thread needs its own.
class OpenedFile {
public:
    virtual ~OpenedFile() = default;

    /// Shorter where the file ends. It holds until the next call.
    virtual std::string_view read(std::uint64_t offset, std::size_t count) = 0;
};

/// The files on the disk, or those in a zip, whose paths go on from the zip's own as if it were a folder.
/// It only reads, and any number of threads may use it at once.
class FileTree {
public:
    virtual ~FileTree() = default;

    /// Its files and folders, by name. Empty if it is no folder. Throws InputError if it cannot be read.
    virtual std::vector<TreeEntry> list(const std::filesystem::path& folder) const = 0;
    virtual bool isFolder(const std::filesystem::path& path) const = 0;
    /// Nothing if it is no file.
    virtual std::optional<FileStamp> stampOf(const std::filesystem::path& file) const = 0;
    /// Throws InputError with the cause.
    virtual std::unique_ptr<OpenedFile> open(const std::filesystem::path& file) const = 0;
    /// Passes on all of a file of any size, in pieces. Throws InputError with the cause.
    virtual void stream(const std::filesystem::path& file, const std::function<void(std::string_view)>& take) const = 0;

    bool isFile(const std::filesystem::path& path) const { return stampOf(path).has_value(); }
    /// Throws InputError with the cause, which may be `maxBytes`.
    std::string readAll(const std::filesystem::path& file, std::size_t maxBytes) const;
};

std::shared_ptr<const FileTree> diskFiles();

/// By their names alone. A folder lies within itself.
inline bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// The first bytes of a file. Empty if it is none, or cannot be read.
std::string startOfFile(const std::filesystem::path& file);

} // namespace tickscope
