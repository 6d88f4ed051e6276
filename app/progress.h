#pragma once

#include "core/support/monitor.h"

#include <chrono>

namespace tickscope::app {

/// Thrown out of long work after Ctrl-C.
struct Interrupted {
    /// -1 while a save was being read.
    int tick = 0;
};

/// While it lives, long work shows its progress on a terminal and stops on Ctrl-C.
class Progress {
public:
    explicit Progress(int lastTick);
    /// Counts per cent in place of ticks.
    static Progress ofReading() { return Progress(-1); }
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Throws Interrupted.
    void reach(int tick);
    Monitor monitor() {
        return [this](int tick) { return reach(tick), true; };
    }

private:
    int m_lastTick;
    std::chrono::steady_clock::time_point m_nextShowing;
    bool m_shown = false;
};

} // namespace tickscope::app
