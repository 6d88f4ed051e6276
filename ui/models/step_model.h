#pragma once

#include "ui/models/row_model.h"

#include <set>

namespace tickscope::ui {

/// A step of the cursor's tick as it reads at the cursor, with no place in a tree.
Row stepRow(const Debugger& debugger, StepIndex index);

/// The call tree of the cursor's tick, up to the cursor, flattened. The cursor's step is always the last row.
/// A move costs as much as the steps that it passes, however wide or deep the tree is.
class StepModel : public RowModel {
    Q_OBJECT

public:
    explicit StepModel(Controller& controller, QObject* parent = nullptr);

    void toggleFold(int index) override;
    /// Goes to the nearest step of this tick that passes the filter. Returns whether there is one.
    bool goToMatch(Direction direction);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    StepIndex stepAt(std::size_t row) const { return row < m_rows.size() ? m_rows[row] : m_scanned; }
    bool matches(StepIndex index, StepIndex cursor) const;
    StepIndex firstStaleStep(StepIndex cursor);
    void scanTo(StepIndex cursor);

    /// The steps before m_scanned that show.
    std::vector<StepIndex> m_rows;
    StepIndex m_scanned = 0;
    /// Of every step up to the furthest that the cursor has been.
    std::vector<int> m_depths;
    /// Calls that have ended, whose children are hidden.
    std::set<StepIndex> m_folded;
};

} // namespace tickscope::ui
