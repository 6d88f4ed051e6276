#include "core/storage/terrain.h"

#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"

#include <fmt/core.h>

#include <mutex>
#include <numeric>

namespace tickscope {
namespace {

template <typename Goes>
void removeListed(StoredChunk& chunk, const Goes& goes) {
    std::erase_if(chunk.tes, [&](const nbt::Compound& te) { return goes(storedPosOf(te.view())); });
    std::erase_if(chunk.entities, [&](const nbt::Compound& entity) { return goes(entityPosOf(entity.view())); });
    std::erase_if(chunk.ticks, [&](const SavedChunk::Tick& tick) { return goes(tick.pos); });
}

void checkCount(std::int64_t count, std::int64_t limit, std::string_view things) {
    if (count > limit) {
        throw InputError(
            fmt::format("that makes {} {}, but the limit is {}", groupedDigits(count), things, groupedDigits(limit)));
    }
}

/// A schematic that 1.8 wrote may run as an older version, whose signs are not JSON.
void makeSignPlain(nbt::Compound& te) {
    const auto isJson = [&](std::string_view line) {
        const std::string text = te[line].text();
        return text == "null" || text.starts_with("{\"") ||
               (text.size() > 1 && text.starts_with('"') && text.ends_with('"'));
    };
    if (te["id"].text() == nameOf(TeType::Sign) &&
        std::ranges::all_of(std::array{"Text1", "Text2", "Text3", "Text4"}, isJson)) {
        te = teToNbt(teFromNbt(te.view(), SaveVersion::of(LaterGame::Release18)), storedPosOf(te.view()), {}, {});
    }
}

/// Those that the region files list but the terrain lacks, also for being damaged.
std::set<ChunkPos> chunksBeyond(const Terrain& terrain, const Save& save, const Dimension& dimension,
                                const std::optional<BlockBox>& box) {
    const RegionPos middle = box ? RegionPos::containing(ChunkPos::containing({std::midpoint(box->min.x, box->max.x), 0,
                                                                               std::midpoint(box->min.z, box->max.z)}))
                                 : RegionPos{};
    std::multimap<int, RegionPos> byDistance;
    for (const auto& [region, file] : dimension.regions) {
        byDistance.emplace(std::max(std::abs(region.x - middle.x), std::abs(region.z - middle.z)), region);
    }
    std::set<ChunkPos> beyond;
    const std::unique_ptr<ChunkReader> reader = save.makeReader(dimension);
    for (const auto& [distance, region] : byDistance) {
        if (beyond.size() + RegionFile::slotCount > TerrainExtent::maxChunks) {
            break;
        }
        for (int slot = 0; slot < RegionFile::slotCount; ++slot) {
            if (const ChunkPos pos = region.chunkAt(slot); !terrain.chunks.contains(pos) && reader->has(pos)) {
                beyond.insert(pos);
            }
        }
    }
    return beyond;
}

} // namespace

void checkTeCount(std::int64_t tes) {
    checkCount(tes, maxStartTes, "TEs");
}

void checkEntityCount(std::int64_t entities) {
    checkCount(entities, maxStartEntities, "entities");
}

const StoredChunk* Terrain::chunkAt(BlockPos pos) const {
    const auto found = chunks.find(ChunkPos::containing(pos));
    return found == chunks.end() ? nullptr : &found->second;
}

Cell Terrain::cellAt(BlockPos pos) const {
    const StoredChunk* chunk = chunkAt(pos);
    return chunk != nullptr ? chunk->cellAt(pos) : Cell{};
}

StoredChunk& Terrain::chunkFor(BlockPos pos) {
    StoredChunk& chunk = chunks[ChunkPos::containing(pos)];
    chunk.pos = ChunkPos::containing(pos);
    return chunk;
}

void TerrainBudget::spendOn(const ChunkView& chunk) {
    constexpr std::size_t perChunk = 1024;
    constexpr std::size_t perListed = 64;
    m_bytes += chunk.level().payload().size() + perChunk + perListed * (chunk.tes().size() + chunk.entities().size()) +
               sizeof(SavedChunk::Tick) * chunk.ticks().size();
    if (m_bytes > maxTerrainBytes) {
        throw InputError(fmt::format("the chunks to simulate pass the limit of {} MiB; choose a smaller area",
                                     maxTerrainBytes / mebibyte));
    }
    m_tes += static_cast<std::int64_t>(chunk.tes().size());
    checkTeCount(m_tes);
    chunk.entities().forEachElement([this](nbt::Value entity) { m_entities += entityFromNbt(entity) ? 1 : 0; });
    checkEntityCount(m_entities);
}

LoadedTerrain loadTerrain(const Save& save, const Dimension& dimension, const ScanOptions& options) {
    // The first of our versions converts an Alpha world as it opens it.
    Terrain terrain{.version = save.bounds ? save.runsAs : dimension.version,
                    .format = hasColumns(dimension.format) ? SaveFormat::McRegion : dimension.format,
                    .dimension = dimension.id,
                    .seed = save.seed};
    TerrainBudget budget;
    std::mutex mutex;
    const auto load = [&](const ChunkView& view) {
        if (view.arrays().empty() && view.tes().size() + view.entities().size() == 0 && save.bounds) {
            return;
        }
        StoredChunk chunk = unpackChunk(view);
        if (!save.tellsVersion && save.bounds && save.runsAs.later != LaterGame::Release18) {
            std::ranges::for_each(chunk.tes, makeSignPlain);
        }
        const std::scoped_lock lock(mutex);
        budget.spendOn(view);
        terrain.chunks.emplace(view.pos(), std::move(chunk));
    };
    ScanReport scan = scanChunks(save, dimension, load, options);
    if (dimension.format != SaveFormat::Schematic) {
        TerrainExtent extent{.beyond = chunksBeyond(terrain, save, dimension, options.box)};
        for (const auto& [pos, chunk] : terrain.chunks) {
            extent.loaded.insert(pos);
        }
        terrain.extent = std::make_shared<const TerrainExtent>(std::move(extent));
    }
    return {std::move(terrain), std::move(scan)};
}

Terrain croppedTo(const Terrain& terrain, const BlockBox& box) {
    Terrain inside{{},           terrain.version, terrain.format,        terrain.dimension,
                   terrain.seed, terrain.extent,  terrain.loadsAsFormat1};
    for (const auto& [pos, whole] : terrain.chunks) {
        const BlockBox column = boxOfChunks(pos, pos);
        if (!overlaps(column, box)) {
            continue;
        }
        StoredChunk& chunk = inside.chunks[pos] = whole;
        removeListed(chunk, [&](BlockPos at) { return !box.contains(at); });
        if (const BlockBox part = overlapOf(column, box); part != column) {
            chunk.sections = {};
            chunk.light = {};
            part.forEach([&](BlockPos at) { chunk.setCell(at, whole.cellAt(at)); });
        }
    }
    return inside;
}

Terrain withoutBox(Terrain terrain, const BlockBox& box) {
    for (auto& [pos, chunk] : terrain.chunks) {
        if (const BlockBox column = boxOfChunks(pos, pos); overlaps(column, box)) {
            removeListed(chunk, [&](BlockPos at) { return box.contains(at); });
            overlapOf(column, box).forEach([&](BlockPos at) { chunk.setCell(at, Cell{}); });
            chunk.light = {};
        }
    }
    return terrain;
}

std::size_t dropBlockTicks(Terrain& terrain) {
    std::size_t dropped = 0;
    for (auto& [pos, chunk] : terrain.chunks) {
        dropped += std::exchange(chunk.ticks, {}).size();
    }
    return dropped;
}

std::optional<BlockBox> boundsOf(const Terrain& terrain) {
    std::optional<BlockBox> bounds;
    const auto add = [&](BlockPos pos) {
        bounds = bounds ? BlockBox{BlockBox::spanning(bounds->min, pos).min, BlockBox::spanning(bounds->max, pos).max}
                        : BlockBox{pos, pos};
    };
    for (const auto& [pos, chunk] : terrain.chunks) {
        BlockPos corner = pos.corner();
        for (const std::shared_ptr<Section>& section : chunk.sections) {
            if (section) {
                BlockBox{corner, corner + BlockPos{15, 15, 15}}.forEach([&](BlockPos at) {
                    if (section->at(at) != Cell{}) {
                        add(at);
                    }
                });
            }
            corner.y += Section::size;
        }
        for (const nbt::Compound& te : chunk.tes) {
            if (const BlockPos at = storedPosOf(te.view()); boxOfChunks(pos, pos).contains(at)) {
                add(at);
            }
        }
    }
    return bounds;
}

} // namespace tickscope
