#include "ui/models/scheduled_tick_model.h"

#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/scene_at_cursor.h"

namespace tickscope::ui {

ScheduledTickModel::ScheduledTickModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::size_t ScheduledTickModel::reload(Changes changes, Summary& summary) {
    const BlockSet blocks = shownBlocksOf(debugger().scenario());
    m_queued.clear();
    forEachCurrentWrite<ScheduleWrite>(debugger(), [&](const ScheduleWrite& write) {
        if (write.queues) {
            m_queued.insert(write.tick.order);
        } else {
            summary.removal = tr("%1 %2 left the queue")
                                  .arg(qText(blocks.labelOf(write.tick.block)), qText(toString(write.tick.pos)));
        }
    });

    const std::set<ScheduledTick>& all = debugger().world().tickQueue().ticks();
    std::size_t outside = 0;
    m_ticks.clear();
    for (const ScheduledTick& tick : all) {
        if (!isListed(tick.pos)) {
            ++outside;
        } else if (!isFiltered() || filter().matches(blocks.labelOf(tick.block) + ' ' + toString(tick.pos) + " tick " +
                                                     std::to_string(tick.due))) {
            m_ticks.push_back(tick);
        }
    }

    const auto focus = std::ranges::find_if(m_ticks, [&](const ScheduledTick& tick) {
        return changes.testFlag(Changed::Cursor) ? m_queued.contains(tick.order) : isSelected(tick);
    });
    if (focus != m_ticks.end()) {
        summary.focusRow = static_cast<int>(focus - m_ticks.begin());
    } else if (!summary.removal.isEmpty()) {
        summary.focusRow = 0;
    }
    summary.caption = countCaption(m_ticks.size(), all.size() - outside, outside);
    summary.emptyText = tr("No block tick is scheduled. They wait here in the order in which they fire.");
    return m_ticks.size();
}

bool ScheduledTickModel::isSelected(const ScheduledTick& tick) const {
    const std::optional<BlockBox>& cells = controller().selection().cells;
    return cells && cells->contains(tick.pos);
}

Row ScheduledTickModel::makeRow(std::size_t index) const {
    const ScheduledTick& tick = m_ticks[index];
    const Cell there = debugger().world().cell(tick.pos);
    const bool isStale = there.id() != tick.block;
    const qint64 wait = qint64{tick.due} - debugger().cursor().tick;
    return {.mark = Row::Mark::Blank,
            .blocks = {isStale ? Cell(tick.block) : there},
            .style = isStale ? Row::Style::Muted : Row::Style::Plain,
            .title = qText(shownBlocksOf(debugger().scenario()).labelOf(tick.block)),
            .detail = qText(toString(tick.pos)) + (isStale ? tr(", gone") : QString()),
            .tag = (wait > 0 ? tr("tick %1") : tr("tick %1, due")).arg(countText(tick.due)),
            .lit = m_queued.contains(tick.order),
            .selected = isSelected(tick)};
}

void ScheduledTickModel::activateRow(std::size_t index) {
    controller().select(Selection::of(m_ticks[index].pos));
}

} // namespace tickscope::ui
