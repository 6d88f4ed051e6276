#include "core/scenario/report/needed_chunks.h"

#include "core/scenario/terrain_start.h"
#include "core/scenario/trace.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/terrain.h"
#include "core/support/deep_stack.h"

#include <set>

namespace tickscope {
namespace {

/// In blocks from a step's cell: a neighbour's power, and then also the line that a piston pushes.
constexpr std::array reachesTried{2, 16};
constexpr int linesBetweenReports = 50'000;

struct Footprint {
    /// Of the trace, and of how many steps each tick takes.
    std::size_t digest = 0;
    tsl::robin_set<PackedPos, PosHash> columns;
};

std::optional<Footprint> footprintOf(const Scenario& scenario, const Monitor& monitor) {
    Footprint footprint;
    const auto mix = [&](std::size_t value) { footprint.digest = footprint.digest * 1'000'003 + value; };
    TraceStream stream(scenario);
    const auto readLine = [&] {
        const TraceLine* line = stream.next();
        if (line == nullptr) {
            return false;
        }
        mix(std::hash<std::string>{}(line->text));
        if (stream.endsTick()) {
            mix(stream.journal().size());
            for (const Step& step : stream.journal().steps) {
                // The turn of a TE that takes no step needs no more than its own cell.
                if (hasPosition(step.kind) && step.kind != StepKind::TickTe && step.kind != StepKind::SkipTe) {
                    footprint.columns.insert(BlockPos{step.pos().x, 0, step.pos().z});
                }
            }
            for (const EntityRef entity : stream.world().entities().entries()) {
                if (const BlockPos cell = stream.world()[entity].pos.cell(); isStorable(stream.world()[entity])) {
                    footprint.columns.insert(BlockPos{cell.x, 0, cell.z});
                }
            }
        }
        return true;
    };
    for (bool more = true; more;) {
        runOnDeepStack(stackBytesFor(scenario.settings), [&] {
            for (int count = 0; more && count < linesBetweenReports; ++count) {
                more = readLine();
            }
        });
        if (monitor && !monitor(stream.world().tick())) {
            return std::nullopt;
        }
    }
    return footprint;
}

/// `reach` is a chunk's width at most.
void addChunksInReach(std::set<ChunkPos>& chunks, BlockPos cell, int reach) {
    for (const int x : {-reach, 0, reach}) {
        for (const int z : {-reach, 0, reach}) {
            chunks.insert(ChunkPos::containing(cell + BlockPos{x, 0, z}));
        }
    }
}

bool isPistonPart(Cell cell) {
    return cell.id() == BlockId::Piston || cell.id() == BlockId::StickyPiston || cell.id() == BlockId::PistonHead;
}

/// Adds these chunks, and those that may hold the other half of one of their pistons, which would look broken without.
void addWithPistons(Terrain& part, const Terrain& whole, std::set<ChunkPos> wanted) {
    for (std::set<ChunkPos> added; !wanted.empty();) {
        const auto chunk = whole.chunks.find(wanted.extract(wanted.begin()).value());
        if (chunk == whole.chunks.end() || !added.insert(chunk->first).second) {
            continue;
        }
        part.chunks.insert_or_assign(chunk->first, chunk->second);
        for (const std::shared_ptr<Section>& section : chunk->second.sections) {
            for (std::size_t index = 0; section && index < Section::cellCount; ++index) {
                if (isPistonPart(section->cells[index])) {
                    addChunksInReach(wanted, chunk->first.corner() + Section::offsetAt(index), 1);
                }
            }
        }
    }
}

/// Of the chunks beyond the edge, only those that the run could reach: the rest would be a map of the user's world.
TerrainExtent extentInReach(const TerrainExtent& whole, const std::set<ChunkPos>& reached) {
    // An entity looks 32 blocks around it.
    constexpr int margin = 2;
    TerrainExtent extent{whole.loaded};
    for (const ChunkPos pos : reached) {
        forEachChunkIn(boxOfChunksAround(boxOfChunks(pos, pos), margin), [&](ChunkPos near) {
            if (whole.beyond.contains(near)) {
                extent.beyond.insert(near);
            }
        });
    }
    return extent;
}

/// All that it lists, which is numbered and has its turn however far off it is, but of its blocks only those with TEs.
StoredChunk skeletonOf(const StoredChunk& chunk) {
    StoredChunk skeleton{.pos = chunk.pos, .tes = chunk.tes, .entities = chunk.entities, .ticks = chunk.ticks};
    for (const nbt::Compound& te : chunk.tes) {
        if (const BlockPos at = storedPosOf(te.view()); boxOfChunks(chunk.pos, chunk.pos).contains(at)) {
            skeleton.setCell(at, chunk.cellAt(at));
        }
    }
    return skeleton;
}

Terrain chunksInReach(const Scenario& scenario, const Footprint& footprint, int reach) {
    const Terrain& whole = *scenario.terrain;
    std::set<ChunkPos> wanted;
    for (const PackedPos packed : footprint.columns) {
        addChunksInReach(wanted, packed.unpacked(), reach);
    }
    Terrain part = whole;
    part.chunks.clear();
    part.extent = whole.extent ? std::make_shared<const TerrainExtent>(extentInReach(*whole.extent, wanted)) : nullptr;
    for (const auto& [pos, chunk] : whole.chunks) {
        const SavedChunk saved = savedChunkOf(chunk, whole, scenario.settings.version);
        if (!saved.tes.empty() || !saved.ticks.empty() || !saved.entities.empty()) {
            part.chunks.emplace(pos, skeletonOf(chunk));
        }
    }
    addWithPistons(part, whole, std::move(wanted));
    return part;
}

} // namespace

Scenario withOnlyNeededChunks(Scenario scenario, const Monitor& monitor, std::span<const Scenario> variants) {
    if (!scenario.terrain) {
        return scenario;
    }
    std::vector<Scenario> runs{scenario};
    runs.insert(runs.end(), variants.begin(), variants.end());
    Footprint all;
    std::vector<decltype(all.digest)> digests;
    for (const Scenario& run : runs) {
        const std::optional<Footprint> whole = footprintOf(run, monitor);
        if (!whole) {
            return scenario;
        }
        all.columns.insert(whole->columns.begin(), whole->columns.end());
        digests.push_back(whole->digest);
    }
    for (const int reach : reachesTried) {
        const auto smaller = std::make_shared<const Terrain>(chunksInReach(scenario, all, reach));
        const auto runsAlike = [&](Scenario run, auto digest) {
            run.terrain = smaller;
            const std::optional<Footprint> part = footprintOf(run, monitor);
            return part && part->digest == digest;
        };
        if (std::equal(runs.begin(), runs.end(), digests.begin(), runsAlike)) {
            scenario.terrain = smaller;
            break;
        }
    }
    return scenario;
}

Scenario withChunksAround(Scenario part, const Terrain& whole, std::span<const BlockPos> cells) {
    constexpr int inSight = 6;
    std::set<ChunkPos> wanted;
    for (const BlockPos cell : cells) {
        addChunksInReach(wanted, cell, inSight);
    }
    Terrain terrain = *part.terrain;
    addWithPistons(terrain, whole, std::move(wanted));
    part.terrain = std::make_shared<const Terrain>(std::move(terrain));
    return part;
}

} // namespace tickscope
