#pragma once

#include "core/scenario/doubts.h"
#include "core/sync/sync_state.h"

namespace tickscope {

/// A run of a scenario that only keeps account of its packets.
class SyncMeter {
public:
    /// One packet, or one of the game's that the TARDIS Manager reacts to.
    struct Line {
        int tick = 0;
        int arrives = 0;
        /// "server", a player's name, or "watcher" for the game's block traffic.
        std::string_view from;
        std::string_view to;
        std::string kind;
        std::string content;
        /// Empty where the size is not modelled.
        std::optional<std::int64_t> bytes;
    };
    /// For each tick that sent anything.
    using Series = std::vector<std::pair<int, SyncTotals::Count>>;

    /// The game's traffic needs every tick recorded, which is slower. `onLine` may be empty.
    SyncMeter(const Scenario& scenario, bool withGameTraffic, std::function<void(const Line&)> onLine = {});
    SyncMeter(const SyncMeter&) = delete;
    SyncMeter& operator=(const SyncMeter&) = delete;

    /// Runs to the end of a tick, or until the game stops. Returns false if the monitor stopped it.
    bool runTo(int tick, const Monitor& monitor = {});
    bool hasReached(int tick) const { return world().tick() >= tick || world().hasStopped(); }

    const World& world() const { return m_simulation.world(); }
    Doubts doubts() const { return Doubts::of(m_simulation.game()); }
    SyncTotals totals() const;
    const SyncTotals::Count& gameTotal() const { return m_gameTotal; }
    const Series& tardisSeries() const { return m_tardisSeries; }
    const Series& gameSeries() const { return m_gameSeries; }

private:
    void noteMessage(const Message& message);
    void noteGameTraffic();

    Simulation m_simulation;
    bool m_withGameTraffic;
    std::function<void(const Line&)> m_onLine;
    Journal m_journal;
    SyncTotals::Count m_gameTotal;
    Series m_tardisSeries;
    Series m_gameSeries;
};

/// Throws InputError for an unknown protocol.
Scenario underProtocol(Scenario scenario, std::string_view protocol);

} // namespace tickscope
