#pragma once

#include <cstdio>

namespace tickscope {

/// Whether it is a terminal that takes ANSI escapes.
bool isTerminal(std::FILE* stream);

} // namespace tickscope
