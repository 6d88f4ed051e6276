#include "ui/models/row_model.h"

#include "ui/display_text.h"
#include "ui/viewport/chosen_area.h"

namespace tickscope::ui {

Row::Mark Row::markOf(const std::optional<LoopProgress>& loop, std::size_t row) {
    if (!loop) {
        return Mark::Blank;
    }
    if (row == loop->done && loop->visiting) {
        return Mark::Current;
    }
    return row < loop->done ? Mark::Done : Mark::Pending;
}

QString Row::text() const {
    QStringList parts{badge ? badgeText(badge->id) : QString(), title, detail, secondLine, tag};
    parts.removeAll(QString());
    return parts.join(' ');
}

RowModel::RowModel(Controller& controller, QObject* parent) : QAbstractListModel(parent), m_controller(controller) {}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return row(index.row()).text();
    case Qt::ToolTipRole: {
        const Row shown = row(index.row());
        return explainedToolTip(shown.text(), (shown.badge ? termsOf(*shown.badge) : QStringList()) << shown.term);
    }
    case Qt::AccessibleTextRole: {
        const Row shown = row(index.row());
        const std::array<QString, 5> marks{"", "", tr(", done"), tr(", current"), tr(", pending")};
        return QString(shown.text() + marks.at(static_cast<std::size_t>(shown.mark)) +
                       (shown.lit ? tr(", just changed") : QString()) +
                       (shown.selected ? tr(", selected") : QString()));
    }
    default:
        return {};
    }
}

bool RowModel::has(int index) const {
    return index >= 0 && static_cast<std::size_t>(index) < m_loadedCount && m_loadedCursor == debugger().cursor() &&
           m_loadedJournal == debugger().journalSerial();
}

Row RowModel::row(int index) const {
    return has(index) ? makeRow(static_cast<std::size_t>(index)) : Row{};
}

void RowModel::activate(int index) {
    if (has(index)) {
        activateRow(static_cast<std::size_t>(index));
    }
}

void RowModel::setFilter(const QString& query) {
    m_controller.flush();
    m_filter = TextFilter(query.toStdString());
    refresh(Changed::Folding);
}

void RowModel::follow(Changes interest) {
    connect(&m_controller, &Controller::changed, this, [this, interest](Changes changes) {
        if (changes.testAnyFlags(interest)) {
            refresh(changes);
        }
    });
    refresh(Changed::Journal | Changed::Cursor | Changed::Tes);
}

void RowModel::refresh(Changes changes) {
    m_summary = {};
    m_loadedCount = reload(changes, m_summary);
    m_loadedCursor = debugger().cursor();
    m_loadedJournal = debugger().journalSerial();

    // Rows come and go at the end only. Unlike a reset, that keeps a view's scroll position.
    const int count = static_cast<int>(m_loadedCount);
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    if (count > 0) {
        emit dataChanged(index(0), index(count - 1));
    }
    emit refreshed();
}

QString RowModel::countCaption(std::size_t shown, std::size_t all, std::size_t outside) const {
    const QString total = countText(static_cast<qint64>(all));
    return (isFiltered() ? tr("%1 of %2").arg(countText(static_cast<qint64>(shown)), total) : total) +
           (outside > 0 ? tr(" (+%1 outside)").arg(countText(static_cast<qint64>(outside))) : QString());
}

bool RowModel::isListed(BlockPos pos) const {
    return isInArea(debugger().scenario().area, pos);
}

} // namespace tickscope::ui
