#pragma once

#include "core/debugger/stepping/cursor_views.h"
#include "ui/models/row_model.h"

namespace tickscope::ui {

/// The cells that this tick has marked for clients, each with its old and new state, and then the packets that carry
/// them and the changed cells that none does. A click selects the cell.
class SyncDeltaModel : public RowModel {
    Q_OBJECT

public:
    explicit SyncDeltaModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    bool isLit(const SyncDelta& delta) const;
    std::string statesText(const SyncDelta& delta) const;
    Row trafficRow(StepIndex step) const;

    std::vector<SyncDelta> m_deltas;
    std::vector<StepIndex> m_traffic;
};

} // namespace tickscope::ui
