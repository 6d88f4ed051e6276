#pragma once

#include "core/blocks/block_set.h"
#include "core/game/version_rules.h"
#include "core/world/java_hash.h"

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

/// How the server's writer thread orders one tick's packets.
enum class WriterOrder : std::uint8_t {
    Queued, ///< As they were queued: all block events, then the changed cells.
    Turns   ///< One block event, then one of the other packets, and so on.
};

inline constexpr std::array<std::string_view, 2> writerOrderNames{"queued", "turns"};

constexpr std::string_view nameOf(WriterOrder order) {
    return writerOrderNames[static_cast<std::size_t>(order)];
}

/// In ticks.
inline constexpr int maxLatency = 10'000;

/// A player who watches every chunk, and does nothing.
struct ClientSettings {
    /// The client gets the packets of the server's tick T in its tick T + latency.
    int latency = 1;
    WriterOrder writer = WriterOrder::Queued;

    friend bool operator==(const ClientSettings&, const ClientSettings&) = default;
};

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
    /// It holds for a world from its start state on; see World::java.
    JavaVersion java = JavaVersion::Java8;
    /// A server catches what a player's click throws, and kicks the player. Format 1 has every crash end the run.
    bool kicks = true;
    /// The scenario's own blocks; null if it has none.
    std::shared_ptr<const CustomBlocks> customBlocks;
    std::optional<ClientSettings> client;
    /// A scenario's are the server's.
    Side side = Side::Server;

    /// Those under which its client runs.
    GameSettings ofClient() const {
        GameSettings settings = *this;
        settings.side = Side::Client;
        settings.postponing = true;
        settings.drops = DropMode::Counted;
        return settings;
    }
    BlockSet blockSet() const { return {version, customBlocks}; }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

} // namespace tickscope
