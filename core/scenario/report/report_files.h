#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tickscope {

inline constexpr std::string_view webLinkAdvice =
    "this is a web link, and Tickscope downloads nothing. To get the original file, open the link in a browser, choose "
    "Download or Save as, and open the saved PNG, Markdown or zip here";

bool isWebLink(std::string_view source);

/// The scenario that a report's zip or Markdown carries. Nothing if the file may be a scenario itself.
/// Throws InputError saying what else it is.
std::optional<std::string> scenarioTextInReport(const std::filesystem::path& path, std::string_view bytes);

} // namespace tickscope
