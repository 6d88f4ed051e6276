#include "ui/display_text.h"
#include "ui/sync/sync_at_cursor.h"
#include "ui/sync/sync_feature.h"
#include "ui/sync/traffic_plot.h"
#include "ui/widgets/panel.h"

#include <QTimer>

namespace tickscope::ui {
namespace {

/// The ticks before the cursor's come from a run of the panel's own, which catches up in slices while it is in view.
class TrafficPanel : public Panel {
public:
    explicit TrafficPanel(Controller& controller)
        : Panel(tr("Traffic")), m_controller(controller), m_plot(new TrafficPlot(TrafficPlot::Kind::PerTick)) {
        addContent(m_plot);
        m_plot->onClick = [&controller](int tick) { controller.seek(Place{.tick = tick, .atEnd = true}); };
        m_nextSlice.setSingleShot(true);
        connect(&m_nextSlice, &QTimer::timeout, this, [this] { catchUp(); });
        controller.watch(this, Changed::Scenario, [this] { m_meter.reset(); });
        controller.watch(this, Changed::Cursor, [this] { catchUp(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { catchUp(); }

private:
    void catchUp() {
        if (!isVisible()) {
            return;
        }
        if (!m_meter) {
            m_meter = std::make_unique<SyncMeter>(m_controller.scenario(), true);
        }
        const Debugger& debugger = m_controller.debugger();
        const int tick = debugger.cursor().tick;
        const bool isComplete = m_meter->runTo(tick - 1, [](int) { return false; });
        if (!isComplete) {
            m_nextSlice.start(0);
        }
        setCaption(isComplete ? tr("up to the cursor")
                              : tr("counting, at tick %1").arg(countText(m_meter->world().tick())));

        std::vector<TrafficPlot::Series> series;
        if (const SyncState* state = SyncState::of(debugger.world())) {
            const SyncTotals::Count before = SyncState::of(debugger.tickStart())->totals.all;
            const SyncTotals::Count now{state->totals.all.packets - before.packets,
                                        state->totals.all.bytes - before.bytes};
            series.push_back({tr("TARDIS"), upTo(m_meter->tardisSeries(), tick, now)});
        }
        SyncTotals::Count blocks;
        for (const auto& [step, event] : gameTrafficSoFar(debugger)) {
            blocks.packets += debugger.journal()[step].kind == StepKind::GamePacket ? 1 : 0;
            blocks.bytes += event->number;
        }
        if (SyncMeter::Series counts = upTo(m_meter->gameSeries(), tick, blocks); !counts.empty() || series.empty()) {
            series.push_back({tr("blocks"), std::move(counts)});
        }
        m_plot->setSeries(std::move(series), debugger.scenario().ticks);
        m_plot->setCursorTick(tick);
    }

    /// The ticks before `tick`, and then what that one has sent so far.
    static SyncMeter::Series upTo(const SyncMeter::Series& all, int tick, SyncTotals::Count soFar) {
        SyncMeter::Series counts(all.begin(),
                                 std::ranges::lower_bound(all, tick, {}, &SyncMeter::Series::value_type::first));
        if (soFar.packets != 0) {
            counts.emplace_back(tick, soFar);
        }
        return counts;
    }

    Controller& m_controller;
    TrafficPlot* m_plot;
    std::unique_ptr<SyncMeter> m_meter;
    QTimer m_nextSlice;
};

} // namespace

Panel* makeTrafficPanel(Controller& controller) {
    return new TrafficPanel(controller);
}

} // namespace tickscope::ui
