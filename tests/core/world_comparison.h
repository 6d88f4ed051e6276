#pragma once

#include "core/world/world.h"

#include <string_view>

namespace tickscope {

/// The first part of the game's state in which two worlds differ; empty if there is none.
std::string_view differenceBetween(const World& a, const World& b);

} // namespace tickscope
