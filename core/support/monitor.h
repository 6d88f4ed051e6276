#pragma once

#include <functional>

namespace tickscope {

/// Long work calls this on the calling thread about thirty times a second, with the tick that it has reached.
/// False stops the work. It may be empty.
using Monitor = std::function<bool(int tick)>;

} // namespace tickscope
