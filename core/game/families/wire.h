#pragma once

#include <cstdint>

namespace tickscope {

/// Wire passes power on by a recursion that is no call of the trace, so `max_depth` does not bound it. A JVM gives
/// up long before this depth.
inline constexpr std::uint32_t deepestWireRecursion = 50'000;

} // namespace tickscope
