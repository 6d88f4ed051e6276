// save_benchmark SAVE: what `check` and `find` cost, against inflating the same chunks.
// save_benchmark SAVE CHUNKS OUT: writes a world of so many chunks, by repeating those of SAVE.

#include "core/debugger/doctor/save_check.h"
#include "core/storage/save_search.h"
#include "core/storage/terrain.h"
#include "core/support/files.h"

#include <fmt/core.h>

#include <ctime>

namespace {

using namespace tickscope;

/// The least of a few runs, summed over all threads.
double cpuMillisecondsOf(const std::function<void()>& work) {
    constexpr int runs = 7;
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, std::clock() - start);
    }
    return 1000.0 * static_cast<double>(least) / CLOCKS_PER_SEC;
}

void measure(const Save& save) {
    const Dimension& dimension = save.dimensions.front();
    const double inflating = cpuMillisecondsOf([&] {
        const std::unique_ptr<ChunkReader> reader = save.makeReader(dimension);
        for (const auto& [region, file] : dimension.regions) {
            for (int slot = 0; slot < RegionFile::slotCount; ++slot) {
                if (reader->has(region.chunkAt(slot))) {
                    reader->nbtOf(region.chunkAt(slot));
                }
            }
        }
    });
    fmt::print("{:<20} {:8.1f} ms\n", "inflating", inflating);
    const auto compare = [&](std::string_view name, const std::function<void()>& work) {
        const double time = cpuMillisecondsOf(work);
        fmt::print("{:<20} {:8.1f} ms, {:.2f} times that\n", name, time, time / inflating);
    };
    compare("check", [&] { checkDimension(save, dimension, save.version); });
    for (const std::string query : {"lever", "chest diamond"}) {
        compare("find " + query, [&] { findInSave(save, dimension, save.version, query); });
    }
}

StoredChunk movedTo(StoredChunk chunk, ChunkPos pos) {
    const BlockPos offset = pos.corner() - std::exchange(chunk.pos, pos).corner();
    std::ranges::transform(chunk.tes, chunk.tes.begin(),
                           [&](const nbt::Compound& te) { return movedTe(te.view(), offset); });
    std::ranges::transform(chunk.entities, chunk.entities.begin(),
                           [&](const nbt::Compound& entity) { return movedEntity(entity.view(), offset); });
    return chunk;
}

void writeLargeWorld(const Save& save, int count, const std::filesystem::path& folder) {
    const Terrain sample = loadTerrain(save, save.dimensions.front()).terrain;
    std::filesystem::create_directories(folder / "region");
    std::filesystem::copy_file(save.root / "level.dat", folder / "level.dat");
    auto next = sample.chunks.begin();
    for (RegionPos region; count > 0; ++region.x) {
        std::map<ChunkPos, std::string> chunks;
        for (int slot = 0; slot < RegionFile::slotCount && count > 0; ++slot, --count) {
            chunks[region.chunkAt(slot)] =
                chunkNbt(movedTo(next->second, region.chunkAt(slot)), save.format(), save.version);
            next = std::next(next) != sample.chunks.end() ? std::next(next) : sample.chunks.begin();
        }
        writeFileAtomically(folder / DimensionId{}.fileOf(region, save.format()), regionFileBytes(chunks));
    }
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2 && argc != 4) {
        fmt::print(stderr, "usage: save_benchmark SAVE [CHUNKS OUT]\n");
        return 2;
    }
    argc == 2 ? measure(openSave(argv[1])) : writeLargeWorld(openSave(argv[1]), std::stoi(argv[2]), argv[3]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
