#pragma once

#include "core/debugger/stepping/cursor_views.h"
#include "ui/controller.h"
#include "ui/models/text_filter.h"
#include "ui/theme/badge.h"

#include <QAbstractListModel>

namespace tickscope::ui {

/// One row of a list, as RowList paints it from left to right. `#N` or `@N` in its texts takes that badge's
/// colour, and a click.
struct Row {
    enum class Mark : std::uint8_t { None, Blank, Done, Current, Pending };
    enum class Fold : std::uint8_t { None, Leaf, Open, Closed };
    enum class Style : std::uint8_t { Plain, Heading, Muted, Danger, Field };

    /// Of a row in a list that the game may be looping over.
    static Mark markOf(const std::optional<LoopProgress>& loop, std::size_t row);

    Mark mark = Mark::None;
    int depth = 0;
    Fold fold = Fold::None;
    std::optional<Badge> badge;
    std::vector<Cell> blocks;
    /// A Field has its title as a muted label, and its detail as a value in a column.
    Style style = Style::Plain;
    QString title;
    QString detail;
    /// At the right end. An alarming one has the warning colour.
    QString tag;
    bool alarming = false;
    /// Shown by a list with tall rows.
    QString secondLine;

    /// Its tooltip explains this term of the glossary.
    QString term;
    /// The current step changed it.
    bool lit = false;
    bool selected = false;

    /// All of it in words, for tooltips and screen readers.
    QString text() const;
};

/// A flat list over a controller. Rows are made only when asked for, so it may have millions.
class RowModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RowModel(Controller& controller, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    QVariant data(const QModelIndex& index, int role) const override;

    /// Blank between a move and the refresh that follows it.
    Row row(int index) const;
    /// A click, or Enter.
    void activate(int index);
    virtual void toggleFold(int /*index*/) {}

    void setFilter(const QString& query);
    bool isFiltered() const { return !m_filter.empty(); }

    Controller& controller() const { return m_controller; }

    /// What a panel shows around the rows.
    struct Summary {
        QString caption;
        /// In place of the rows, when there are none.
        QString emptyText;
        /// What the current step took out of the list.
        QString removal;
        /// What is wrong, which stays in view however the rows scroll.
        QStringList alerts;
        /// To scroll into view.
        std::optional<int> focusRow;
    };
    const Summary& summary() const { return m_summary; }

signals:
    void refreshed();

protected:
    /// For the end of a subclass's constructor: reloads now, and after each of these changes.
    void follow(Changes interest);
    void refresh(Changes changes);

    /// Brings the rows up to date and returns how many there are. A new filter counts as Changed::Folding.
    virtual std::size_t reload(Changes changes, Summary& summary) = 0;
    virtual Row makeRow(std::size_t index) const = 0;
    virtual void activateRow(std::size_t index) = 0;

    const Debugger& debugger() const { return m_controller.debugger(); }
    const TextFilter& filter() const { return m_filter; }
    /// "12", or "3 of 12" under a filter, and then how many more lie outside the chosen area.
    QString countCaption(std::size_t shown, std::size_t all, std::size_t outside = 0) const;
    /// Whether it lies in the part of a save that the lists show.
    bool isListed(BlockPos pos) const;

private:
    bool has(int index) const;

    Controller& m_controller;
    TextFilter m_filter;
    Summary m_summary;
    int m_rowCount = 0;
    std::size_t m_loadedCount = 0;
    Moment m_loadedCursor;
    std::uint64_t m_loadedJournal = 0;
};

} // namespace tickscope::ui
