#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tickscope {

bool isPng(std::string_view bytes);

/// The same picture, with UTF-8 text in a compressed iTXt chunk at its end. `png` must be a whole PNG.
std::string withPngText(std::string_view png, std::string_view keyword, std::string_view text);

/// The first text under this keyword, in any of PNG's three kinds of text chunk. Nothing if there is none.
/// `png` may be any bytes. Throws InputError naming the place and the cause, which may be `maxBytes`.
std::optional<std::string> pngText(std::string_view png, std::string_view keyword, std::size_t maxBytes);

} // namespace tickscope
