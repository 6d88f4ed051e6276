#include "core/support/printable.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

struct Letter {
    unsigned code = 0;
    std::size_t bytes = 1;
};

/// Only letters that may steer are decoded. Any other byte stands for itself.
Letter firstLetterOf(std::string_view text) {
    const auto byte = [&](std::size_t index) -> unsigned { return static_cast<unsigned char>(text[index]); };
    if (text.size() >= 2 && byte(0) == 0xc2 && byte(1) >> 6 == 2) {
        return {byte(1), 2};
    }
    if (text.size() >= 3 && byte(0) == 0xe2 && byte(1) >> 6 == 2 && byte(2) >> 6 == 2) {
        return {0x2000 | (byte(1) & 63) << 6 | (byte(2) & 63), 3};
    }
    return {byte(0) < 0x80 ? byte(0) : unsigned{'?'}};
}

bool steers(unsigned code) {
    const bool breaksOrTurnsLine = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || breaksOrTurnsLine;
}

template <typename Test>
std::string spellOut(std::string_view text, const Test& isSpeltOut) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) {
        const auto [code, bytes] = firstLetterOf(text);
        isSpeltOut(code) ? shown.append(fmt::format("\\u{:04x}", code)) : shown.append(text.substr(0, bytes));
        text.remove_prefix(bytes);
    }
    return shown;
}

} // namespace

std::string printable(std::string_view text) {
    return spellOut(text, steers);
}

std::string printableLines(std::string_view text) {
    return spellOut(text, [](unsigned code) { return code != '\n' && steers(code); });
}

std::string withControlsSpeltOut(std::string_view text) {
    return spellOut(text, [](unsigned code) { return code < ' '; });
}

} // namespace tickscope
