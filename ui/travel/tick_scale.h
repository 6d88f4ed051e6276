#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace tickscope::ui {

/// Maps a stretch of a run onto pixels. Time counts in ticks: tick 3 lasts from 3.0 to 4.0.
class TickScale {
public:
    /// A view of the whole run stays one; any other keeps its stretch as far as it can.
    void setRun(int lastTick) {
        const bool whole = !isZoomed();
        m_length = lastTick + 1.0;
        show(m_first, whole ? m_length : m_span);
    }
    void setPixels(double left, double width) {
        m_left = left;
        m_width = std::max(width, 1.0);
    }

    bool isZoomed() const { return m_span < m_length; }
    double length() const { return m_length; }
    double first() const { return m_first; }
    double span() const { return m_span; }
    double pixelsPerTick() const { return m_width / m_span; }
    int firstTick() const { return tickOf(m_first); }
    int lastTick() const { return tickOf(m_first + m_span); }

    double xOf(double time) const { return m_left + (time - m_first) * pixelsPerTick(); }
    double timeAt(double x) const { return std::clamp(m_first + (x - m_left) / pixelsPerTick(), 0.0, m_length); }
    int tickOf(double time) const { return static_cast<int>(std::min(time, m_length - 1)); }

    /// `fixed` stays where it is.
    void zoom(double factor, double fixed) {
        const double span = std::clamp(m_span / factor, 1.0, m_length);
        show(fixed - (fixed - m_first) * span / m_span, span);
    }
    void pan(double pixels) { show(m_first + pixels / pixelsPerTick(), m_span); }
    void reveal(double time) {
        if (time < m_first || time > m_first + m_span) {
            show(time - m_span / 2, m_span);
        }
    }

    /// The least of 1, 2, 5, 10, 20 and so on ticks that takes this many pixels.
    int roundTicksFor(double pixels) const {
        for (int power = 1;; power *= 10) {
            for (const int ticks : {power, 2 * power, 5 * power}) {
                if (ticks * pixelsPerTick() >= pixels || ticks >= m_length) {
                    return ticks;
                }
            }
        }
    }

    friend bool operator==(const TickScale&, const TickScale&) = default;

private:
    void show(double first, double span) {
        m_span = std::min(span, m_length);
        m_first = std::clamp(first, 0.0, m_length - m_span);
    }

    double m_length = 1;
    double m_first = 0;
    double m_span = 1;
    double m_left = 0;
    double m_width = 1;
};

} // namespace tickscope::ui
