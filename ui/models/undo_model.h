#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// The client's undo list, oldest first, with each entry's countdown. A click selects the cell.
class UndoModel : public RowModel {
    Q_OBJECT

public:
    explicit UndoModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    /// The tick whose countdown was the last to run.
    int m_countedTick = 0;
};

} // namespace tickscope::ui
