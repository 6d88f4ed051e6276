#pragma once

#include "core/support/monitor.h"

#include <chrono>
#include <string>

namespace tickscope::app {

/// From now on, Ctrl-C and SIGTERM end the program within a second, whatever it is doing, and leave no draft of a file.
void stopOnSignals();
/// The exit status for the signal that has come, or 0.
int stopStatus();

/// Thrown out of long work after such a signal.
struct Interrupted {
    /// -1 for work that does not count ticks.
    int tick = 0;
};

/// While it lives, long work shows its progress on a terminal and winds up by itself after a signal.
class Progress {
public:
    explicit Progress(int lastTick, std::string_view activity = "reading");
    /// Counts per cent in place of ticks.
    static Progress ofReading() { return Progress(-1); }
    static Progress ofWriting() { return Progress(-1, "writing"); }
    /// For work that says itself how far it is; see show.
    static Progress ofWords() { return Progress(-1); }
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Throws Interrupted.
    void reach(int tick);
    /// Returns false once a signal has come.
    bool show(const std::string& words);
    Monitor monitor() {
        return [this](int tick) { return reach(tick), true; };
    }

private:
    bool isDueToShow() const;
    void showNow(const std::string& words);

    int m_lastTick;
    std::string_view m_activity;
    std::chrono::steady_clock::time_point m_nextShowing;
    bool m_shown = false;
};

} // namespace tickscope::app
