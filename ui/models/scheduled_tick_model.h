#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// The pending block ticks, in the order in which they fire. A click selects the cell.
class ScheduledTickModel : public RowModel {
    Q_OBJECT

public:
    explicit ScheduledTickModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    bool isSelected(const ScheduledTick& tick) const;

    std::vector<ScheduledTick> m_ticks;
    /// The `order` of each that the current step queued.
    std::set<std::uint32_t> m_queued;
};

} // namespace tickscope::ui
