#pragma once

namespace tickscope {

inline constexpr int ticksToSmelt = 200;

} // namespace tickscope
