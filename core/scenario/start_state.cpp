#include "core/scenario/start_state.h"

#include "core/game/client/client_run.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/tick.h"
#include "core/scenario/terrain_start.h"
#include "core/storage/terrain.h"
#include "core/sync/sync_state.h"
#include "core/world/te_loading.h"

namespace tickscope {
namespace {

std::optional<TeData> teOf(const BlockEntry& entry, GameVersion version, const BehaviourTable& blocks) {
    if (const auto* data = std::get_if<TeData>(&entry.te)) {
        return withoutUnknownItems(*data, version);
    }
    return std::holds_alternative<DefaultTe>(entry.te) ? blocks.defaultTe(entry.cell.id()) : std::nullopt;
}

/// A chunk that was empty and gets the same cells as the one before shares its sections, or a wide, thin box would
/// take hundreds of bytes a cell.
void fillCells(World& world, const BlockBox& box, Cell cell) {
    std::optional<std::pair<ChunkPos, BlockBox>> model;
    for (int x = box.min.x >> 4; x <= box.max.x >> 4; ++x) {
        for (int z = box.min.z >> 4; z <= box.max.z >> 4; ++z) {
            const ChunkPos chunk{x, z};
            const BlockBox part = overlapOf(box, boxOfChunks(chunk, chunk));
            const BlockBox shape{part.min - chunk.corner(), part.max - chunk.corner()};
            const bool wasEmpty = world.findChunk(chunk) == nullptr;
            if (wasEmpty && model && model->second == shape) {
                // A copy, as making the chunk may move the others.
                world.adoptSections(chunk, Chunk::Sections(world.findChunk(model->first)->sections));
                continue;
            }
            part.forEach([&](BlockPos pos) { world.setCell(pos, cell); });
            if (wasEmpty) {
                model = {chunk, shape};
            }
        }
    }
}

void allocateSections(World& world, const BlockBox& box) {
    const unsigned sections = (2U << (box.max.y >> 4)) - (1U << (box.min.y >> 4));
    for (int x = box.min.x >> 4; x <= box.max.x >> 4; ++x) {
        for (int z = box.min.z >> 4; z <= box.max.z >> 4; ++z) {
            ChunkHeader header = world.chunkHeader({x, z});
            header.allocatedSections |= static_cast<std::uint16_t>(sections);
            world.setChunkHeader({x, z}, header);
        }
    }
}

} // namespace

void addToStartState(World& world, const BlockEntry& entry, GameVersion version, const BehaviourTable& blocks) {
    const std::optional<TeData> data = teOf(entry, version, blocks);
    fillCells(world, entry.box, entry.cell);
    if (data) {
        entry.box.forEach([&](BlockPos pos) {
            const TeRef te = world.construct(TeData(*data));
            world.setPlacement(te, pos, false, true);
            world.setMappedTe(pos, te);
            world.append(TeListKind::Loaded, te);
        });
    }
    if (entry.cell != Cell{}) {
        allocateSections(world, entry.box);
    }
}

World startStateOf(const Scenario& scenario) {
    World world = scenario.terrain ? worldOf(*scenario.terrain, scenario.settings) : World();
    world.setJava(scenario.settings.java);
    const auto blocks = BehaviourTable::shared(scenario.settings.blockSet());
    for (const BlockEntry& entry : scenario.blocks) {
        addToStartState(world, entry, scenario.settings.version, *blocks);
    }
    for (const PendingTick& tick : scenario.blockTicks) {
        if (!world.tickQueue().contains(tick.pos, tick.block)) {
            world.schedule(tick.pos, tick.block, tick.delay, tick.table);
        }
    }
    if (!scenario.entities.empty()) {
        world = setUp(std::move(world), scenario.settings, [&](Game& game) {
            for (const SavedEntity& entity : scenario.entities) {
                addEntity(game, loadEntity(entity));
            }
        });
    }
    recall(world, scenario.memory);
    addSyncState(world, scenario.sync);
    addClientState(world, scenario.settings);
    return world;
}

} // namespace tickscope
