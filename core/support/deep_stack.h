#pragma once

#include <cstddef>
#include <functional>

namespace tickscope {

/// Runs `work` to its end on a stack of at least `bytes`, and passes its exception on.
/// That costs a thread, unless the caller is inside such a call already: wrap loops, not only their bodies.
void runOnDeepStack(std::size_t bytes, const std::function<void()>& work);

} // namespace tickscope
