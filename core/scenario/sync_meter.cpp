#include "core/scenario/sync_meter.h"

#include "core/sync/game_traffic.h"
#include "core/sync/sync_layer.h"
#include "core/sync/sync_words.h"

namespace tickscope {
namespace {

void addPacket(SyncMeter::Series& series, int tick, std::int64_t bytes) {
    if (series.empty() || series.back().first != tick) {
        series.emplace_back().first = tick;
    }
    ++series.back().second.packets;
    series.back().second.bytes += bytes;
}

} // namespace

SyncMeter::SyncMeter(const Scenario& scenario, bool withGameTraffic, std::function<void(const Line&)> onLine)
    : m_simulation(scenario), m_withGameTraffic(withGameTraffic), m_onLine(std::move(onLine)) {
    m_simulation.sync().watchMessages([this](const Message& message) { noteMessage(message); });
}

bool SyncMeter::runTo(int tick, const Monitor& monitor) {
    const auto runTick = [&] {
        m_journal.clear();
        m_simulation.runTick(m_withGameTraffic ? &m_journal : nullptr);
        noteGameTraffic();
        return !hasReached(tick);
    };
    return hasReached(tick) || m_simulation.repeat(runTick, monitor);
}

SyncTotals SyncMeter::totals() const {
    const SyncState* state = SyncState::of(world());
    return state != nullptr ? state->totals : SyncTotals{};
}

void SyncMeter::noteMessage(const Message& message) {
    const auto bytes = message.packet ? std::optional<std::int64_t>(message.packet->bytes.size()) : std::nullopt;
    if (bytes) {
        addPacket(m_tardisSeries, message.sent, *bytes);
    }
    if (m_onLine) {
        const SyncModel& model = *SyncState::of(world())->model;
        Line line{message.sent,
                  message.due,
                  "server",
                  model.playerName(message.player),
                  std::string(kindText(message)),
                  contentText(model, message),
                  bytes};
        if (message.toServer()) {
            std::swap(line.from, line.to);
        }
        m_onLine(line);
    }
}

void SyncMeter::noteGameTraffic() {
    const int tick = world().tick();
    for (const Step& step : m_journal.steps) {
        if (step.kind != StepKind::GamePacket && step.kind != StepKind::UnsentCell) {
            continue;
        }
        const SyncEvent& event = *syncEventOf(m_journal, step);
        const bool isSent = step.kind == StepKind::GamePacket;
        if (isSent) {
            addPacket(m_gameSeries, tick, event.number);
            ++m_gameTotal.packets;
            m_gameTotal.bytes += event.number;
        }
        if (m_onLine) {
            const std::optional<ClientSettings>& client = m_simulation.game().settings.client;
            m_onLine({tick, tick + (client ? client->latency : 0), "server", "watcher", gamePacketName(event.why),
                      gamePacketContent(event), isSent ? std::optional(event.number) : std::nullopt});
        }
    }
}

Scenario underProtocol(Scenario scenario, std::string_view protocol) {
    scenario.sync.protocol = parseProtocol(protocol).name;
    return scenario;
}

} // namespace tickscope
