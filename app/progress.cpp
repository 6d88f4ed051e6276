#include "app/progress.h"

#include "app/output.h"
#include "core/support/draft.h"
#include "core/support/process.h"
#include "core/support/terminal.h"

#include <atomic>
#include <thread>

namespace tickscope::app {
namespace {

using namespace std::chrono_literals;

std::atomic<int> statusAsked = 0;
std::atomic<int> progressesAlive = 0;

} // namespace

void stopOnSignals() {
    awaitStopSignals([](int status) {
        statusAsked = status;
        // Work that watches for it gets a moment to wind up: a search writes its hits.
        if (progressesAlive > 0) {
            std::this_thread::sleep_for(800ms);
        }
        Draft::abandonAll();
        std::_Exit(status);
    });
}

int stopStatus() {
    return statusAsked;
}

Progress::Progress(int lastTick, std::string_view activity)
    : m_lastTick(lastTick), m_activity(activity), m_nextShowing(std::chrono::steady_clock::now() + 500ms) {
    ++progressesAlive;
}

Progress::~Progress() {
    --progressesAlive;
    if (m_shown) {
        writeToStandardError("\r\x1b[K");
    }
}

void Progress::reach(int tick) {
    if (stopStatus() != 0) {
        throw Interrupted{m_lastTick < 0 ? -1 : tick};
    }
    if (isDueToShow()) {
        showNow(m_lastTick < 0 ? fmt::format("{}: {}%", m_activity, tick)
                               : fmt::format("tick {} of {}", tick, m_lastTick));
    }
}

bool Progress::show(const std::string& words) {
    if (isDueToShow()) {
        showNow(words);
    }
    return stopStatus() == 0;
}

void Progress::showNow(const std::string& words) {
    m_nextShowing = std::chrono::steady_clock::now() + 100ms;
    m_shown = true;
    writeToStandardError('\r' + printable(words) + "\x1b[K");
}

bool Progress::isDueToShow() const {
    return std::chrono::steady_clock::now() >= m_nextShowing && isTerminal(stderr);
}

} // namespace tickscope::app
