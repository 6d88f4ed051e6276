#pragma once

#include <cstddef>
#include <functional>

namespace tickscope {

/// Runs `call`, which must not throw, on a new thread with a stack of `bytes`, and waits for it. See runOnDeepStack.
void runOnNewStack(std::size_t bytes, std::function<void()> call);

} // namespace tickscope
