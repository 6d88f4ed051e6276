#include "ui/display_text.h"
#include "ui/models/sync_at_cursor.h"
#include "ui/sync/sync_feature.h"
#include "ui/sync/traffic_plot.h"
#include "ui/widgets/panel.h"

namespace tickscope::ui {
namespace {

/// The ticks before the cursor's come from a run of the panel's own, which catches up while it is in view.
class TrafficPanel : public Panel {
public:
    explicit TrafficPanel(Controller& controller)
        : Panel(tr("Traffic")), m_controller(controller), m_plot(new TrafficPlot(TrafficPlot::Kind::PerTick)) {
        addContent(m_plot);
        m_plot->onClick = [&controller](int tick) { controller.seek(Place{.tick = tick, .atEnd = true}); };
        connect(&m_job, &Job::progressed, this, [this] { setCaption(m_job.progress()); });
        controller.watch(this, Changed::Scenario, [this] {
            m_job.abandon();
            m_meter = std::make_shared<std::optional<SyncMeter>>();
            m_counted = {};
        });
        controller.watch(this, Changed::Cursor, [this] { catchUp(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { catchUp(); }

private:
    struct Counted {
        int upToTick = -1;
        SyncMeter::Series tardis;
        SyncMeter::Series game;
    };

    void catchUp() {
        if (!isVisible()) {
            return;
        }
        if (const int tick = m_controller.debugger().cursor().tick - 1;
            tick > m_counted.upToTick && !m_job.isRunning()) {
            countUpTo(tick);
        }
        showCounts();
    }

    void countUpTo(int tick) {
        const auto work = [this, tick, held = m_meter,
                           scenario = m_controller.debugger().sharedScenario()](const JobLink& link) {
            std::optional<SyncMeter>& made = *held;
            SyncMeter& meter = made ? *made : made.emplace(*scenario, true);
            meter.runTo(tick, [&](int reached) {
                return link.reportOrThrow(tr("counting, at tick %1").arg(countText(reached)));
            });
            link.post(
                [this, counted = Counted{tick, meter.tardisSeries(), meter.gameSeries()}] { m_counted = counted; });
        };
        m_job.start(work, [this](const QString& failure) { failure.isEmpty() ? catchUp() : setCaption(failure); });
        m_job.linger();
    }

    void showCounts() {
        const Debugger& debugger = m_controller.debugger();
        const int tick = debugger.cursor().tick;
        if (!m_job.isRunning()) {
            setCaption(tr("up to the cursor"));
        }
        std::vector<TrafficPlot::Series> series;
        if (const SyncState* state = SyncState::of(debugger.world())) {
            const SyncTotals::Count before = SyncState::of(debugger.tickStart())->totals.all;
            const SyncTotals::Count now{state->totals.all.packets - before.packets,
                                        state->totals.all.bytes - before.bytes};
            series.push_back({tr("TARDIS"), upTo(m_counted.tardis, tick, now)});
        }
        SyncTotals::Count blocks;
        for (const auto& [step, event] : gameTrafficSoFar(debugger)) {
            blocks.packets += debugger.journal()[step].kind == StepKind::GamePacket ? 1 : 0;
            blocks.bytes += event->number;
        }
        if (SyncMeter::Series counts = upTo(m_counted.game, tick, blocks); !counts.empty() || series.empty()) {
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
    /// Only the job touches it.
    std::shared_ptr<std::optional<SyncMeter>> m_meter;
    Counted m_counted;
    Job m_job;
};

} // namespace

Panel* makeTrafficPanel(Controller& controller) {
    return new TrafficPanel(controller);
}

} // namespace tickscope::ui
