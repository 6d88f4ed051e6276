#pragma once

#include "core/debugger/stepping/cursor_views.h"
#include "ui/models/packet_rows.h"

namespace tickscope::ui {

/// All that is owed to the players, has just been applied or is in flight. The cells that this tick has marked come
/// first, each with its old and new state. With no client, the game's packets are only watched, and come last with the
/// changed cells that none carries. A click selects the cell.
class SyncDeltaModel : public RowModel {
    Q_OBJECT

public:
    explicit SyncDeltaModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    /// These two return how many there are before filtering.
    std::size_t listDeltas(Summary& summary, std::size_t& outside);
    std::size_t listPackets(Summary& summary);
    /// Returns their bytes.
    std::int64_t listWatchedTraffic(Summary& summary);
    bool isLit(const SyncDelta& delta) const;
    std::string statesText(const SyncDelta& delta) const;
    Row trafficRow(StepIndex step) const;

    std::vector<SyncDelta> m_deltas;
    std::vector<PacketRow> m_packets;
    std::vector<StepIndex> m_traffic;
};

} // namespace tickscope::ui
