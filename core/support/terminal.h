#pragma once

#include <cstdio>

namespace tickscope {

/// Whether it is a terminal that takes ANSI escapes.
bool isTerminal(std::FILE* stream);

/// False for a program that Windows has started without a console.
bool hasStandardError();

} // namespace tickscope
