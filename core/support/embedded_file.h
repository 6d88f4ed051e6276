#pragma once

#include <span>
#include <string_view>

namespace tickscope {

/// A text file from resources/ that the build compiled in; see cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

} // namespace tickscope
