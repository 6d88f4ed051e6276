#pragma once

#include <filesystem>
#include <string_view>

// Each of these throws InputError naming the file and the cause.
namespace tickscope {

/// Throws if the path lies in a world's folder, whether by its own name or by where its links lead.
void refuseInsideSave(const std::filesystem::path& path);

/// The whole path of a folder that a save may be written into. Throws unless it is new or empty.
std::filesystem::path newWorldFolder(const std::filesystem::path& folder);

/// Throws unless writeOutputFile may write there, so that long work can fail at once.
void checkOutputFile(const std::filesystem::path& path);

/// For a file that the user has named: it is written atomically, and never into or over a world.
void writeOutputFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace tickscope
