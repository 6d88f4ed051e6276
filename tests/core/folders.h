#pragma once

#include <filesystem>

namespace tickscope {

/// The repository's root.
std::filesystem::path sourceFolder();
/// Where the build has unpacked the archives of tests/conformance.
std::filesystem::path unpackedTraces();

} // namespace tickscope
