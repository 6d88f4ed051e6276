#pragma once

#include <filesystem>
#include <string_view>

namespace tickscope {

/// Throws InputError if the path lies in a world's folder.
void refuseInsideSave(const std::filesystem::path& path);

/// For a file that the user has named: it is written atomically, and never into or over a save.
/// Throws InputError naming the file and the cause.
void writeOutputFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace tickscope
