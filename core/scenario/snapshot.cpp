#include "core/scenario/snapshot.h"

#include "core/game/version_rules.h"
#include "core/light/light_map.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/world/te_fields.h"

#include <set>

namespace tickscope {
namespace {

std::vector<SavedChunk::Te> tesToSave(const World& world, const Chunk& chunk) {
    if (chunk.saved) {
        return chunk.saved->tes;
    }
    std::map<std::uint32_t, TeRef> byOrder;
    for (const auto& [pos, mapped] : chunk.teMap) {
        byOrder.emplace(mapped.order, mapped.te);
    }
    std::vector<SavedChunk::Te> tes;
    tes.reserve(byOrder.size());
    for (const auto& [order, te] : byOrder) {
        tes.push_back({world[te].pos, world[te].data});
    }
    return tes;
}

/// What lies above the version's height was no part of the run, and stays as it is.
void saveChunk(StoredChunk& stored, const World& world, const Chunk& chunk, int height, SaveVersion version) {
    std::copy_n(chunk.sections.begin(), height / Section::size, stored.sections.begin());
    const std::vector<nbt::Compound> before = std::exchange(stored.tes, {});
    std::map<BlockPos, nbt::Value> originals;
    for (const nbt::Compound& te : before) {
        const BlockPos pos = storedPosOf(te.view());
        originals[pos] = te.view();
        if (pos.y >= height) {
            stored.tes.push_back(te);
        }
    }
    for (const SavedChunk::Te& te : tesToSave(world, chunk)) {
        stored.tes.push_back(teToNbt(te.data, te.pos, originals[te.pos], version));
    }
    stored.ticks = chunk.saved ? chunk.saved->ticks : std::vector<SavedChunk::Tick>{};
    std::erase_if(stored.ticks,
                  [&](const SavedChunk::Tick& tick) { return world.tickQueue().contains(tick.pos, tick.block); });
}

/// Without the entities that run.
Terrain unlitTerrainAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box) {
    const GameVersion version = scenario.settings.version;
    Terrain terrain = scenario.terrain ? *scenario.terrain : Terrain{};
    for (auto& [pos, chunk] : terrain.chunks) {
        std::erase_if(chunk.entities, [&](const nbt::Compound& stored) {
            return !terrain.loadsAsFormat1 && entityFromNbt(stored.view());
        });
    }
    for (const Chunk& chunk : world.chunks()) {
        const bool isEmpty = chunk.sections == Chunk::Sections{} && chunk.teMap.empty();
        if (!isEmpty || terrain.chunks.contains(chunk.pos)) {
            saveChunk(terrain.chunkFor(chunk.pos.corner()), world, chunk, rulesOf(version).height, terrain.version);
        }
    }
    for (const ScheduledTick& tick : world.tickQueue().ticks()) {
        if (terrain.chunkAt(tick.pos) != nullptr) {
            terrain.chunkFor(tick.pos).ticks.push_back({tick.pos, tick.block, tick.due - world.registers().time});
        }
    }
    terrain.version = terrain.version.isLater() ? terrain.version : SaveVersion{version};
    // What is cut out stands in a void.
    terrain.extent = box ? nullptr : terrain.extent;
    return box ? croppedTo(terrain, *box) : terrain;
}

ChunkCells cellsOf(const StoredChunk& chunk) {
    ChunkCells cells;
    std::ranges::copy(chunk.sections, cells.begin());
    return cells;
}

/// A chunk that still has light has that of `before`.
Terrain relit(Terrain terrain, const Terrain* before) {
    LightMap light(SaveBlocks(terrain.version).set(), terrain.dimension.hasSky());
    std::set<ChunkPos> emptyAround;
    for (const auto& [pos, chunk] : terrain.chunks) {
        if (chunk.light != ChunkLight{}) {
            light.adopt(pos, cellsOf(before->chunks.at(pos)), chunk.light);
            continue;
        }
        for (const Facing side : horizontalFacings) {
            if (const BlockPos beside = pos.corner() + offsetOf(side) * 16; terrain.chunkAt(beside) == nullptr) {
                emptyAround.insert(ChunkPos::containing(beside));
            }
        }
    }
    for (const ChunkPos pos : emptyAround) {
        light.follow(pos, {});
    }
    for (const auto& [pos, chunk] : terrain.chunks) {
        light.follow(pos, cellsOf(chunk));
    }
    for (auto& [pos, chunk] : terrain.chunks) {
        for (int level = 0; level < Chunk::sectionCount; ++level) {
            chunk.light[static_cast<std::size_t>(level)] = light.sectionAt(pos.corner() + BlockPos{0, 16 * level, 0});
        }
    }
    return terrain;
}

/// Whether `blocks` can say all of it, in a length that people still read.
bool fitsEntries(const Terrain& terrain, GameVersion version) {
    constexpr std::size_t mostChunks = 256;
    const auto isPlain = [&](const nbt::Compound& te) {
        const TeData data = teFromNbt(te.view(), terrain.version);
        return typeOf(data) != TeType::Foreign &&
               teToNbt(data, {}, {}, terrain.version).view().payload().size() >= te.view().payload().size();
    };
    const auto chunkIsPlain = [&](const auto& entry) {
        return entry.second.entities.empty() && std::ranges::all_of(entry.second.tes, isPlain);
    };
    if (terrain.extent || terrain.version.isLater() || terrain.chunks.size() > mostChunks ||
        !std::ranges::all_of(terrain.chunks, chunkIsPlain)) {
        return false;
    }
    constexpr std::size_t mostEntries = 5000;
    const std::vector<BlockEntry> entries = entriesOf(terrain);
    return entries.size() <= mostEntries && std::ranges::all_of(entries, [&](const BlockEntry& entry) {
               return BlockTraitTable::of(version)[entry.cell.id()].exists && entry.box.max.y < rulesOf(version).height;
           });
}

/// Puts the TEs in the order of the loaded list. An orphan is kept where a later TE of the list displaces it.
/// Returns how many orphans it kept.
std::size_t followLoadedList(std::vector<BlockEntry>& entries, const World& world) {
    std::map<BlockPos, BlockEntry> unplaced;
    std::erase_if(entries, [&](const BlockEntry& entry) {
        return std::holds_alternative<TeData>(entry.te) && unplaced.emplace(entry.box.min, entry).second;
    });
    std::size_t orphans = 0;
    for (const TeRef ref : world.loaded().toVector()) {
        const TileEntity& te = world[ref];
        if (const auto entry = unplaced.find(te.pos); entry != unplaced.end() && !te.invalid) {
            entries.push_back({entry->second.box, entry->second.cell, te.mapped ? entry->second.te : te.data});
            te.mapped ? static_cast<void>(unplaced.erase(entry)) : static_cast<void>(++orphans);
        }
    }
    for (const auto& [pos, entry] : unplaced) {
        entries.push_back(entry);
    }
    return orphans;
}

bool bearsOn(const Action& action, const BlockBox& box) {
    return action.entity ? box.contains(action.entity->pos.cell())
                         : action.kind == ActionKind::Sync || !hasPosition(action.kind) || box.contains(action.pos);
}

/// They bring back what a start state cannot say.
std::vector<TimedAction> openingActions(const World& world, const std::optional<BlockBox>& box) {
    std::set<ChunkPos> unloaded;
    for (const Chunk& chunk : world.chunks()) {
        if (chunk.saved && (!box || overlaps(*box, boxOfChunks(chunk.pos, chunk.pos)))) {
            unloaded.insert(chunk.pos);
        }
    }
    std::vector<TimedAction> actions;
    std::ranges::transform(unloaded, std::back_inserter(actions), [](ChunkPos pos) {
        return TimedAction{{.kind = ActionKind::UnloadChunk, .pos = pos.corner()}};
    });
    if (const std::optional<double> luck = world.registers().nextLuck) {
        actions.push_back({{.kind = ActionKind::SetLuck, .luck = *luck, .once = true}});
    }
    return actions;
}

std::vector<PendingTick> pendingTicksIn(const Terrain& terrain, const World& world, const BlockSet& blocks) {
    std::vector<PendingTick> ticks;
    for (const ScheduledTick& tick : world.tickQueue().ticks()) {
        if (terrain.cellAt(tick.pos).id() == tick.block && blocks.traits(tick.block).exists) {
            ticks.push_back({tick.pos, tick.block, tick.due - world.registers().time});
        }
    }
    return ticks;
}

std::vector<TimedAction> actionsAfter(int now, const Scenario& scenario, const std::optional<BlockBox>& box) {
    std::vector<TimedAction> later;
    for (TimedAction timed : scenario.actions) {
        if (timed.tick <= now && timed.every != 0) {
            timed.tick += ((now - timed.tick) / timed.every + 1) * timed.every;
        }
        if (timed.tick > now && (!box || bearsOn(timed.action, *box))) {
            timed.tick -= std::max(now, 0);
            later.push_back(std::move(timed));
        }
    }
    return later;
}

} // namespace

std::vector<LiveEntity> entitiesToSave(const World& world, const std::optional<BlockBox>& box) {
    std::vector<LiveEntity> entities;
    for (const EntityRef ref : world.entities().toVector()) {
        if (const Entity& entity = world[ref]; !entity.dead && !entity.leaving) {
            entities.push_back({savedFormOf(entity), entity.id});
        }
    }
    for (const Chunk& chunk : world.chunks()) {
        for (const SavedEntity& saved :
             chunk.saved ? std::span(chunk.saved->entities) : std::span<const SavedEntity>()) {
            entities.push_back({saved});
        }
    }
    std::erase_if(entities, [&](const LiveEntity& entity) {
        return !isStorable(entity.saved) || (box && !box->contains(entity.saved.pos.cell()));
    });
    return entities;
}

Terrain terrainAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box) {
    Terrain terrain = unlitTerrainAt(world, scenario, box);
    const std::vector<nbt::Value> originals = scenario.terrain
                                                  ? storedEntitiesByNumber(*scenario.terrain, scenario.settings.version)
                                                  : std::vector<nbt::Value>{};
    for (const auto& [saved, id] : entitiesToSave(world, box)) {
        const bool wasStored = id != EntityId::None && numberOf(id) <= originals.size();
        terrain.chunkFor(saved.pos.cell())
            .entities.push_back(entityToNbt(saved, wasStored ? originals[numberOf(id) - 1] : nbt::Value()));
    }
    return relit(std::move(terrain), scenario.terrain.get());
}

ScenarioSnapshot scenarioAt(const World& world, const Scenario& scenario, const std::optional<BlockBox>& box) {
    Scenario cut{.title = scenario.title,
                 .description = scenario.description,
                 .credit = scenario.credit,
                 .settings = scenario.settings};
    cut.ticks = std::max(scenario.ticks - std::max(world.tick(), 0), 0);
    cut.settings.luck = world.registers().luck.value_or(cut.settings.luck);
    cut.sync = scenario.sync;
    cut.area = box ? std::nullopt : scenario.area;
    std::ranges::transform(entitiesToSave(world, box), std::back_inserter(cut.entities), &LiveEntity::saved);
    std::size_t leftOut = 0;
    world.tes().forEach([&](TeRef ref, const TileEntity& te) {
        const TeStanding standing = world.standingOf(ref);
        const bool isLoose = !te.mapped && (standing == TeStanding::Orphaned || standing == TeStanding::Postponed);
        leftOut += isLoose && (!box || box->contains(te.pos)) ? 1U : 0U;
    });

    Terrain terrain = unlitTerrainAt(world, scenario, box);
    cut.actions = openingActions(world, box);
    std::ranges::move(actionsAfter(world.tick(), scenario, box), std::back_inserter(cut.actions));
    if (scenario.terrain && !fitsEntries(terrain, scenario.settings.version)) {
        if (!rulesOf(scenario.settings.version).savesBlockTicks) {
            cut.blockTicks = pendingTicksIn(terrain, world, scenario.settings.blockSet());
            dropBlockTicks(terrain);
        }
        cut.terrain = std::make_shared<const Terrain>(relit(std::move(terrain), scenario.terrain.get()));
        return {std::move(cut), leftOut};
    }
    cut.blocks = entriesOf(terrain);
    for (BlockEntry& entry : cut.blocks) {
        // A save has no room for the TEs that only scenarios have.
        if (const TeRef te = world.mappedTe(entry.box.min); te != TeRef::Null) {
            entry.te = teFromFields(world[te].type(), fieldsOf(world[te].data));
        }
    }
    leftOut -= std::min(leftOut, followLoadedList(cut.blocks, world));
    cut.blockTicks = pendingTicksIn(terrain, world, scenario.settings.blockSet());
    return {std::move(cut), leftOut};
}

} // namespace tickscope
