#pragma once

#include "core/scenario/scenario.h"

#include <filesystem>

namespace tickscope {

/// The game's traces, or its client's recordings, in one set of tests/conformance, such as "world", in the order of
/// their names.
std::vector<std::filesystem::path> recordingsIn(std::string_view set);

/// The scenario that gave a trace, in that trace's version.
Scenario scenarioBehind(const std::filesystem::path& recording);

} // namespace tickscope
