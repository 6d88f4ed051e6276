#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tickscope {

/// The scenario that a report's zip or Markdown carries. Nothing if the file may be a scenario itself.
/// Throws InputError saying what else it is.
std::optional<std::string> scenarioTextInReport(const std::filesystem::path& path, std::string_view bytes);

} // namespace tickscope
