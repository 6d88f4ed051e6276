#pragma once

#include <string>
#include <string_view>

// Text from a file must not steer a terminal or turn the rest of its line round. These spell out what could, as JSON
// would: "\u001b".
namespace tickscope {

/// It stays on one line.
std::string printable(std::string_view text);
/// Line feeds stay. JSON keeps its meaning.
std::string printableLines(std::string_view text);
/// Only for what lies below the space, as in a trace, whose bytes must be the game's.
std::string withControlsSpeltOut(std::string_view text);

} // namespace tickscope
