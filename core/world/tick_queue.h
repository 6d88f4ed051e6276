#pragma once

#include "core/blocks/cell.h"
#include "core/world/java_hash.h"

#include <tsl/robin_set.h>

#include <set>

namespace tickscope {

struct ScheduledTick {
    /// The world time at which it fires.
    std::int32_t due = 0;
    /// Its rank among all ticks ever queued, which breaks ties.
    std::uint32_t order = 0;
    BlockPos pos;
    BlockId block = BlockId::Air;
    /// See JavaKey.
    std::uint8_t table = 0;

    friend bool operator<(const ScheduledTick& a, const ScheduledTick& b) {
        return a.due != b.due ? a.due < b.due : a.order < b.order;
    }
};

/// The hash under which the game keeps a scheduled tick from b1.8.1 on.
constexpr std::uint32_t javaHash(const ScheduledTick& tick) {
    const auto bits = [](int value) { return static_cast<std::uint32_t>(value); };
    return ((bits(tick.pos.x) << 20) + (bits(tick.pos.z) << 10) + bits(tick.pos.y)) * 256 + bits(numberOf(tick.block));
}

/// The pending block ticks, in the order in which they fire. It holds one at most for each position and block.
class TickQueue {
public:
    const std::set<ScheduledTick>& ticks() const { return m_ticks; }
    bool contains(BlockPos pos, BlockId block) const { return m_keys.contains({pos, block}); }

    void insert(const ScheduledTick& tick) {
        m_ticks.insert(m_ticks.end(), tick);
        m_keys.insert({tick.pos, tick.block});
    }

    void erase(const ScheduledTick& tick) {
        m_keys.erase({tick.pos, tick.block});
        m_ticks.erase(tick);
    }

private:
    struct Key {
        PackedPos pos;
        BlockId block;
        friend bool operator==(const Key&, const Key&) = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return PosHash{}(key.pos); }
    };

    std::set<ScheduledTick> m_ticks;
    tsl::robin_set<Key, KeyHash> m_keys;
};

} // namespace tickscope
