#pragma once

#include "tests/core/support/scratch_folder.h"

#include <fstream>

namespace tickscope::fuzz {

/// For readers that take a path. Unlike writeFileAtomically, it does not wait for the disk.
inline std::filesystem::path scratchFile(std::string_view name, std::string_view bytes) {
    static const ScratchFolder folder;
    std::filesystem::path path = folder / name;
    std::filesystem::remove(path);
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

} // namespace tickscope::fuzz
