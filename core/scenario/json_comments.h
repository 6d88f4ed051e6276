#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace tickscope {

/// Gives `text`, which one of our writers has made, the comments and the `$schema` of `typed`, the file that it
/// replaces. Each comment stays beside the value that it stood by, or where that was if it is gone.
/// Throws InputError if `typed` is neither empty nor JSON.
/// `rewritten` gives `typed` as the same writer writes it, by which the elements of lists are recognised.
std::string withComments(std::string text, std::string_view typed, const std::function<std::string()>& rewritten);

} // namespace tickscope
