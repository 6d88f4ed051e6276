#include "ui/travel/activity_lanes.h"

#include "ui/display_text.h"
#include "ui/editing/target.h"

#include <QPainter>

namespace tickscope::ui {

ActivityLanes::ActivityLanes(Controller& controller, QObject* parent) : QObject(parent), m_controller(controller) {
    controller.watch(this, Changed::Scenario, [this] {
        m_activity = std::make_shared<Activity>();
        measure();
    });
    controller.watch(this, Changed::Selection, [this] {
        const std::optional<BlockBox> box = selectedBox(m_controller);
        if (const std::optional<BlockPos> cell = box ? std::optional(box->min) : std::nullopt;
            std::exchange(m_cell, cell) != cell) {
            measure();
        }
    });
}

void ActivityLanes::measure() {
    m_job.start([this, scenario = m_controller.scenario(), cell = m_cell](const JobLink& link) {
        int shown = 0;
        measureActivity(scenario, cell, [&](const Activity& activity, bool isDone) {
            // Each showing takes a copy, so they come ever more seldom.
            if (isDone || activity.tickCount() > shown + shown / 8) {
                shown = activity.tickCount();
                link.post([this, copy = std::make_shared<const Activity>(activity)] {
                    m_activity = copy;
                    emit changed();
                });
            }
            return !link.isStopped();
        });
    });
}

QString ActivityLanes::titleOf(std::size_t lane) const {
    const std::array titles{tr("TEs at the tick's end"), tr("Moving blocks"), tr("Block ticks"), tr("Packets"),
                            m_cell ? tr("Changes at %1").arg(qText(toString(*m_cell)))
                                   : tr("Select a cell to see its changes")};
    return titles.at(lane);
}

QString ActivityLanes::textAt(int tick) const {
    QString text;
    const Activity::Counts counts = m_activity->peak(tick, tick);
    for (std::size_t lane = 0; tick < m_activity->tickCount() && lane < laneCount - (m_cell ? 0 : 1); ++lane) {
        text += '\n' + titleOf(lane) + ": " + countText(counts.at(lane));
    }
    return text;
}

void ActivityLanes::paint(QPainter& painter, const QRect& room, const TickScale& scale, const Theme& theme) const {
    const std::array colours{theme.accent, theme.warning, theme.success, theme.mutedText, theme.danger};
    const Activity::Counts most = m_activity->peak(0, m_activity->tickCount());
    const auto stripOf = [&](std::size_t lane) {
        return QRect(room.left(), room.top() + static_cast<int>(lane) * laneHeight, room.width(), laneHeight - 1);
    };
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        painter.fillRect(stripOf(lane), theme.surface);
    }
    for (int x = room.left(); x <= room.right(); ++x) {
        const int first = scale.tickOf(scale.timeAt(x + 0.001));
        if (first >= m_activity->tickCount()) {
            painter.fillRect(QRect(x, room.top(), room.right() - x, room.height()),
                             QBrush(theme.border, Qt::BDiagPattern));
            break;
        }
        const Activity::Counts peak = m_activity->peak(first, scale.tickOf(scale.timeAt(x + 0.999)));
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            if (peak.at(lane) != 0) {
                const int bar = 3 + static_cast<int>(std::uint64_t{peak.at(lane)} * (laneHeight - 4) / most.at(lane));
                painter.fillRect(x, stripOf(lane).bottom() + 1 - bar, 1, bar,
                                 mixed(theme.surface, colours.at(lane), 0.55F));
            }
        }
    }
    painter.setFont(uiFont(11));
    for (std::size_t lane = 0; lane < laneCount; ++lane) {
        const QString title =
            titleOf(lane) + (most.at(lane) == 0 ? QString() : tr(" (most: %1)").arg(countText(most.at(lane))));
        painter.setPen(most.at(lane) == 0 ? theme.mutedText : theme.text);
        const QRect label =
            painter.boundingRect(stripOf(lane).adjusted(0, 0, -5, 0), Qt::AlignVCenter | Qt::AlignRight, title);
        // The bars show through.
        QColor veil = theme.surface;
        veil.setAlphaF(0.7F);
        painter.fillRect(label.adjusted(-4, 0, 5, 0) & stripOf(lane), veil);
        painter.drawText(label, title);
    }
}

} // namespace tickscope::ui
