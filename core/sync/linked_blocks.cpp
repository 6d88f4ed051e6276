// Exteriors, consoles and doors: how their TEs mark chunks and write properties.
#include "core/game/block_interface.h"
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

/// `nobody` unless it is a valid linked TE of a TARDIS of the scenario. `te` may be null.
TardisIndex tardisOfTe(const SyncRun& run, TeRef te) {
    const TileEntity& entity = run.game.world[te];
    const auto* link = std::get_if<LinkedData>(&entity.data);
    return link != nullptr && !entity.invalid ? run.model.findTardis(link->tardis()) : nobody;
}

/// The marks are kept under every protocol, since they also tell who watches what.
void markChunk(SyncRun& run, TardisIndex tardis, BlockPos pos) {
    if (run.protocol.sendsWithChunk) {
        run.note({.why = Why::MarkChunk, .tardis = tardis, .pos = pos});
    }
    if (const ChunkPos chunk = ChunkPos::containing(pos);
        std::ranges::count(run.state.tardises[tardis].chunks, chunk) == 0) {
        run.edit(&SyncState::tardises, tardis, [&](ServerTardis& marked) { marked.chunks.push_back(chunk); });
        run.edit(&SyncState::marks, chunk, [&](std::vector<TardisIndex>& marks) { marks.push_back(tardis); });
        run.touch(tardis);
    }
    if (!run.protocol.sendsOnMarking || !run.state.tardises[tardis].exists) {
        return;
    }
    // The mod looks the chunk up in each player's own dimension, and finds it only in that of the block.
    const bool isInterior = run.game.world.cell(pos).id() != BlockId::TardisExterior;
    for (const PlayerIndex player : audienceOf(run, tardis)) {
        if ((run.state.players[player].inside == tardis) == isInterior) {
            sendMarked(run, player, pos, Why::SendOnMarking);
        }
    }
}

/// A new linked block goes to those who track its chunk.
void announceLinkedTe(SyncRun& run, TeRef te, TardisIndex tardis) {
    World& world = run.game.world;
    const BlockPos pos = world[te].pos;
    world.setClock<LinkedData>(te, {std::get<LinkedData>(world[te].data).clock.ticksSinceWrite, 1});
    markChunk(run, tardis, pos);
    for (PlayerIndex player = 0; player < run.playerCount(); ++player) {
        if (run.state.players[player].tracks(ChunkPos::containing(pos))) {
            post(run, {.why = Why::BlockUpdate, .player = player, .links = {tardis}, .pos = pos});
        }
    }
}

/// A number grows by `by`, a boolean flips, and an enum takes its next value. Other types are written as they are.
SyncValue movedOn(const PropertySetup& property, const SyncValue& value, int by) {
    if (const auto* truth = std::get_if<bool>(&value)) {
        return !*truth;
    }
    if (const auto* number = std::get_if<std::int32_t>(&value)) {
        return static_cast<std::int32_t>(std::int64_t{*number} + by);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return *real + by;
    }
    if (const auto* name = std::get_if<std::string>(&value); name != nullptr && property.type == ValueType::Choice) {
        const auto next = std::next(std::ranges::find(property.choices, *name));
        return next == property.choices.end() ? property.choices.front() : *next;
    }
    return value;
}

} // namespace

void sendChunk(SyncRun& run, PlayerIndex player, ChunkPos chunk) {
    // Only the chunk map's TEs are serialised: neither a postponed one nor an orphan.
    std::vector<std::pair<BlockPos, TardisIndex>> blocks;
    if (const Chunk* stored = run.game.world.findChunk(chunk)) {
        for (const auto& [pos, mapped] : stored->teMap) {
            if (const TardisIndex tardis = tardisOfTe(run, mapped.te); tardis != nobody) {
                blocks.emplace_back(run.game.world[mapped.te].pos, tardis);
            }
        }
    }
    std::ranges::sort(blocks);
    Message message{
        .why = Why::ChunkData, .player = player, .pos = blocks.empty() ? chunk.corner() : blocks.front().first};
    for (const auto& [pos, tardis] : blocks) {
        markChunk(run, tardis, pos);
        message.links.push_back(tardis);
    }
    post(run, message);
    if (run.protocol.sendsWithChunk) {
        sendMarked(run, player, *message.pos, Why::SendWithChunk);
    }
}

void tickLinkedTe(SyncRun& run, TeRef te) {
    World& world = run.game.world;
    const TardisIndex tardis = tardisOfTe(run, te);
    // Nothing below constructs a TE, so this reference holds.
    const auto& link = std::get<LinkedData>(world[te].data);
    if (tardis != nobody && link.clock.announced == 0 && world[te].mapped) {
        announceLinkedTe(run, te, tardis);
    }
    if (tardis == nobody || link.every == 0) {
        if (tardis == nobody || link.clock.announced != 0) {
            world.rest(te);
        }
        return;
    }
    world.setClock<LinkedData>(te, {(link.clock.ticksSinceWrite + 1) % link.every, link.clock.announced});
    if (link.clock.ticksSinceWrite != 0 || !run.state.tardises[tardis].exists) {
        return;
    }
    if (const std::optional<PropertyIndex> property = run.schema.find(link.writes())) {
        const SyncValue& value = loadTardis(run, tardis)[*property];
        writeProperty(run, tardis, *property, movedOn(run.schema.properties()[*property], value, link.by));
    }
}

void unlinkBlock(SyncRun& run, BlockPos pos) {
    const TardisIndex tardis = tardisOfTe(run, run.game.world.mappedTe(pos));
    const ChunkPos chunk = ChunkPos::containing(pos);
    if (tardis == nobody || std::ranges::count(run.state.tardises[tardis].chunks, chunk) == 0) {
        return;
    }
    if (run.protocol.sendsWithChunk) {
        run.note({.why = Why::UnmarkChunk, .tardis = tardis, .pos = pos});
    }
    run.edit(&SyncState::tardises, tardis, [&](ServerTardis& marked) { std::erase(marked.chunks, chunk); });
    run.edit(&SyncState::marks, chunk, [&](std::vector<TardisIndex>& marks) { std::erase(marks, tardis); });
    run.touch(tardis);
}

void landTardis(SyncRun& run, TardisIndex tardis, BlockPos pos) {
    if (!run.state.tardises[tardis].exists) {
        run.note({.why = Why::WriteToNothing, .tardis = tardis});
        return;
    }
    World& world = run.game.world;
    loadTardis(run, tardis);
    LinkedData link{.names = {std::string(run.model.tardisName(tardis)), ""}};
    if (const auto old = run.state.tardises[tardis].exterior; old && tardisOfTe(run, world.mappedTe(*old)) == tardis) {
        link = std::get<LinkedData>(world[world.mappedTe(*old)].data);
        link.clock = {};
        setBlockId(run.game, run.game.siteOf(*old), BlockId::Air);
    }
    run.edit(&SyncState::tardises, tardis, [&](ServerTardis& landed) { landed.exterior = pos; });
    if (const std::optional<PropertyIndex> position = run.schema.position()) {
        writeProperty(run, tardis, *position, pos);
    }
    unlinkBlock(run, pos);
    setBlock(run.game, run.game.siteOf(pos), Cell{BlockId::TardisExterior});

    // In the TE phase the new TE is postponed, and is announced only by its first tick.
    std::vector<TeRef> candidates = world.postponed().toVector();
    candidates.push_back(world.mappedTe(pos));
    for (const TeRef te : candidates) {
        if (world[te].type() == TeType::Linked && world[te].pos == pos && !world[te].invalid) {
            world.setData(te, link);
            if (world[te].mapped) {
                announceLinkedTe(run, te, tardis);
            }
        }
    }
}

} // namespace tickscope
