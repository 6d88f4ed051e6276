#pragma once

#include "tests/core/support/scratch_folder.h"

#include <fstream>

namespace tickscope::fuzz {

/// For readers that take a path. Unlike writeFileAtomically, it does not wait for the disk.
inline std::filesystem::path scratchFile(std::string_view name, std::string_view bytes) {
    static const ScratchFolder folder;
    std::filesystem::path path = folder / name;
    std::filesystem::create_directories(path.parent_path());
    std::filesystem::remove(path);
    std::ofstream(path, std::ios::binary) << bytes;
    // A reader waits for the writer of a damaged file that is new.
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    return path;
}

} // namespace tickscope::fuzz
