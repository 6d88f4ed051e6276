#include "core/storage/files/file_tree.h"

#include "core/support/files.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToRead() {
    throw InputError("cannot read it: " + std::generic_category().message(errno));
}

class DiskFile : public OpenedFile {
public:
    explicit DiskFile(const fs::path& path) : m_file(path, std::ios::binary) {
        if (!m_file) {
            failToRead();
        }
    }

    std::string_view read(std::uint64_t offset, std::size_t count) override {
        m_buffer.resize(std::max(m_buffer.size(), count));
        m_file.clear();
        m_file.seekg(static_cast<std::streamoff>(offset));
        m_file.read(m_buffer.data(), static_cast<std::streamsize>(count));
        if (m_file.bad()) {
            failToRead();
        }
        return {m_buffer.data(), static_cast<std::size_t>(m_file.gcount())};
    }

private:
    std::ifstream m_file;
    std::string m_buffer;
};

class Disk : public FileTree {
public:
    std::vector<TreeEntry> list(const fs::path& folder) const override {
        std::vector<TreeEntry> entries;
        std::error_code error;
        for (fs::directory_iterator entry = isFolder(folder) ? fs::directory_iterator(folder, error)
                                                             : fs::directory_iterator();
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            if (std::error_code ignored; entry->is_directory(ignored) || entry->is_regular_file(ignored)) {
                entries.push_back({entry->path().filename().string(), entry->is_directory(ignored)});
            }
        }
        if (error) {
            throw InputError(fmt::format("{}: cannot read it: {}", folder.string(), error.message()));
        }
        std::ranges::sort(entries);
        return entries;
    }

    bool isFolder(const fs::path& path) const override {
        std::error_code ignored;
        return fs::is_directory(path, ignored);
    }

    std::optional<FileStamp> stampOf(const fs::path& file) const override {
        std::error_code error;
        if (!fs::is_regular_file(file, error)) {
            return std::nullopt;
        }
        return FileStamp{fs::file_size(file, error), fs::last_write_time(file, error)};
    }

    std::unique_ptr<OpenedFile> open(const fs::path& file) const override { return std::make_unique<DiskFile>(file); }

    void stream(const fs::path& file, const std::function<void(std::string_view)>& take) const override {
        constexpr std::size_t pieceBytes = mebibyte / 16;
        DiskFile opened(file);
        for (std::uint64_t offset = 0;; offset += pieceBytes) {
            const std::string_view piece = opened.read(offset, pieceBytes);
            take(piece);
            if (piece.size() < pieceBytes) {
                return;
            }
        }
    }
};

} // namespace

std::string FileTree::readAll(const fs::path& file, std::size_t maxBytes) const {
    std::string bytes;
    const auto keepWithinLimit = [maxBytes](std::uint64_t size) {
        if (size > maxBytes) {
            throw InputError(fmt::format("the file is larger than the limit of {} MiB", maxBytes / mebibyte));
        }
    };
    const std::uint64_t size = stampOf(file).value_or(FileStamp{}).size;
    keepWithinLimit(size);
    bytes.reserve(size);
    stream(file, [&](std::string_view piece) {
        keepWithinLimit(bytes.size() + piece.size());
        bytes += piece;
    });
    return bytes;
}

std::shared_ptr<const FileTree> diskFiles() {
    return std::make_shared<const Disk>();
}

std::string startOfFile(const fs::path& file) {
    constexpr std::size_t enough = 512;
    try {
        // Looking into a pipe would use up what is in it.
        return Disk().isFile(file) ? std::string(DiskFile(file).read(0, enough)) : std::string();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace tickscope
