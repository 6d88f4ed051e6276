#pragma once

#include "core/debugger/stepping/activity.h"
#include "ui/controller.h"
#include "ui/theme/theme.h"
#include "ui/travel/tick_scale.h"

class QPainter;

namespace tickscope::ui {

/// Strips below the timeline that show how much goes on in each tick. A job measures that, on a run of its own.
class ActivityLanes : public QObject {
    Q_OBJECT

public:
    static constexpr int laneHeight = 15;
    static constexpr int height = laneHeight * static_cast<int>(laneCount) + 3;

    ActivityLanes(Controller& controller, QObject* parent);

    /// `room` is as wide as the scale.
    void paint(QPainter& painter, const QRect& room, const TickScale& scale, const Theme& theme) const;
    /// A line for each lane; empty if that tick has not been measured.
    QString textAt(int tick) const;

signals:
    void changed();

private:
    void measure();
    QString titleOf(std::size_t lane) const;

    Controller& m_controller;
    std::optional<BlockPos> m_cell;
    std::shared_ptr<const Activity> m_activity = std::make_shared<Activity>();
    Job m_job;
};

} // namespace tickscope::ui
