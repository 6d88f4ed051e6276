#pragma once

#include "core/support/monitor.h"

#include <chrono>
#include <string>

namespace tickscope::app {

/// Thrown out of long work after Ctrl-C.
struct Interrupted {
    /// -1 for work that does not count ticks.
    int tick = 0;
};

/// While it lives, long work shows its progress on a terminal and stops on Ctrl-C.
class Progress {
public:
    explicit Progress(int lastTick);
    /// Counts per cent in place of ticks.
    static Progress ofReading() { return Progress(-1); }
    /// For work that says itself how far it is; see show.
    static Progress ofWords() { return Progress(-1); }
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Throws Interrupted.
    void reach(int tick);
    /// Returns false once for each Ctrl-C.
    bool show(const std::string& words);
    Monitor monitor() {
        return [this](int tick) { return reach(tick), true; };
    }

private:
    bool isDueToShow();

    int m_lastTick;
    std::chrono::steady_clock::time_point m_nextShowing;
    bool m_shown = false;
};

} // namespace tickscope::app
