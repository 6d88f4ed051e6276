#include "core/scenario/placement.h"

#include "core/blocks/block_rotation.h"
#include "core/blocks/block_type.h"
#include "core/game/block_interface.h"
#include "core/game/families/track.h"
#include "core/game/tick.h"
#include "core/scenario/start_state_edits.h"

#include <cmath>

namespace tickscope {
namespace {

/// From here on the camera counts as above or below a block, not beside it.
constexpr double steepPitch = 65;
constexpr int signRotations = 16;

/// Which of `count` directions the camera stands in, clockwise from the south.
int sectorOf(Gaze camera, int count) {
    const auto sector = static_cast<int>(std::lround(-camera.yaw * count / 360) % count);
    return (sector + count) % count;
}

Facing sideOf(Gaze camera) {
    constexpr std::array sides{Facing::South, Facing::West, Facing::North, Facing::East};
    return sides.at(static_cast<std::size_t>(sectorOf(camera, sides.size())));
}

bool hangsOnFace(BlockId id) {
    using enum BlockId;
    constexpr std::array hanging{Torch, RedstoneTorch, UnlitRedstoneTorch, Lever, Button, Ladder, WallSign, Trapdoor};
    return std::ranges::find(hanging, id) != hanging.end();
}

bool leadsAway(const BlockType& type) {
    return type.id() == BlockId::FenceGate || type.findProperty(property::half.name) != nullptr ||
           type.findProperty(property::part.name) != nullptr;
}

/// The best first; the block takes the first that it has.
std::vector<std::string_view> facingsFor(const BlockType& type, Facing clickedFace, Gaze camera) {
    const Facing side = sideOf(camera);
    if (hangsOnFace(type.id())) {
        const std::string_view onFloor = axisOf(side) == Axis::X ? "up_x" : "up_z";
        return {nameOf(clickedFace), onFloor, nameOf(side)};
    }
    if (leadsAway(type)) {
        return {nameOf(opposite(side))};
    }
    const Facing vertical = camera.pitch > 0 ? Facing::Up : Facing::Down;
    return {nameOf(std::abs(camera.pitch) >= steepPitch ? vertical : side), nameOf(side)};
}

} // namespace

Cell facingSensibly(Cell cell, const BlockSet& blocks, Facing clickedFace, Gaze camera) {
    const BlockState* state = blocks.stateOf(cell);
    if (state == nullptr) {
        return cell;
    }
    if (state->type().findProperty(property::rotation.name) != nullptr) {
        return state->with(property::rotation, sectorOf(camera, signRotations)).cell();
    }
    if (const Property* facing = state->type().findProperty(property::facing.name)) {
        for (const std::string_view value : facingsFor(state->type(), clickedFace, camera)) {
            if (facing->find(value)) {
                return state->with(facing->name(), value).cell();
            }
        }
    }
    return cell;
}

std::optional<BlockEntry> otherHalfOf(Cell cell, BlockPos pos, const BlockSet& blocks) {
    const BlockState* state = blocks.stateOf(cell);
    const auto has = [state](PropertyKey<std::string_view> key, std::string_view value) {
        return state != nullptr && state->type().findProperty(key.name) != nullptr && state->get(key) == value;
    };
    if (has(property::half, "lower")) {
        return BlockEntry{{pos + Facing::Up, pos + Facing::Up}, state->with(property::half, "upper").cell()};
    }
    if (has(property::part, "foot")) {
        const BlockPos head = pos + state->get(property::facing);
        return BlockEntry{{head, head}, state->with(property::part, "head").cell()};
    }
    return std::nullopt;
}

Scenario withRailsJoined(Scenario scenario, const World& start, BlockPos pos, Cell cell) {
    const auto isRail = [&](BlockPos at) { return families::isRail(start.cell(at).id()); };
    if (!families::isRail(cell.id()) || isRail(pos) || !start.isLoaded(ChunkPos::containing(pos)) ||
        !BlockBox::around(pos, 1).anyOf(isRail)) {
        return scenario;
    }
    const World laid = setUp(start, scenario.settings, [&](Game& game) {
        suppressUpdates(game, true);
        game.writeCell(game.siteOf(pos), cell);
        runOnAdded(game, game.siteOf(pos), cell.id());
    });
    BlockBox::around(pos, 1).forEach([&](BlockPos at) {
        if (const Cell shaped = laid.cell(at); families::isRail(shaped.id()) && shaped != start.cell(at)) {
            scenario = withCellReplaced(std::move(scenario), at, shaped, DefaultTe{});
        }
    });
    return scenario;
}

TurnedBox withBoxTurned(const Scenario& scenario, const BlockBox& box) {
    const BlockSet blocks = scenario.settings.blockSet();
    const auto turned = [&box](const BlockBox& part) {
        const auto corner = [&box](BlockPos pos) {
            return BlockPos{box.min.x + box.max.z - pos.z, pos.y, box.min.z + pos.x - box.min.x};
        };
        return BlockBox::spanning(corner(part.min), corner(part.max));
    };
    Scenario result = withBoxCleared(withBoxCleared(scenario, box), turned(box));
    for (BlockEntry entry : scenario.blocks) {
        const BlockPos min = BlockBox::spanning(entry.box.min, box.min).max;
        const BlockPos max = BlockBox::spanning(entry.box.max, box.max).min;
        if (!BlockBox{min, max}.contains(min)) {
            continue;
        }
        if (auto* piston = std::get_if<PistonData>(std::get_if<TeData>(&entry.te))) {
            piston->facing = rotated(piston->facing, Axis::Y);
            piston->carried = turnedClockwise(piston->carried, blocks);
        }
        result = withBoxFilled(std::move(result), {turned({min, max}), turnedClockwise(entry.cell, blocks), entry.te});
    }
    return {std::move(result), turned(box)};
}

} // namespace tickscope
