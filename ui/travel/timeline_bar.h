#pragma once

#include "ui/controller.h"
#include "ui/travel/timeline_marks.h"

#include <QTimer>
#include <QWidget>

namespace tickscope::ui {

class ActivityLanes;
struct TimelinePainter;

/// The run from its first tick to its last. Dragging scrubs, a click on a mark goes to it, and the wheel zooms, or with
/// Shift pans.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Controller& controller, QWidget* parent = nullptr);

    const TickScale& scale() const { return m_scale; }
    /// Around the cursor.
    void zoom(double factor);

    void setLanesVisible(bool visible);

    std::vector<TimelineMark> marks() const;
    QRectF rectOf(const TimelineMark& mark) const;

signals:
    void zoomed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    TimelinePainter painter() const;
    void follow(Changes changes);
    std::optional<TimelineMark> markAt(QPointF point) const;
    int tickAt(QPointF point) const { return m_scale.tickOf(m_scale.timeAt(point.x())); }
    void goTo(const TimelineMark& mark);
    void scrubTo(QPointF point);
    void seekTarget();

    Controller& m_controller;
    TickScale m_scale;
    /// Null while they are hidden.
    ActivityLanes* m_lanes = nullptr;
    /// The actions' marks, and the scale for which they were made.
    mutable std::vector<TimelineMark> m_actionMarks;
    mutable std::optional<TickScale> m_actionScale;
    Moment m_followed;
    std::optional<double> m_pointed;

    /// A drag seeks only its latest place, once the events that wait have been handled.
    QTimer m_seekTimer;
    double m_target = 0;
    std::optional<int> m_pressedAt;
    bool m_dragging = false;
};

} // namespace tickscope::ui
