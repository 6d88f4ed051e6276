#include "ui/travel/history_model.h"

#include "ui/display_text.h"

namespace tickscope::ui {
namespace {

/// Of about 30 ms each.
constexpr int slicesUnasked = 2;

} // namespace

HistoryModel::HistoryModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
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
        controller().drive([this](Debugger&, const Monitor& monitor) { collect(monitor); });
    }
}

void HistoryModel::collect(const Monitor& monitor) {
    const Selection subject = m_subject;
    History history = subject.cells                ? historyOf(debugger(), subject.cells->min, monitor)
                      : subject.badge().isEntity() ? historyOf(debugger(), subject.entity, monitor)
                                                   : historyOf(debugger(), subject.te, monitor);
    // The monitor lets the user select something else.
    if (subject != m_subject) {
        return;
    }
    m_takesLong = history.interrupted;
    if (!history.interrupted) {
        m_history = std::move(history);
        m_upTo = debugger().cursor();
        open(std::nullopt);
    }
}

void HistoryModel::open(std::optional<std::size_t> entry) {
    m_openEntry = entry;
    m_callStack = entry ? callStackText(debugger(), m_history.entries[*entry].moment) : std::vector<std::string>();
}

std::size_t HistoryModel::reload(Changes changes, Summary& summary) {
    if (changes.testFlag(Changed::Scenario) || m_subject != controller().selection()) {
        m_subject = controller().selection();
        m_history = {};
        m_upTo.reset();
        m_takesLong = false;
        open(std::nullopt);
    }
    if (m_inView && isBehind() && !m_takesLong && !controller().isBusy()) {
        collect([slices = 0](int) mutable { return ++slices < slicesUnasked; });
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
    } else if (controller().seek(m_history.entries[entry].moment)) {
        open(entry);
    }
}

void HistoryModel::toggleFold(int index) {
    const std::size_t entry = entryOf(static_cast<std::size_t>(index));
    if (entry < m_history.entries.size() && !controller().isBusy()) {
        open(entry == m_openEntry ? std::nullopt : std::optional(entry));
        refresh({});
    }
}

} // namespace tickscope::ui
