#include "core/scenario/save_scenario.h"

#include "core/game/version_rules.h"

#include <fmt/core.h>

#include <mutex>

namespace tickscope {
namespace {

/// Ten seconds of the game.
constexpr int ticksOfSave = 200;
constexpr int startingRadius = 2;

bool hasChunk(const Save& save, const Dimension& dimension, ChunkPos pos) {
    try {
        return save.makeReader(dimension)->read(pos).has_value();
    } catch (const InputError&) {
        return false;
    }
}

/// Of the largest region file: the chunk with the most TEs, and then with the most in it.
ChunkPos busiestChunk(const Save& save, const Dimension& dimension) {
    if (dimension.regions.empty()) {
        return {};
    }
    const RegionPos region = std::ranges::max_element(dimension.regions, {}, [](const auto& entry) {
                                 std::error_code ignored;
                                 return std::filesystem::file_size(entry.second, ignored);
                             })->first;
    std::tuple<std::size_t, std::size_t, ChunkPos> best{0, 0, region.corner()};
    std::mutex mutex;
    const auto rank = [&](const ChunkView& chunk) {
        const std::scoped_lock lock(mutex);
        best = std::max(best, {chunk.tes().size(), chunk.level().payload().size(), chunk.pos()});
    };
    scanChunks(save, dimension, rank, {.box = boxOfChunks(region.corner(), region.chunkAt(RegionFile::slotCount - 1))});
    return std::get<ChunkPos>(best);
}

} // namespace

BlockBox startingArea(const Save& save, const Dimension& dimension) {
    if (save.bounds) {
        return *save.bounds;
    }
    const ChunkPos home = ChunkPos::containing(save.home.value_or(BlockPos{}));
    const bool isHome = save.home && dimension.id.folder.empty() && hasChunk(save, dimension, home);
    const ChunkPos centre = isHome ? home : busiestChunk(save, dimension);
    return boxOfChunks({centre.x - startingRadius, centre.z - startingRadius},
                       {centre.x + startingRadius, centre.z + startingRadius});
}

Scenario scenarioOfSave(const Save& save, const ScenarioOverrides& overrides, const Monitor& monitor) {
    const Dimension& dimension = save.dimensionsNamed(overrides.dimension).front();
    const std::optional<BlockBox> area =
        !overrides.area && overrides.startsSmall ? startingArea(save, dimension) : overrides.area;
    LoadedTerrain loaded;
    try {
        loaded = loadTerrain(save, dimension, {.box = area, .monitor = monitor});
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", save.path.string(), error.what()));
    }
    if (!area) {
        requireSomethingReadable(loaded.scan);
    }
    if (overrides.warn) {
        std::ranges::for_each(save.warnings, overrides.warn);
        std::ranges::for_each(messagesOf(loaded.scan), overrides.warn);
    }
    Scenario scenario;
    scenario.title = dimension.id.folder.empty() ? save.name : fmt::format("{} ({})", save.name, dimension.id.name());
    scenario.settings.version = overrides.version.value_or(save.runsAs.rules);
    scenario.settings.order = overrides.order.value_or(scenario.settings.order);
    scenario.ticks = overrides.ticks.value_or(ticksOfSave);
    scenario.terrain = std::make_shared<const Terrain>(std::move(loaded.terrain));
    return scenario;
}

std::string rulesNotice(const Scenario& scenario) {
    const GameVersion version = scenario.settings.version;
    if (!scenario.terrain || scenario.terrain->version <= SaveVersion{version}) {
        return {};
    }
    const Terrain& terrain = *scenario.terrain;
    const int height = rulesOf(version).height;
    const bool isTooTall = std::ranges::any_of(terrain.chunks, [&](const auto& entry) {
        return std::ranges::any_of(std::span(entry.second.sections).subspan(static_cast<std::size_t>(height / 16)),
                                   [](const auto& section) { return section != nullptr; });
    });
    // A schematic's version is only our guess.
    const std::string origin = terrain.format == SaveFormat::Schematic
                                   ? "a later version"
                                   : fmt::format("Minecraft {}", nameOf(terrain.version));
    return fmt::format("These blocks are from {0}, but they run by the rules of {1}. What {1} lacks stays "
                       "inert{2}, so the run may differ from the game.",
                       origin, nameOf(version),
                       isTooTall ? fmt::format(" and all from y = {} up is left out", height) : "");
}

} // namespace tickscope
