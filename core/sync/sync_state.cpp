#include "core/sync/sync_state.h"

namespace tickscope {
namespace {

template <typename Named>
std::map<std::string, std::uint32_t, std::less<>> indexByName(const std::vector<Named>& list) {
    std::map<std::string, std::uint32_t, std::less<>> indices;
    for (std::uint32_t index = 0; const Named& named : list) {
        indices.emplace(named.name, index++);
    }
    return indices;
}

std::uint32_t indexIn(const std::map<std::string, std::uint32_t, std::less<>>& indices, std::string_view name) {
    const auto found = indices.find(name);
    return found == indices.end() ? nobody : found->second;
}

std::vector<ChunkPos> sortedOnce(std::vector<ChunkPos> chunks) {
    std::ranges::sort(chunks);
    chunks.erase(std::unique(chunks.begin(), chunks.end()), chunks.end());
    return chunks;
}

/// The linked blocks of the start state have marked their chunks already.
void addLinkedBlocks(SyncState& state, World& world) {
    for (const TeRef te : world.loaded().toVector()) {
        const auto* link = std::get_if<LinkedData>(&world[te].data);
        const TardisIndex index =
            link != nullptr && world[te].mapped ? state.model->findTardis(link->tardis()) : nobody;
        if (index == nobody) {
            continue;
        }
        const BlockPos pos = world[te].pos;
        ServerTardis& tardis = state.tardises[index];
        if (!tardis.exterior && world.cell(pos).id() == BlockId::TardisExterior) {
            tardis.exterior = pos;
        }
        if (const ChunkPos chunk = ChunkPos::containing(pos); std::ranges::count(tardis.chunks, chunk) == 0) {
            tardis.chunks.push_back(chunk);
            state.marks[chunk].push_back(index);
        }
        world.setClock<LinkedData>(te, {.announced = 1});
    }
}

void addPlayer(SyncState& state, const PlayerSetup& setup, const World& world) {
    // One who knows a TARDIS is settled: past the cool-down of the last full send, but not yet quiet for long.
    constexpr int ticksSinceLastSend = 40;
    const SyncModel& model = *state.model;
    const auto index = static_cast<PlayerIndex>(state.players.size());
    SyncPlayer player{.online = setup.online, .latency = setup.latency, .pos = setup.pos};
    player.inside = model.findTardis(setup.inside);
    if (setup.pos) {
        player.chunks = chunksInView(*setup.pos, setup.view);
    }
    std::ranges::transform(setup.tracks, std::back_inserter(player.chunks), ChunkPos::containing);
    if (player.inside != nobody && setup.tracks.empty()) {
        std::ranges::copy(interiorChunks(world, setup.inside), std::back_inserter(player.chunks));
    }
    player.chunks = sortedOnce(std::move(player.chunks));
    for (const std::string& name : setup.carries) {
        player.carries.push_back(model.findTardis(name));
    }
    for (const std::string& name : setup.knows) {
        const TardisIndex tardis = model.findTardis(name);
        state.copies[{index, tardis}] = state.savedValues(tardis);
    }
    state.players.push_back(std::move(player));
    state.connections.push_back({.quietEnd = setup.knows.empty() ? 0 : Connection::quietTicks - ticksSinceLastSend});
}

} // namespace

SyncModel::SyncModel(SyncSetup syncSetup)
    : setup(std::move(syncSetup)), protocol(parseProtocol(setup.protocol)), schema(setup, protocol.engineInFuel),
      m_tardises(indexByName(setup.tardises)), m_players(indexByName(setup.players)) {}

TardisIndex SyncModel::findTardis(std::string_view name) const {
    return indexIn(m_tardises, name);
}

PlayerIndex SyncModel::findPlayer(std::string_view name) const {
    return indexIn(m_players, name);
}

void SyncState::replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) {
    Writes::forEach(log, first, last, direction, [&](auto rewrite) { log[rewrite](*this, direction); });
}

std::size_t SyncState::memoryUsed() const {
    constexpr std::size_t perEntry = 96;
    const std::size_t perTardis = perEntry + model->schema.properties().size() * (sizeof(SyncValue) + 8);
    std::size_t bytes = perTardis * (static_cast<std::size_t>(totals.tardisesLoaded) + copies.size() + sent.size()) +
                        perEntry * (tardises.size() + marks.size() + inFlight.size() + lastDue.size());
    for (const SyncPlayer& player : players) {
        bytes += 2 * perEntry + player.chunks.size() * sizeof(ChunkPos);
    }
    for (const auto& [serial, message] : recent) {
        bytes += 3 * perEntry + (message->packet ? message->packet->bytes.size() : 0);
    }
    return bytes;
}

TardisValues SyncState::savedValues(TardisIndex tardis) const {
    TardisValues values = model->schema.valuesOf(model->setup.tardises[tardis]);
    // Only a loaded TARDIS moves, so this is still where it was saved.
    if (const auto position = model->schema.position(); position && tardises[tardis].exterior) {
        values[*position] = *tardises[tardis].exterior;
    }
    return values;
}

const TardisValues* SyncState::copyOf(CopyKey key) const {
    const auto found = copies.find(key);
    return found == copies.end() ? nullptr : &found->second;
}

bool SyncState::watches(PlayerIndex player, TardisIndex tardis) const {
    const SyncPlayer& who = players[player];
    return who.online && tardises[tardis].exists &&
           (who.inside == tardis || who.hasItemOf(tardis) || tracksExterior(player, tardis) ||
            std::ranges::any_of(tardises[tardis].chunks, [&](ChunkPos chunk) { return who.tracks(chunk); }));
}

bool SyncState::tracksExterior(PlayerIndex player, TardisIndex tardis) const {
    const std::optional<BlockPos>& exterior = tardises[tardis].exterior;
    return exterior && players[player].inside != tardis && players[player].tracks(ChunkPos::containing(*exterior));
}

void addSyncState(World& world, const SyncSetup& setup) {
    if (setup.empty()) {
        return;
    }
    auto state = std::make_unique<SyncState>();
    state->model = std::make_shared<SyncModel>(setup);
    const TardisSchema& schema = state->model->schema;
    for (const TardisSetup& tardis : setup.tardises) {
        state->touched[static_cast<TardisIndex>(state->tardises.size())];
        ServerTardis& added = state->tardises.emplace_back(ServerTardis{.exists = tardis.saved});
        const SyncValue position = schema.position() ? schema.valuesOf(tardis)[*schema.position()] : SyncValue{};
        if (const auto* pos = std::get_if<BlockPos>(&position)) {
            added.exterior = *pos;
        }
    }
    addLinkedBlocks(*state, world);
    for (const PlayerSetup& player : setup.players) {
        addPlayer(*state, player, world);
    }
    if (state->model->protocol.remembersSent) {
        state->sent = state->copies;
    }
    world.setLayer(LayerKind::Tardises, std::move(state));
}

std::vector<ChunkPos> chunksInView(BlockPos pos, int view) {
    const ChunkPos centre = ChunkPos::containing(pos);
    std::vector<ChunkPos> chunks;
    for (int x = centre.x - view; x <= centre.x + view; ++x) {
        for (int z = centre.z - view; z <= centre.z + view; ++z) {
            chunks.push_back({x, z});
        }
    }
    return chunks;
}

std::vector<ChunkPos> interiorChunks(const World& world, std::string_view tardis) {
    std::vector<ChunkPos> chunks;
    world.tes().forEach([&](TeRef, const TileEntity& te) {
        const auto* link = std::get_if<LinkedData>(&te.data);
        if (link != nullptr && te.mapped && link->tardis() == tardis &&
            world.cell(te.pos).id() != BlockId::TardisExterior) {
            chunks.push_back(ChunkPos::containing(te.pos));
        }
    });
    return sortedOnce(std::move(chunks));
}

} // namespace tickscope
