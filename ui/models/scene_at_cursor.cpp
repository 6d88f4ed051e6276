#include "ui/models/scene_at_cursor.h"

#include "core/game/client/client_state.h"
#include "core/game/waiting_blocks.h"
#include "core/scenario/scenario_limits.h"
#include "core/storage/terrain.h"
#include "core/sync/sync_state.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/scene_entities.h"
#include "ui/viewport/chosen_area.h"

namespace tickscope::ui {
namespace {

void addChunks(SceneContent& scene, const World& world) {
    constexpr BlockPos oneChunk{Section::size, 0, Section::size};
    for (const Chunk& chunk : world.chunks()) {
        if (scene.area &&
            !BlockBox{scene.area->min - oneChunk, scene.area->max + oneChunk}.contains(chunk.pos.corner())) {
            continue;
        }
        if (!chunk.header.loaded) {
            scene.unloadedChunks.push_back(chunk.pos);
        }
        BlockPos origin = chunk.pos.corner();
        for (const std::shared_ptr<Section>& section : chunk.sections) {
            if (section != nullptr) {
                scene.sections.push_back({origin, section});
            }
            origin.y += Section::size;
        }
    }
}

void addTes(SceneContent& scene, const World& world, TeId active) {
    scene.markers.reserve(world.loaded().size());
    world.tes().forEach([&](TeRef ref, const TileEntity& te) {
        if (!isInArea(scene.area, te.pos)) {
            return;
        }
        const TeStanding standing = world.standingOf(ref);
        const bool held = te.mapped || world.loaded().contains(ref) || world.postponed().contains(ref);
        if (held || te.id == active || te.id == scene.selected) {
            scene.markers.push_back({te.id, te.pos, standing, te.hasWorld, te.id == active});
        }
        const auto* piston = std::get_if<PistonData>(&te.data);
        if (piston != nullptr && held && !te.invalid && world.cell(te.pos).id() == BlockId::MovingBlock) {
            scene.movingBlocks.push_back(
                {te.pos, piston->carried, piston->facing, piston->clock.progress, piston->extending, piston->source});
        }
    });
}

void addBreakpoints(SceneContent& scene, const Debugger& debugger) {
    for (const Breakpoint& breakpoint : debugger.scenario().breakpoints) {
        if (!breakpoint.enabled) {
            continue;
        }
        const BadgeId id = Selection{.te = breakpoint.te, .entity = breakpoint.entity}.badge();
        if (breakpoint.box) {
            scene.breakpoints.push_back(*breakpoint.box);
        } else if (const auto marker = std::ranges::find(scene.markers, id, &SceneMarker::id);
                   marker != scene.markers.end()) {
            scene.breakpoints.push_back({marker->pos, marker->pos});
        }
    }
}

/// In a large world, only near what the user is looking at.
void addWaiting(SceneContent& scene, const Debugger& debugger) {
    constexpr std::size_t mostChunksSearched = 64;
    constexpr int nearby = 32;
    const std::optional<BlockPos> focus = scene.selectedCells ? scene.selectedCells->min : scene.activeCell;
    const bool isSmall = debugger.world().chunks().size() <= mostChunksSearched;
    if (isSmall || focus) {
        const BlockBox box =
            BlockBox::around(isSmall ? BlockPos{} : focus.value_or(BlockPos{}), isSmall ? maxCoordinate : nearby);
        scene.waiting = blocksWaitingForUpdate(debugger.world(), debugger.scenario().settings, box);
        std::erase_if(scene.waiting, [&](BlockPos pos) { return !isInArea(scene.area, pos); });
    }
}

void addTrackedChunks(SceneContent& scene, const SyncState& state) {
    for (PlayerIndex index = 0; const SyncPlayer& player : state.players) {
        const QString name = qText(state.model->playerName(index++));
        for (const ChunkPos chunk : player.online ? std::span(player.chunks) : std::span<const ChunkPos>()) {
            scene.trackedChunks[chunk] << name;
        }
    }
}

} // namespace

BlockSet shownBlocksOf(const Scenario& scenario) {
    return scenario.terrain && scenario.terrain->version.isLater() ? BlockSet::release18()
                                                                   : scenario.settings.blockSet();
}

SceneContent sceneAtCursor(const Debugger& debugger, const Selection& selection, Side side) {
    SceneContent scene{.version = debugger.version(),
                       .differences = differingCells(debugger.world()),
                       .activeCell = debugger.side() == side ? currentCell(debugger) : std::nullopt,
                       .selectedCells = selection.cells,
                       .selected = selection.badge()};
    scene.blocks = shownBlocksOf(debugger.scenario());
    scene.terrain = debugger.scenario().terrain;
    scene.area = debugger.scenario().area;
    std::erase_if(scene.differences, [&](BlockPos pos) { return !isInArea(scene.area, pos); });
    addChunks(scene, debugger.worldOf(side));
    addTes(scene, debugger.worldOf(side), currentTe(debugger));
    if (side == Side::Server) {
        addEntities(scene, debugger);
        addWaiting(scene, debugger);
    }
    addBreakpoints(scene, debugger);
    if (const SyncState* state = SyncState::of(debugger.world())) {
        addTrackedChunks(scene, *state);
    }
    std::array<QString, findingKindNames.size()> labels;
    std::ranges::transform(findingKindNames, labels.begin(), qText);
    const Moment cursor = debugger.cursor();
    scene.flags.reserve(debugger.findings().size());
    for (const Finding& finding : debugger.findings()) {
        if ((finding.side == side || finding.ghost) && finding.showsAt(cursor) && isInArea(scene.area, finding.pos)) {
            scene.flags.push_back({finding.pos, labels[static_cast<std::size_t>(finding.kind)]});
        }
    }
    return scene;
}

} // namespace tickscope::ui
