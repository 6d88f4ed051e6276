#include "core/scenario/terrain_snapshot.h"

#include "core/game/version_rules.h"
#include "core/light/light_map.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"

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

ChunkCells cellsOf(const StoredChunk& chunk) {
    ChunkCells cells;
    std::ranges::copy(chunk.sections, cells.begin());
    return cells;
}

} // namespace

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

} // namespace tickscope
