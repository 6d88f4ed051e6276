#include "app/progress.h"

#include "core/support/terminal.h"

#include <fmt/core.h>

#include <csignal>

namespace tickscope::app {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t interruptRequested = 0;

} // namespace

Progress::Progress(int lastTick) : m_lastTick(lastTick), m_nextShowing(std::chrono::steady_clock::now() + 500ms) {
    std::signal(SIGINT, [](int) { interruptRequested = 1; });
}

Progress::~Progress() {
    std::signal(SIGINT, SIG_DFL);
    if (m_shown) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void Progress::reach(int tick) {
    if (interruptRequested != 0) {
        throw Interrupted{m_lastTick < 0 ? -1 : tick};
    }
    if (isDueToShow()) {
        fmt::print(stderr, "\r{}\x1b[K",
                   m_lastTick < 0 ? fmt::format("reading: {}%", tick) : fmt::format("tick {} of {}", tick, m_lastTick));
    }
}

bool Progress::show(const std::string& words) {
    if (interruptRequested != 0) {
        interruptRequested = 0;
        return false;
    }
    if (isDueToShow()) {
        fmt::print(stderr, "\r{}\x1b[K", words);
    }
    return true;
}

bool Progress::isDueToShow() {
    const auto now = std::chrono::steady_clock::now();
    if (now < m_nextShowing || !isTerminal(stderr)) {
        return false;
    }
    m_nextShowing = now + 100ms;
    m_shown = true;
    return true;
}

} // namespace tickscope::app
