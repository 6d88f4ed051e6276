#pragma once

#include "ui/theme/theme.h"
#include "ui/travel/timeline_marks.h"

#include <QRectF>

class QPainter;

namespace tickscope::ui {

/// From the top: bookmarks, the track with all other marks, and tick numbers.
struct TimelinePainter {
    static constexpr int height = 48;
    /// Left and right of the track, for the marks at its ends.
    static constexpr int margin = 10;

    const Debugger& debugger;
    const TickScale& scale;
    const Theme& theme;
    int width = 0;

    /// `pointed` is the time under the pointer.
    void paint(QPainter& painter, std::span<const TimelineMark> marks, std::optional<double> pointed) const;
    QRectF rectOf(const TimelineMark& mark) const;

private:
    QRectF track() const;
    QRectF stretch(double from, double to) const;
    void paintTrack(QPainter& painter) const;
    void paintNumbers(QPainter& painter, const QRectF& taken) const;
    void paintMark(QPainter& painter, const TimelineMark& mark) const;
    QRectF numberRect(double x, int tick) const;
};

} // namespace tickscope::ui
