#include "core/scenario/terrain_start.h"

#include "core/blocks/block_traits.h"
#include "core/blocks/items.h"
#include "core/game/chunk_loading.h"
#include "core/game/tick.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/storage/terrain.h"

#include <ranges>

namespace tickscope {
namespace {

/// A furnace would crash on an item that the version lacks, which the game that saved it knew.
TeData teToRun(nbt::Value stored, SaveVersion saved, GameVersion version) {
    TeData data = teFromNbt(stored, saved);
    const auto isUnknown = [version](const ItemStack& stack) {
        return stack.present && !itemExists(stack.id, version);
    };
    if (typeOf(data) == TeType::Furnace && std::ranges::any_of(slotsOf(data).first(FurnaceData::Output), isUnknown)) {
        return ForeignData{std::string(nameOf(TeType::Furnace))};
    }
    return data;
}

bool mayHoldTe(Cell cell, GameVersion version) {
    const BlockTraits& block = BlockTraitTable::of(version)[cell.id()];
    return block.container || !block.exists;
}

/// Whether the version has a container that makes such a TE.
bool isKnown(TeType type, GameVersion version) {
    const BehaviourTable& blocks = BehaviourTable::of(version);
    const auto makesIt = [&](int id) { return teFitsBlock(type, static_cast<BlockId>(id), blocks); };
    return std::ranges::any_of(std::views::iota(0, 128), makesIt);
}

struct StoredEntity {
    SavedEntity entity;
    nbt::Value nbt;
};

/// By 16-block layer from the bottom, and then as stored.
std::vector<StoredEntity> runningEntitiesOf(const StoredChunk& chunk, const Terrain& terrain, GameVersion version) {
    std::vector<StoredEntity> running;
    for (const nbt::Compound& stored : chunk.entities) {
        if (std::optional<SavedEntity> entity = terrain.loadsAsFormat1 ? std::nullopt : entityFromNbt(stored.view())) {
            running.push_back({std::move(*entity), stored.view()});
        }
    }
    const int top = rulesOf(version).height - 1;
    std::ranges::stable_sort(running, {}, [top](const StoredEntity& each) {
        return std::clamp(floored(each.entity.pos.y), 0, top) / Section::size;
    });
    return running;
}

TeSetup withoutTe(Cell cell) {
    return BlockTraitTable::of(allGameVersions.back())[cell.id()].container ? TeSetup{NoTe{}} : DefaultTe{};
}

/// Takes from the chunk the box of equal cells that grows from a corner along z, then x, then y.
BlockBox takeBox(StoredChunk& chunk, BlockPos corner) {
    const Cell cell = chunk.cellAt(corner);
    const BlockBox column = boxOfChunks(chunk.pos, chunk.pos);
    BlockBox box{corner, corner};
    for (int BlockPos::* const axis : {&BlockPos::z, &BlockPos::x, &BlockPos::y}) {
        for (bool grows = true; grows && box.max.*axis < column.max.*axis;) {
            BlockBox face = box;
            face.min.*axis = ++(face.max.*axis);
            face.forEach([&](BlockPos pos) { grows = grows && chunk.cellAt(pos) == cell; });
            box.max = grows ? face.max : box.max;
        }
    }
    box.forEach([&](BlockPos pos) { chunk.setCell(pos, Cell{}); });
    return box;
}

} // namespace

SavedChunk savedChunkOf(const StoredChunk& chunk, const Terrain& terrain, GameVersion version) {
    SavedChunk saved;
    BlockBox column = boxOfChunks(chunk.pos, chunk.pos);
    column.max.y = rulesOf(version).height - 1;
    for (const nbt::Compound& stored : chunk.tes) {
        const BlockPos pos = storedPosOf(stored.view());
        if (!column.contains(pos)) {
            continue;
        }
        TeData data = teToRun(stored.view(), terrain.version, version);
        // Over a plain block the game drops it, but only one of a type that it knows gets a number first.
        if (mayHoldTe(chunk.cellAt(pos), version) || (!terrain.loadsAsFormat1 && isKnown(typeOf(data), version))) {
            saved.tes.push_back({pos, std::move(data)});
        }
    }
    if (rulesOf(version).savesBlockTicks || terrain.loadsAsFormat1) {
        saved.ticks = chunk.ticks;
    }
    for (StoredEntity& running : runningEntitiesOf(chunk, terrain, version)) {
        saved.entities.push_back(std::move(running.entity));
    }
    return saved;
}

std::vector<nbt::Value> storedEntitiesByNumber(const Terrain& terrain, GameVersion version) {
    std::vector<nbt::Value> stored;
    for (const auto& [pos, chunk] : terrain.chunks) {
        std::ranges::transform(runningEntitiesOf(chunk, terrain, version), std::back_inserter(stored),
                               &StoredEntity::nbt);
    }
    return stored;
}

World worldOf(const Terrain& terrain, const GameSettings& settings) {
    World world;
    world.setJava(settings.java);
    world.setForeignIds(terrain.version.isLater() ? ForeignIds::LaterVersions : ForeignIds::Mods);
    if (terrain.extent) {
        world.bound(terrain.extent->beyond);
        for (const ChunkPos pos : terrain.extent->loaded) {
            world.setChunkHeader(pos, {});
        }
    }
    for (const auto& [pos, chunk] : terrain.chunks) {
        Chunk::Sections sections;
        std::copy_n(chunk.sections.begin(), rulesOf(settings.version).height / Section::size, sections.begin());
        world.adoptSections(pos, sections);
    }
    return setUp(std::move(world), settings, [&](Game& game) {
        for (const auto& [pos, chunk] : terrain.chunks) {
            loadChunk(game, pos, savedChunkOf(chunk, terrain, settings.version));
        }
    });
}

std::optional<BlockEntry> terrainEntryAt(const Terrain& terrain, BlockPos pos) {
    const StoredChunk* chunk = terrain.chunkAt(pos);
    const Cell cell = terrain.cellAt(pos);
    if (const nbt::Compound* te = chunk != nullptr ? chunk->teAt(pos) : nullptr) {
        return BlockEntry{{pos, pos}, cell, teFromNbt(te->view(), terrain.version)};
    }
    return cell == Cell{} ? std::nullopt : std::optional(BlockEntry{{pos, pos}, cell, withoutTe(cell)});
}

std::vector<BlockEntry> entriesOf(const Terrain& terrain) {
    std::vector<BlockEntry> entries;
    std::vector<BlockEntry> withTes;
    for (const auto& [pos, whole] : terrain.chunks) {
        StoredChunk left{.pos = pos, .sections = whole.sections};
        for (const nbt::Compound& te : whole.tes) {
            if (const BlockPos at = storedPosOf(te.view()); boxOfChunks(pos, pos).contains(at)) {
                withTes.push_back({{at, at}, whole.cellAt(at), teFromNbt(te.view(), terrain.version)});
                left.setCell(at, Cell{});
            }
        }
        for (BlockPos layer = pos.corner(); layer.y < 256; ++layer.y) {
            if (left.sections[static_cast<std::size_t>(layer.y >> 4)]) {
                BlockBox{layer, layer + BlockPos{15, 0, 15}}.forEach([&](BlockPos at) {
                    if (const Cell cell = left.cellAt(at); cell != Cell{}) {
                        entries.push_back({takeBox(left, at), cell, withoutTe(cell)});
                    }
                });
            }
        }
    }
    entries.insert(entries.end(), withTes.begin(), withTes.end());
    return entries;
}

} // namespace tickscope
