#pragma once

#include "core/game/finding_kind.h"
#include "core/sync/protocol.h"
#include "core/sync/sync_event.h"
#include "core/world/world.h"

#include <functional>

namespace tickscope {

/// What stays the same through a run.
class SyncModel {
public:
    /// Throws InputError.
    explicit SyncModel(SyncSetup syncSetup);

    /// These return `nobody` for an unknown name.
    TardisIndex findTardis(std::string_view name) const;
    PlayerIndex findPlayer(std::string_view name) const;
    std::string_view tardisName(TardisIndex tardis) const { return setup.tardises[tardis].name; }
    std::string_view playerName(PlayerIndex player) const { return setup.players[player].name; }

    const SyncSetup setup;
    const Protocol protocol;
    const TardisSchema schema;

private:
    std::map<std::string, std::uint32_t, std::less<>> m_tardises;
    std::map<std::string, std::uint32_t, std::less<>> m_players;
};

struct ServerTardis {
    /// It has been saved or created, and not deleted.
    bool exists = false;
    /// Empty until it is loaded.
    std::optional<TardisValues> values;
    std::optional<BlockPos> exterior;
    /// Those that are marked for it.
    std::vector<ChunkPos> chunks;
};

struct SyncPlayer {
    bool online = false;
    int latency = 0;
    std::optional<BlockPos> pos;
    /// Sorted. They are tracked while the player is online.
    std::vector<ChunkPos> chunks;
    TardisIndex inside = nobody;
    std::vector<TardisIndex> carries;

    bool tracks(ChunkPos chunk) const { return online && std::ranges::binary_search(chunks, chunk); }
    bool hasItemOf(TardisIndex tardis) const { return std::ranges::find(carries, tardis) != carries.end(); }
};

/// The server's end of one player's connection.
struct Connection {
    static constexpr int coolDownTicks = 20;
    static constexpr int quietTicks = 200;

    /// When the last message arrives. No later one may overtake it.
    int lastDue = 0;
    // For Protocol::gate.
    int coolDownEnd = 0;
    int quietEnd = 0;
    std::vector<TardisIndex> queue;
};

/// An entry of the dirty buffer.
struct DirtyTardis {
    TardisParts queue;
    std::vector<PropertyIndex> written;
};

/// Of TARDIS packets only.
struct SyncTotals {
    struct Count {
        std::int64_t packets = 0;
        std::int64_t bytes = 0;
        friend bool operator==(const Count&, const Count&) = default;
    };

    Count all;
    std::array<Count, packetKindNames.size()> byKind{};
    std::int64_t serialisations = 0;
    std::int64_t tardisesLoaded = 0;
    std::array<std::int64_t, findingKindNames.size()> findings{};
    /// With the game's.
    std::uint64_t messages = 0;

    friend bool operator==(const SyncTotals&, const SyncTotals&) = default;
};

/// One player's share in one TARDIS.
using CopyKey = std::pair<PlayerIndex, TardisIndex>;

/// The server manager, the client managers and the network between them. It changes only through SyncRun.
class SyncState : public LayerState {
public:
    static constexpr std::size_t recentMessages = 200;

    /// A change that can be made and taken back.
    using Rewrite = std::function<void(SyncState&, Direction)>;
    using Writes = WriteSet<200, WriteLog::Attached<Rewrite>>;

    /// Null in a scenario with no TARDIS Manager.
    static const SyncState* of(const World& world) {
        return static_cast<const SyncState*>(world.layer(LayerKind::Tardises));
    }

    std::unique_ptr<LayerState> clone() const override { return std::make_unique<SyncState>(*this); }
    void replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) override;
    std::size_t memoryUsed() const override;

    /// What the store holds of it.
    TardisValues savedValues(TardisIndex tardis) const;
    /// What the server has, or would load. This loads nothing.
    TardisValues peekValues(TardisIndex tardis) const {
        return tardises[tardis].values ? *tardises[tardis].values : savedValues(tardis);
    }
    /// Null if the client has none.
    const TardisValues* copyOf(CopyKey key) const;
    /// Whether the player could notice a wrong copy: by being inside, carrying its item or tracking one of its blocks.
    bool watches(PlayerIndex player, TardisIndex tardis) const;
    /// Someone inside is in another dimension, and so does not.
    bool tracksExterior(PlayerIndex player, TardisIndex tardis) const;
    bool isInFlight(const Message& message) const { return inFlight.contains({message.due, message.serial}); }

    std::shared_ptr<const SyncModel> model;

    // The server.
    std::vector<ServerTardis> tardises;
    std::vector<SyncPlayer> players;
    std::vector<Connection> connections;
    std::map<ChunkPos, std::vector<TardisIndex>> marks;
    std::map<TardisIndex, DirtyTardis> dirty;
    /// For Protocol::remembersSent.
    std::map<CopyKey, TardisValues> sent;

    // The network.
    /// By when they are due, and then by serial.
    std::map<std::pair<int, std::uint64_t>, std::shared_ptr<const Message>> inFlight;
    /// The last recentMessages, by serial.
    std::map<std::uint64_t, std::shared_ptr<const Message>> recent;
    SyncTotals totals;

    // The clients.
    std::map<CopyKey, TardisValues> copies;
    std::map<CopyKey, int> waitingCallbacks;

    // For findings.
    /// Those whose copies have to be compared again.
    std::map<TardisIndex, std::monostate> touched;
    /// When the last message about it arrives.
    std::map<CopyKey, int> lastDue;
    /// Reported, and still so.
    std::map<CopyKey, FindingKind> faults;
};

/// Gives a start state its TARDIS Manager, unless the setup is empty. Throws InputError.
void addSyncState(World& world, const SyncSetup& setup);

/// The chunks within `view` chunks of a position, sorted.
std::vector<ChunkPos> chunksInView(BlockPos pos, int view);
/// The chunks that hold a TARDIS's consoles and doors, sorted.
std::vector<ChunkPos> interiorChunks(const World& world, std::string_view tardis);

} // namespace tickscope
