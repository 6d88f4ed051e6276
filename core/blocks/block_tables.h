#pragma once

#include "core/support/embedded_file.h"

#include <algorithm>

namespace tickscope {

/// The files in resources/blocks.
std::span<const EmbeddedFile> blockTableFiles();

inline std::string_view blockTable(std::string_view name) {
    return std::ranges::find(blockTableFiles(), name, &EmbeddedFile::name)->text;
}

} // namespace tickscope
