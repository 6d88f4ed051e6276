#pragma once

#include <string>
#include <string_view>

namespace tickscope {

std::string toBase64(std::string_view bytes);
/// Throws InputError.
std::string fromBase64(std::string_view text);

} // namespace tickscope
