#include "core/storage/files/zip_tree.h"

#include "core/support/input_error.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <map>
#include <mutex>

namespace tickscope {
namespace {

namespace fs = std::filesystem;

class InflatedFile : public OpenedFile {
public:
    explicit InflatedFile(std::shared_ptr<const std::string> bytes) : m_bytes(std::move(bytes)) {}

    std::string_view read(std::uint64_t offset, std::size_t count) override {
        return std::string_view(*m_bytes).substr(std::min<std::uint64_t>(offset, m_bytes->size()), count);
    }

private:
    std::shared_ptr<const std::string> m_bytes;
};

/// With a slash between its parts. Throws InputError if it would lead out of the zip.
std::string tidyEntryName(std::string name) {
    // Some Windows programs write their own separator.
    std::ranges::replace(name, '\\', '/');
    std::string tidy;
    for (const std::string_view part : split(name, '/')) {
        if (part == ".." || (part.size() >= 2 && part[1] == ':')) {
            throw InputError(fmt::format("its entry \"{}\" leads out of the zip", name.substr(0, 200)));
        }
        if (!part.empty() && part != ".") {
            tidy.append(tidy.empty() ? "" : "/").append(part);
        }
    }
    return name.ends_with('/') ? tidy + '/' : tidy;
}

class Zip : public FileTree {
public:
    explicit Zip(const fs::path& path) : m_path(path) {
        int code = 0;
        m_archive.reset(zip_open(path.string().c_str(), ZIP_RDONLY, &code));
        if (!m_archive) {
            throw InputError(code == ZIP_ER_OPEN || code == ZIP_ER_READ ? "cannot read it"
                                                                        : "this zip is damaged or cut short");
        }
        const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(m_archive.get(), 0));
        if (count > maxZipEntries) {
            throw InputError(
                fmt::format("this zip has more entries than the limit of {}; unzip it, and open the folder",
                            groupedDigits(maxZipEntries)));
        }
        std::uint64_t room = maxZipBytes;
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t stat{};
            if (zip_stat_index(m_archive.get(), index, 0, &stat) != 0) {
                throw InputError(std::string("this zip is damaged: ") + zip_strerror(m_archive.get()));
            }
            if (stat.encryption_method != ZIP_EM_NONE) {
                throw InputError("this zip needs a password; unzip it, and open the folder");
            }
            if (stat.size > room) {
                throw InputError(fmt::format("this zip inflates past the limit of {} GiB", maxZipBytes >> 30));
            }
            room -= stat.size;
            m_entries[tidyEntryName(stat.name)] = {index, stat.size};
        }
    }

    std::vector<TreeEntry> list(const fs::path& folder) const override {
        std::vector<TreeEntry> entries;
        const std::optional<std::string> prefix = prefixOf(folder);
        for (auto entry = prefix ? m_entries.upper_bound(*prefix) : m_entries.end();
             prefix && entry != m_entries.end() && entry->first.starts_with(*prefix);) {
            const std::size_t slash = entry->first.find('/', prefix->size());
            const bool isFolder = slash != std::string::npos;
            const std::string name = entry->first.substr(prefix->size(), slash - prefix->size());
            if (!name.empty()) {
                entries.push_back({name, isFolder});
            }
            // The character after the slash leads past all that is in the folder.
            entry = isFolder ? m_entries.lower_bound(*prefix + name + '0') : std::next(entry);
        }
        std::ranges::sort(entries);
        return entries;
    }

    bool isFolder(const fs::path& path) const override {
        const std::optional<std::string> prefix = prefixOf(path);
        const auto first = prefix ? m_entries.lower_bound(*prefix) : m_entries.end();
        return prefix && (prefix->empty() || (first != m_entries.end() && first->first.starts_with(*prefix)));
    }

    std::optional<FileStamp> stampOf(const fs::path& file) const override {
        const Entry* entry = find(file);
        return entry != nullptr ? std::optional(FileStamp{entry->size}) : std::nullopt;
    }

    std::unique_ptr<OpenedFile> open(const fs::path& file) const override {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_inflated, [](const auto& held) { return held.second.expired(); });
        std::shared_ptr<const std::string> bytes = m_inflated[file].lock();
        if (!bytes) {
            m_inflated[file] = bytes = std::make_shared<const std::string>(readAll(file, maxZippedRegionBytes));
        }
        return std::make_unique<InflatedFile>(std::move(bytes));
    }

    void stream(const fs::path& file, const std::function<void(std::string_view)>& take) const override {
        const Entry* entry = find(file);
        if (entry == nullptr) {
            throw InputError("the zip has no such file");
        }
        const std::scoped_lock lock(m_mutex);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> opened(
            zip_fopen_index(m_archive.get(), entry->index, 0), zip_fclose);
        if (!opened) {
            throw InputError(std::string("cannot unzip it: ") + zip_strerror(m_archive.get()));
        }
        // One more than is owed shows an entry that lies about its size.
        std::string piece(std::min<std::uint64_t>(entry->size + 1, mebibyte), '\0');
        for (std::uint64_t owed = entry->size;;) {
            const zip_int64_t count = zip_fread(opened.get(), piece.data(), piece.size());
            if (count < 0 || static_cast<std::uint64_t>(count) > owed) {
                throw InputError(std::string("cannot unzip it: ") +
                                 (count < 0 ? zip_file_strerror(opened.get()) : "it is larger than the zip says"));
            }
            if (count == 0) {
                return;
            }
            owed -= static_cast<std::uint64_t>(count);
            take({piece.data(), static_cast<std::size_t>(count)});
        }
    }

private:
    struct Entry {
        zip_uint64_t index = 0;
        std::uint64_t size = 0;
    };

    /// Empty for the zip itself, and otherwise with a slash at its end. Nothing for a path outside it.
    std::optional<std::string> prefixOf(const fs::path& path) const {
        auto [own, part] = std::mismatch(m_path.begin(), m_path.end(), path.begin(), path.end());
        std::string prefix;
        for (; part != path.end(); ++part) {
            prefix += part->empty() ? "" : part->string() + '/';
        }
        return own == m_path.end() ? std::optional(prefix) : std::nullopt;
    }

    const Entry* find(const fs::path& file) const {
        const std::string prefix = prefixOf(file).value_or("");
        const auto found = prefix.empty() ? m_entries.end() : m_entries.find(prefix.substr(0, prefix.size() - 1));
        return found != m_entries.end() ? &found->second : nullptr;
    }

    fs::path m_path;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive{nullptr, zip_discard};
    std::map<std::string, Entry> m_entries;
    mutable std::recursive_mutex m_mutex;
    /// The threads of a scan share the region that they are in.
    mutable std::map<fs::path, std::weak_ptr<const std::string>> m_inflated;
};

} // namespace

std::optional<fs::path> zipOnPath(const fs::path& path) {
    fs::path part = path;
    for (std::error_code ignored; part.has_relative_path() && !fs::exists(part, ignored);) {
        part = part.parent_path();
    }
    return isZip(startOfFile(part)) ? std::optional(part) : std::nullopt;
}

std::shared_ptr<const FileTree> openZip(const fs::path& zip) {
    return std::make_shared<const Zip>(zip);
}

} // namespace tickscope
