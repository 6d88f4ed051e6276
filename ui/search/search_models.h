#pragma once

#include "core/debugger/search/results.h"
#include "ui/models/row_model.h"
#include "ui/search/marks.h"

namespace tickscope::ui {

/// What the scenario marks to vary. A click selects a mark's cells.
class MarkModel : public RowModel {
public:
    explicit MarkModel(Controller& controller);

    /// The one that Edit and Delete are about.
    std::optional<SearchMark> chosen() const { return m_chosen; }

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override { return m_rows.at(index); }
    void activateRow(std::size_t index) override;

private:
    std::vector<SearchMark> m_marks;
    std::vector<Row> m_rows;
    std::optional<SearchMark> m_chosen;
};

/// A row for each cause, and below it one for each of its hits. A click on a cause stands for its smallest hit.
class HitModel : public RowModel {
public:
    /// `results` must outlive it.
    HitModel(Controller& controller, const SearchResults& results, std::function<void(const FoundHit&)> open);

    void showResults(const QString& emptyText);
    /// Opens the hit after the one that is open, or the first.
    void openNext();

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    struct Line {
        const HitGroup* group;
        /// Null in a cause's own row.
        const FoundHit* hit;
    };

    const SearchResults& m_results;
    std::function<void(const FoundHit&)> m_open;
    std::vector<Line> m_lines;
    std::optional<std::size_t> m_openLine;
    QString m_emptyText;
};

} // namespace tickscope::ui
