#pragma once

#include "core/blocks/block_set.h"

namespace tickscope {

enum class TickOrder : std::uint8_t {
    Server,      ///< Block ticks, TE phase, player.
    Singleplayer ///< TE phase, block ticks, player.
};

inline constexpr std::array<std::string_view, 2> tickOrderNames{"server", "singleplayer"};

constexpr std::string_view nameOf(TickOrder order) {
    return tickOrderNames[static_cast<std::size_t>(order)];
}

/// Throws InputError.
inline TickOrder parseTickOrder(std::string_view name) {
    return static_cast<TickOrder>(indexOfName("tick order", name, tickOrderNames));
}

enum class DropMode : std::uint8_t {
    Entities, ///< A dropped item is an entity.
    Counted   ///< It never joins the world.
};

inline constexpr std::array<std::string_view, 2> dropModeNames{"entities", "counted"};

inline constexpr double defaultLuck = 0.5;
inline constexpr std::uint32_t defaultMaxDepth = 4096;
inline constexpr std::uint32_t largestMaxDepth = 65536;

/// All that decides which rules run.
struct GameSettings {
    GameVersion version = GameVersion::Beta173;
    TickOrder order = TickOrder::Server;
    /// A call that would open with this many open already overflows the stack.
    std::uint32_t maxDepth = defaultMaxDepth;
    /// False is not the game: it shows the ConcurrentModificationException that postponing prevents.
    bool postponing = true;
    /// What every random source gives until an action sets another: 0 or more, and less than 1.
    double luck = defaultLuck;
    /// What every light query answers. Without it, they get the settled light of the blocks.
    std::optional<int> light;
    DropMode drops = DropMode::Entities;
    /// The scenario's own blocks; null if it has none.
    std::shared_ptr<const CustomBlocks> customBlocks;

    BlockSet blockSet() const { return {version, customBlocks}; }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

} // namespace tickscope
