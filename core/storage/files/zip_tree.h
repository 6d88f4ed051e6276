#pragma once

#include "core/storage/files/file_tree.h"
#include "core/support/files.h"

namespace tickscope {

inline constexpr std::size_t maxZipEntries = 300'000;
/// Of all entries together, and of one that is read as a region file.
inline constexpr std::uint64_t maxZipBytes = std::uint64_t{32'768} * mebibyte;
inline constexpr std::size_t maxZippedRegionBytes = 128 * mebibyte;

inline bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

/// The zip that the path names or leads into, if there is one.
std::optional<std::filesystem::path> zipOnPath(const std::filesystem::path& path);

/// Reads it in place. Throws InputError with the cause, which may be a limit.
std::shared_ptr<const FileTree> openZip(const std::filesystem::path& zip);

} // namespace tickscope
