#pragma once

#include <string>
#include <string_view>

namespace tickscope {

/// Each path that leads through a user's folder, on any system or in `home`, becomes its last name.
/// The user's folder itself becomes "~".
std::string withoutHomePaths(std::string_view text, std::string_view home);

} // namespace tickscope
