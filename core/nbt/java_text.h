#pragma once

#include <string>
#include <string_view>

// Java writes a zero as two bytes, and a character beyond U+FFFF as its two UTF-16 halves.
namespace tickscope::nbt {

/// Always valid UTF-8: what cannot be read becomes U+FFFD. Plain UTF-8, which some editors write, is read too.
std::string fromJavaText(std::string_view bytes);
std::string toJavaText(std::string_view utf8);
/// Whether Java reads it without an exception.
bool isJavaText(std::string_view bytes);

/// Packets have text as UTF-16, the high byte first.
std::string fromUtf16(std::string_view bytes);
std::string toUtf16(std::string_view utf8);

} // namespace tickscope::nbt
