#pragma once

#include <fmt/core.h>

#include <string>

namespace tickscope {

/// With control characters spelt out, so that text from a file stays on its line and cannot steer a terminal.
inline std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        shown += letter >= 0 && letter < ' ' ? fmt::format("\\u{:04x}", int{letter}) : std::string(1, letter);
    }
    return shown;
}

} // namespace tickscope
