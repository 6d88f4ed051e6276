#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// The findings whose causes lie at or before the cursor. A click goes to the cause.
class FindingModel : public RowModel {
    Q_OBJECT

public:
    explicit FindingModel(Controller& controller, QObject* parent = nullptr);

    /// How many lie at or before the cursor, whatever the filter.
    std::size_t reached() const { return m_reached; }
    /// The one last clicked while the cursor is at its cause, else the newest row's. Null if there is no row.
    const Finding* current() const;

    /// Goes to the cause of the nearest finding that passes the filter, running on as far as that takes.
    void goToNearest(Direction direction, const std::function<void()>& noneLeft);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    const Finding* findingAt(std::size_t row) const;

    std::size_t m_reached = 0;
    /// Under a filter: the indices of those that pass among the first m_filtered, so that a step filters nothing anew.
    std::vector<std::size_t> m_passing;
    std::size_t m_filtered = 0;
    std::optional<std::size_t> m_clickedRow;
};

} // namespace tickscope::ui
