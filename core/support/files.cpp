#include "core/support/files.h"

#include "core/support/disk.h"
#include "core/support/draft.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <vector>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

void writeDraft(const fs::path& folder, std::string_view bytes, const std::function<void(const Draft&)>& finish) {
    OpenFile file;
    const Draft draft(folder, [&](const fs::path& path) {
        file.reset(createNewFile(path));
        if (!file) {
            throw std::system_error(lastError());
        }
    });
    if ((!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) || !syncToDisk(file.get())) {
        throw std::system_error(lastError());
    }
    file.reset();
    finish(draft);
}

} // namespace

std::string readFile(const fs::path& path, std::size_t maxBytes) {
    const OpenFile file{std::fopen(path.string().c_str(), "rb")};
    std::string bytes;
    // A pipe has no size, which then reads as the largest.
    std::error_code ignored;
    const std::uintmax_t size = fs::file_size(path, ignored);
    bytes.reserve(size <= maxBytes ? size : 0);
    std::vector<char> piece(mebibyte / 16);
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get());
        if (count > maxBytes - bytes.size()) {
            throw InputError(
                fmt::format("{}: the file is larger than the limit of {} MiB", path.string(), maxBytes / mebibyte));
        }
        bytes.append(piece.data(), count);
    }
    if (!file || std::ferror(file.get()) != 0) {
        const std::error_code cause = lastError();
        throw InputError(fmt::format("{}: cannot read it: {}", path.string(), cause.message()));
    }
    return bytes;
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
    const auto failure = [&](std::string_view cause) {
        return InputError(fmt::format("{}: cannot write it: {}", path.string(), cause));
    };
    try {
        const fs::path target = realPathOf(path);
        const fs::file_status old = fs::status(target);
        // A rename would replace these without a word.
        if (fs::exists(old) && !fs::is_regular_file(old)) {
            throw failure(fs::is_directory(old) ? "it is a folder" : "it is not an ordinary file");
        }
        if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            throw failure("it is read-only");
        }
        writeDraft(target.parent_path(), bytes, [&](const Draft& draft) {
            if (fs::exists(old)) {
                fs::permissions(draft.path(), old.permissions());
            }
            draft.putInPlace(target);
        });
    } catch (const std::system_error& error) {
        throw failure(error.code().message());
    }
}

void checkFolderIsWritable(const fs::path& folder) {
    try {
        writeDraft(folder, " ", [](const Draft&) {});
    } catch (const std::system_error& error) {
        throw InputError(fmt::format("{}: cannot write into it: {}", folder.string(), error.code().message()));
    }
}

} // namespace tickscope
