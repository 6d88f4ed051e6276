#include "ui/travel/history_model.h"

#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

/// Of about 30 ms each.
constexpr int slicesUnasked = 2;

} // namespace

HistoryModel::HistoryModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
    connect(this, &RowModel::refreshed, this, [this] {
        if (m_inView && isBehind() && !m_takesLong && this->controller().isSettled()) {
            collect(Controller::Purpose::Glance);
        }
    });
}

void HistoryModel::setInView(bool inView) {
    if (std::exchange(m_inView, inView) != inView && inView) {
        controller().flush();
        refresh({});
    }
}

void HistoryModel::complete() {
    controller().flush();
    if (isBehind()) {
        collect(Controller::Purpose::Inspect);
    }
}

void HistoryModel::collect(Controller::Purpose purpose) {
    const auto find = [subject = m_subject, purpose](const Debugger& debugger, const Monitor& monitor) {
        int slices = 0;
        const Monitor goesOn = [&](int tick) {
            return monitor(tick) && (purpose != Controller::Purpose::Glance || ++slices < slicesUnasked);
        };
        return subject.cells                ? historyOf(debugger, subject.cells->min, goesOn)
               : subject.badge().isEntity() ? historyOf(debugger, subject.entity, goesOn)
                                            : historyOf(debugger, subject.te, goesOn);
    };
    controller().ask(purpose, find, this, [this, subject = m_subject](History history) {
        if (subject != m_subject) {
            return;
        }
        m_takesLong = history.interrupted;
        if (!history.interrupted) {
            m_history = std::move(history);
            m_upTo = debugger().cursor();
            closeEntry();
        }
        refresh({});
    });
}

void HistoryModel::openEntry(Moment moment, std::size_t entry) {
    controller().ask(
        Controller::Purpose::Inspect,
        [moment](const Debugger& debugger, const Monitor&) { return callStackText(debugger, moment); }, this,
        [this, moment, entry](std::vector<std::string> callStack) {
            if (entry < m_history.entries.size() && m_history.entries[entry].moment == moment) {
                m_openEntry = entry;
                m_callStack = std::move(callStack);
                refresh({});
            }
        });
}

void HistoryModel::closeEntry() {
    m_openEntry.reset();
    m_callStack.clear();
}

std::size_t HistoryModel::reload(Changes changes, Summary& summary) {
    if (changes.testFlag(Changed::Scenario) || m_subject != controller().selection()) {
        m_subject = controller().selection();
        m_history = {};
        m_upTo.reset();
        m_takesLong = false;
        closeEntry();
    }

    const std::vector<HistoryEntry>& entries = m_history.entries;
    const auto done = static_cast<std::size_t>(
        std::ranges::upper_bound(entries, debugger().cursor(), {}, &HistoryEntry::moment) - entries.begin());
    const std::size_t rows = entries.size() + m_callStack.size() + (isBehind() ? 1 : 0);
    if (m_openEntry || done > 0) {
        summary.focusRow = static_cast<int>(isBehind() ? rows - 1 : m_openEntry.value_or(done - 1));
    }
    if (!m_subject.empty()) {
        summary.caption = m_subject.cells ? qText(toString(m_subject.cells->min)) : badgeText(m_subject.badge());
    }
    if (m_history.leftOut > 0) {
        summary.caption += tr(", %1 early entries left out").arg(countText(static_cast<qint64>(m_history.leftOut)));
    }
    summary.emptyText = m_subject.empty() ? tr("Select a TE, an entity or a block to see how it came to be here.")
                                          : tr("%1 has not been made yet.").arg(badgeText(m_subject.badge()));
    return rows;
}

std::size_t HistoryModel::entryOf(std::size_t row) const {
    return m_openEntry && row > *m_openEntry ? std::max(row, *m_openEntry + m_callStack.size()) - m_callStack.size()
                                             : row;
}

Row HistoryModel::makeRow(std::size_t index) const {
    const std::size_t number = entryOf(index);
    if (number >= m_history.entries.size()) {
        return {.style = Row::Style::Heading, .title = tr("Click to rerun up to the cursor")};
    }
    if (number == m_openEntry && index > number) {
        const std::size_t level = index - number;
        return {.mark = Row::Mark::Blank,
                .depth = static_cast<int>(level),
                .fold = Row::Fold::Leaf,
                .style = level == m_callStack.size() ? Row::Style::Plain : Row::Style::Muted,
                .title = qText(m_callStack[level - 1])};
    }
    const HistoryEntry& entry = m_history.entries[number];
    const Moment cursor = debugger().cursor();
    const BadgeId named = m_subject.cells ? Selection{.te = entry.te, .entity = entry.entity}.badge() : BadgeId();
    return {.mark = entry.moment < cursor    ? Row::Mark::Done
                    : entry.moment == cursor ? Row::Mark::Current
                                             : Row::Mark::Pending,
            .fold = number == m_openEntry ? Row::Fold::Open : Row::Fold::Closed,
            .style = entry.moment > cursor ? Row::Style::Muted : Row::Style::Heading,
            .title = named ? badgeText(named) + ' ' + qText(entry.event) : qText(entry.event),
            .detail = qText(entry.detail),
            .tag = tr("tick %1").arg(countText(entry.moment.tick))};
}

void HistoryModel::activateRow(std::size_t index) {
    const std::size_t entry = entryOf(index);
    if (entry >= m_history.entries.size()) {
        complete();
    } else {
        const Moment moment = m_history.entries[entry].moment;
        controller().seek(moment);
        openEntry(moment, entry);
    }
}

void HistoryModel::toggleFold(int index) {
    const std::size_t entry = entryOf(static_cast<std::size_t>(index));
    if (entry == m_openEntry) {
        closeEntry();
        refresh({});
    } else if (entry < m_history.entries.size()) {
        openEntry(m_history.entries[entry].moment, entry);
    }
}

} // namespace tickscope::ui
