#pragma once

#include "core/game/tick.h"
#include "core/support/deep_stack.h"
#include "core/support/monitor.h"

#include <chrono>

namespace tickscope {

/// Simulation::repeat for work on several runs at once: calls `compareTick` until it returns false.
/// Returns false if the monitor stopped it.
inline bool compareTickByTick(const GameSettings& settings, const std::function<bool()>& compareTick,
                              const Monitor& monitor) {
    using Clock = std::chrono::steady_clock;
    bool more = true;
    int tick = -1;
    do {
        runOnDeepStack(stackBytesFor(settings), [&] {
            const Clock::time_point sliceEnd = Clock::now() + std::chrono::milliseconds(30);
            for (; more && Clock::now() < sliceEnd; ++tick) {
                more = compareTick();
            }
        });
    } while (more && (!monitor || monitor(tick)));
    return !more;
}

} // namespace tickscope
