#pragma once

#include <cstdio>

namespace tickscope {

bool isTerminal(std::FILE* stream);

} // namespace tickscope
