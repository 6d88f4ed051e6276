#pragma once

#include "core/game/game.h"
#include "core/sync/sync_state.h"

namespace tickscope {

/// What every sync rule works with. As in the game's rules, a step is noted first and its writes follow.
class SyncRun {
public:
    SyncRun(Game& running, SyncState& managers)
        : game(running), state(managers), model(*managers.model), protocol(model.protocol), schema(model.schema),
          m_state(managers) {}

    int tick() const { return game.world.tick(); }
    PlayerIndex playerCount() const { return static_cast<PlayerIndex>(state.players.size()); }

    StepData stepOf(const SyncEvent& event) { return stepFor(game.recorder, event, placeOf(event)); }
    void note(const SyncEvent& event) { game.recorder.effect(stepOf(event)); }
    [[nodiscard]] StepGroup open(const SyncEvent& event) { return {game.recorder, stepOf(event)}; }

    BlockPos placeOf(const SyncEvent& event) const {
        const std::optional<BlockPos> near = event.tardis != nobody   ? state.tardises[event.tardis].exterior
                                             : event.player != nobody ? state.players[event.player].pos
                                                                      : std::nullopt;
        return event.pos.value_or(near.value_or(BlockPos{}));
    }

    /// Changes one entry of a table, making it if need be.
    template <typename Table, typename Key, typename Edit>
    void edit(Table SyncState::* table, const Key& key, const Edit& change) {
        journalled(table, key, [&] { change((m_state.*table)[key]); });
    }

    template <typename Table>
    void erase(Table SyncState::* table, const typename Table::key_type key) {
        if ((state.*table).contains(key)) {
            journalled(table, key, [&] { (m_state.*table).erase(key); });
        }
    }

    template <typename Table, typename Key, typename Value>
    void set(Table SyncState::* table, const Key& key, Value value) {
        edit(table, key, [&](auto& entry) { entry = std::move(value); });
    }

    template <typename Edit>
    void count(const Edit& change) {
        if (game.recorder.journal() == nullptr) {
            change(m_state.totals);
            return;
        }
        const SyncTotals before = state.totals;
        change(m_state.totals);
        log([totals = Change<SyncTotals>{before, state.totals}](SyncState& target, Direction direction) {
            target.totals = totals.towards(direction);
        });
    }

    /// Has its copies compared again.
    void touch(TardisIndex tardis) {
        if (!state.touched.contains(tardis)) {
            set(&SyncState::touched, tardis, std::monostate{});
        }
    }

    Game& game;
    const SyncState& state;
    const SyncModel& model;
    const Protocol& protocol;
    const TardisSchema& schema;
    /// Hears of each message as it is sent.
    std::function<void(const Message&)> onSend;

    // The rest is scratch space that no tick leaves to the next.
    struct SentInTick {
        int full = 0;
        int partial = 0;
    };
    std::map<CopyKey, SentInTick> sentInTick;
    /// Clients draw a frame, and so look TARDISes up, only once they have read all that has arrived.
    std::vector<CopyKey> lookUps;
    /// An audience gets the same bytes one after another, so the last decoding is kept.
    std::shared_ptr<const Packet> lastDecoded;
    DecodedPacket decoded;

private:
    template <typename Key, typename Value>
    static std::optional<Value> entryOf(const std::map<Key, Value>& table, const Key& key) {
        const auto found = table.find(key);
        return found == table.end() ? std::nullopt : std::optional(found->second);
    }
    template <typename Value>
    static std::optional<Value> entryOf(const std::vector<Value>& table, std::size_t index) {
        return table[index];
    }

    template <typename Table, typename Key, typename Write>
    void journalled(Table SyncState::* table, const Key& key, const Write& write) {
        if (game.recorder.journal() == nullptr) {
            write();
            return;
        }
        auto before = entryOf(state.*table, key);
        write();
        logEntry(table, key, Change<decltype(before)>{std::move(before), entryOf(state.*table, key)});
    }

    template <typename Table, typename Key, typename Entry>
    void logEntry(Table SyncState::* table, const Key& key, Change<Entry> change) {
        log([table, key, change = std::move(change)](SyncState& target, Direction direction) {
            if (const Entry& entry = change.towards(direction)) {
                (target.*table)[key] = *entry;
            } else if constexpr (requires { typename Table::key_type; }) {
                (target.*table).erase(key);
            }
        });
    }

    void log(SyncState::Rewrite rewrite) {
        WriteLog& writes = game.recorder.journal()->writes;
        writes.append(SyncState::Writes::tagOf<WriteLog::Attached<SyncState::Rewrite>>(),
                      writes.attach(std::move(rewrite)));
    }

    SyncState& m_state;
};

} // namespace tickscope
