#include "core/scenario/report/needed_chunks.h"

#include "core/scenario/trace.h"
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
                if (hasPosition(step.kind)) {
                    footprint.columns.insert(BlockPos{step.pos().x, 0, step.pos().z});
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

Terrain chunksInReach(Terrain terrain, const Footprint& footprint, int reach) {
    std::set<ChunkPos> reached;
    for (const PackedPos packed : footprint.columns) {
        addChunksInReach(reached, packed.unpacked(), reach);
    }
    std::erase_if(terrain.chunks, [&](const auto& entry) {
        return entry.second.tes.empty() && entry.second.ticks.empty() && !reached.contains(entry.first);
    });
    return terrain;
}

} // namespace

Scenario withOnlyNeededChunks(Scenario scenario, const Monitor& monitor) {
    const std::optional<Footprint> whole = scenario.terrain ? footprintOf(scenario, monitor) : std::nullopt;
    if (!whole) {
        return scenario;
    }
    for (const int reach : reachesTried) {
        Scenario smaller = scenario;
        smaller.terrain = std::make_shared<const Terrain>(chunksInReach(*scenario.terrain, *whole, reach));
        if (const std::optional<Footprint> part = footprintOf(smaller, monitor);
            part && part->digest == whole->digest) {
            return smaller;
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
    std::ranges::copy_if(whole.chunks, std::inserter(terrain.chunks, terrain.chunks.end()),
                         [&](const auto& entry) { return wanted.contains(entry.first); });
    part.terrain = std::make_shared<const Terrain>(std::move(terrain));
    return part;
}

} // namespace tickscope
