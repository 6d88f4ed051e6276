#include "ui/saves/survey.h"

#include <mutex>

namespace tickscope::ui {
namespace {

constexpr std::size_t mostThings = 1'000'000;
constexpr std::size_t mostWarnings = 10'000;

/// Where there is no sky, it looks through the roof.
ChunkSurface surfaceOf(const ChunkView& chunk, bool hasRoof) {
    ChunkSurface surface{.pos = chunk.pos(), .teCount = chunk.tes().size(), .redstoneParts = redstonePartsIn(chunk)};
    for (std::size_t column = 0; column < surface.cells.size(); ++column) {
        bool inRoof = false;
        bool found = false;
        for (auto arrays = chunk.arrays().rbegin(); arrays != chunk.arrays().rend() && !found; ++arrays) {
            BlockPos pos{static_cast<int>(column % 16), arrays->baseY + static_cast<int>(arrays->ids.size() / 256),
                         static_cast<int>(column / 16)};
            while (!found && --pos.y >= arrays->baseY) {
                if (const Cell cell = arrays->at(arrays->indexOf(pos)); cell.isAir()) {
                    inRoof = false;
                } else if (!inRoof) {
                    constexpr int roofLevel = 127;
                    inRoof = hasRoof && pos.y == roofLevel;
                    found = !inRoof;
                    surface.cells[column] = cell;
                    surface.heights[column] = static_cast<std::uint8_t>(pos.y);
                }
            }
        }
    }
    return surface;
}

} // namespace

SurveyResult survey(const Save& save, const Dimension& dimension, SaveVersion version,
                    const std::function<bool(int percent, std::vector<ChunkSurface>)>& progress) {
    std::mutex mutex;
    std::vector<ChunkSurface> surfaces;
    SurveyResult result;
    const auto keep = [&](std::vector<StoredThing>& things, std::vector<StoredThing>& kept) {
        const std::size_t count = std::min(things.size(), mostThings - kept.size());
        std::ranges::move(std::span(things).first(count), std::back_inserter(kept));
        result.leftOut += things.size() - count;
    };
    const auto visit = [&](const ChunkView& chunk) {
        const ChunkSurface surface = surfaceOf(chunk, !dimension.id.hasSky());
        std::vector<StoredThing> tes = thingsOf(chunk, StoredThing::Kind::Te);
        std::vector<StoredThing> entities = thingsOf(chunk, StoredThing::Kind::Entity);
        const std::scoped_lock lock(mutex);
        surfaces.push_back(surface);
        keep(tes, result.tes);
        keep(entities, result.entities);
    };
    const auto monitor = [&](int percent) {
        const std::scoped_lock lock(mutex);
        return progress(percent, std::exchange(surfaces, {}));
    };
    try {
        Diagnosis diagnosis =
            checkDimension(save, dimension, version, {.maxWarnings = mostWarnings, .monitor = monitor}, visit);
        result.scan = std::move(diagnosis.scan);
        result.findings = std::move(diagnosis.findings);
        result.leftOut += diagnosis.leftOut;
        std::ranges::stable_sort(result.tes, {}, &StoredThing::pos);
        std::ranges::stable_sort(result.entities, {}, &StoredThing::pos);
    } catch (const std::exception& error) {
        result.failure = error.what();
    }
    monitor(100);
    return result;
}

} // namespace tickscope::ui
