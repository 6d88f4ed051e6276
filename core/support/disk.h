#pragma once

#include <cstdio>
#include <filesystem>

// What standard C++ cannot say about files, or does not do on Windows.
namespace tickscope {

/// Opens it for writing bytes. Null, with errno set, if it exists already or cannot be made.
std::FILE* createNewFile(const std::filesystem::path& path);

/// Returns once all that was written to `file` is on the disk. False, with errno set, if it cannot get there.
bool syncToDisk(std::FILE* file);

/// Renames, in place of any file or empty folder of that name. Throws std::filesystem::filesystem_error.
void moveOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// The whole path, with every link or junction followed in the part of it that exists.
std::filesystem::path realPathOf(const std::filesystem::path& path);

} // namespace tickscope
