#include "core/scenario/save_scenario.h"

#include "core/game/version_rules.h"
#include "core/scenario/save_link.h"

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
    const RegionPos region = std::ranges::max_element(dimension.regions, {}, [&](const auto& entry) {
                                 return dimension.format == SaveFormat::Alpha
                                            ? dimension.chunkFiles.at(entry.first).count()
                                            : save.files->stampOf(entry.second).value_or(FileStamp{}).size;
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

/// The void around an export is loaded, as it was in the run that it came from. But the save's own chunks that lie
/// outside the box are away.
void surroundWithVoid(Terrain& terrain, const std::optional<BlockBox>& box) {
    // Enough for the 32 blocks that an entity needs around it, when it is just outside the build.
    constexpr int margin = 3;
    if (terrain.extent->beyond.empty()) {
        terrain.extent = nullptr;
        return;
    }
    TerrainExtent extent{.beyond = terrain.extent->beyond};
    for (const auto& [pos, chunk] : terrain.chunks) {
        const BlockBox around = boxOfChunksAround(boxOfChunks(pos, pos), margin);
        forEachChunkIn(overlapOf(around, box.value_or(around)), [&](ChunkPos near) {
            if (!extent.beyond.contains(near)) {
                extent.loaded.insert(near);
            }
        });
    }
    terrain.extent = std::make_shared<const TerrainExtent>(std::move(extent));
}

} // namespace

BlockBox startingArea(const Save& save, const Dimension& dimension) {
    if (save.bounds) {
        return *save.bounds;
    }
    const ChunkPos home = ChunkPos::containing(save.home.value_or(BlockPos{}));
    const bool isHome = save.home && dimension.id == DimensionId{} && hasChunk(save, dimension, home);
    const ChunkPos centre = isHome ? home : busiestChunk(save, dimension);
    return boxOfChunks({centre.x - startingRadius, centre.z - startingRadius},
                       {centre.x + startingRadius, centre.z + startingRadius});
}

Terrain readTerrainOf(const Save& save, const Dimension& dimension, const ScanOptions& options,
                      const std::function<void(const std::string&)>& warn) {
    LoadedTerrain loaded;
    try {
        loaded = loadTerrain(save, dimension, options);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", save.path.string(), error.what()));
    }
    if (!options.box) {
        requireSomethingReadable(loaded.scan);
    }
    if (warn) {
        std::ranges::for_each(save.warnings, warn);
        std::ranges::for_each(messagesOf(loaded.scan), warn);
    }
    return std::move(loaded.terrain);
}

Scenario scenarioOfSave(const Save& save, const ScenarioOverrides& overrides, const Monitor& monitor) {
    const Dimension& dimension = save.dimensionsNamed(overrides.dimension).front();
    const std::optional<BlockBox> area =
        !overrides.area && overrides.startsSmall && !save.bounds ? startingArea(save, dimension) : overrides.area;
    // A schematic has no chunks to be away, so all of it runs.
    const std::optional<BlockBox> box =
        area && !save.bounds ? std::optional(boxOfChunksAround(*area, serverViewDistance)) : std::nullopt;
    Terrain terrain = readTerrainOf(save, dimension, {.box = box, .monitor = monitor}, overrides.warn);
    if (save.liesInVoid) {
        surroundWithVoid(terrain, box);
    }
    Scenario scenario;
    scenario.title = dimension.id == DimensionId{} ? save.name : fmt::format("{} ({})", save.name, dimension.id.name());
    scenario.settings.version = overrides.version.value_or(terrain.version.rules);
    scenario.settings.java = overrides.java.value_or(scenario.settings.java);
    scenario.settings.order = overrides.order.value_or(scenario.settings.order);
    scenario.ticks = overrides.ticks.value_or(ticksOfSave);
    scenario.terrain = std::make_shared<const Terrain>(std::move(terrain));
    scenario.area = area ? std::optional(boxOfChunksAround(*area, 0)) : std::nullopt;
    return scenario;
}

Scenario movedToArea(Scenario edited, const Scenario& fresh) {
    // Within an entity's 32 blocks, so that what was built goes on working.
    constexpr int margin = 2;
    const Terrain& old = *edited.terrain;
    std::set<ChunkPos> kept;
    const auto keepAround = [&](const BlockBox& box) {
        forEachChunkIn(boxOfChunksAround(box, margin), [&](ChunkPos pos) { kept.insert(pos); });
    };
    const auto keepAt = [&](BlockPos pos) { keepAround({pos, pos}); };
    const auto keepForActions = [&](const std::vector<TimedAction>& actions) {
        for (const TimedAction& timed : actions) {
            if (const Action& action = timed.action; action.entity || hasPosition(action.kind)) {
                keepAt(action.entity ? action.entity->pos.cell() : action.pos);
            }
        }
    };
    std::ranges::for_each(edited.blocks, keepAround, &BlockEntry::box);
    std::ranges::for_each(edited.blockTicks, keepAt, &PendingTick::pos);
    std::ranges::for_each(edited.entities, keepAt, [](const SavedEntity& entity) { return entity.pos.cell(); });
    keepForActions(edited.actions);
    std::ranges::for_each(edited.otherBranches, keepForActions, &Branch::actions);
    for (const auto& [pos, chunk] : old.chunks) {
        // An edit takes a chunk's stored light away.
        if (chunk.light == ChunkLight{}) {
            keepAt(pos.corner());
        }
    }

    Terrain terrain = *fresh.terrain;
    for (const auto& [pos, chunk] : old.chunks) {
        if (terrain.chunks.contains(pos) || kept.contains(pos)) {
            terrain.chunks.insert_or_assign(pos, chunk);
        }
    }
    if (terrain.extent) {
        TerrainExtent extent = *terrain.extent;
        for (const ChunkPos pos : kept) {
            if (old.isLoaded(pos) && (old.chunks.contains(pos) || !extent.beyond.contains(pos))) {
                extent.loaded.insert(pos);
                extent.beyond.erase(pos);
            }
        }
        terrain.extent = std::make_shared<const TerrainExtent>(std::move(extent));
    }
    edited.terrain = std::make_shared<const Terrain>(std::move(terrain));
    edited.save.reset();
    edited.area = fresh.area;
    return edited;
}

Scenario linkedScenarioOf(const std::filesystem::path& path, const ScenarioOverrides& overrides) {
    if (!isSavePath(path)) {
        throw InputError(path.string() + ": it is no save, so a scenario cannot refer to it");
    }
    Scenario scenario = loadScenario(path.string(), overrides);
    const Save save = openSave(path);
    const Dimension& dimension = save.dimensionsNamed(overrides.dimension).front();
    // `save` takes the first dimension that it finds, so any other is named by its own folder.
    const std::filesystem::path world = &dimension == &save.dimensions.front() ? path : dimension.folder;
    std::optional<std::pair<ChunkPos, ChunkPos>> chunks;
    if (scenario.area) {
        const BlockBox box = boxOfChunksAround(*scenario.area, serverViewDistance);
        chunks = {ChunkPos::containing(box.min), ChunkPos::containing(box.max)};
    }
    scenario.save = linkTo(world, chunks);
    scenario.terrain = scenario.save->terrain;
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
