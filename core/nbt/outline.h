#pragma once

#include "core/nbt/value.h"

#include <vector>

namespace tickscope::nbt {

struct OutlineLine {
    int depth = 0;
    /// A member's name, or "[3]" for an element.
    std::string name;
    /// Such as `20s`, `"Pig"`, `[0.5d, 64d]` or `3 entries`.
    std::string value;
};

/// As OutlineLine::value.
std::string textOf(Value value);

/// A line for each value inside a compound, parents first. If there are more than `maxLines`, a last one says so.
std::vector<OutlineLine> outlineOf(Value compound, std::size_t maxLines);

} // namespace tickscope::nbt
