#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tickscope {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// All the bytes of a file or pipe. Throws InputError naming the file and the cause, which may be `maxBytes`.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// A full disk, a read-only folder or a kill leaves the old file whole. A link is followed, and permissions are kept.
/// Throws InputError naming the file and the cause.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Tries it. Throws InputError naming the folder and the cause.
void checkFolderIsWritable(const std::filesystem::path& folder);

} // namespace tickscope
