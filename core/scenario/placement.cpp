#include "core/scenario/placement.h"

#include "core/blocks/block_rotation.h"
#include "core/blocks/block_type.h"
#include "core/game/block_interface.h"
#include "core/game/families/track.h"
#include "core/game/hands/player_hands.h"
#include "core/game/tick.h"
#include "core/scenario/start_state_edits.h"

#include <cmath>
#include <numbers>

namespace tickscope {
namespace {

/// From here on the camera counts as above or below a block, not beside it.
constexpr double steepPitch = 65;

/// What the game makes of a click with that item, in a cell that has walls on the clicked side and below.
Cell placedByHand(ItemKind item, Facing face, Gaze camera, GameVersion version) {
    constexpr BlockPos cell{0, 64, 0};
    const World world = setUp({}, {.version = version, .luck = 0}, [&](Game& game) {
        suppressUpdates(game, true);
        BlockBox{cell - BlockPos{1, 1, 1}, cell + BlockPos{1, -1, 1}}.forEach(
            [&](BlockPos floor) { setBlockRaw(game, game.siteOf(floor), Cell{BlockId::Stone}); });
        setBlockRaw(game, game.siteOf(cell - face), Cell{BlockId::Stone});
        rightClick(game, game.siteOf(cell - face), handFor(item, cell, face, camera));
    });
    return world.cell(cell);
}

} // namespace

Hand handFor(ItemKind item, BlockPos cell, Facing clickedFace, Gaze camera) {
    constexpr int stepsBack = 3;
    Hand hand{.item = item,
              .face = clickedFace,
              .yaw = static_cast<float>(std::round(std::remainder(180 - camera.yaw, 360)))};
    const BlockPos way = std::abs(camera.pitch) < steepPitch ? offsetOf(hand.towardsPlayer()) * stepsBack
                                                             : BlockPos{0, camera.pitch > 0 ? 1 : -2, 0};
    hand.feet = Vec3::cornerOf(cell + way) + Vec3{0.5, 0, 0.5};
    // At the middle of the clicked face, which matters to a bucket.
    const Vec3 sight = Vec3::cornerOf(cell) + Vec3::all(0.5) - Vec3::cornerOf(offsetOf(clickedFace)) * 0.5 - hand.feet -
                       Vec3{0, eyeHeight, 0};
    hand.pitch =
        static_cast<float>(std::round(std::atan2(-sight.y, std::hypot(sight.x, sight.z)) * 180 / std::numbers::pi));
    return hand;
}

Cell turnedAsByPlayer(Cell cell, const BlockSet& blocks, Facing clickedFace, Gaze camera) {
    const BlockState* state = blocks.stateOf(cell);
    const std::optional<GameVersion> version = blocks.version();
    if (state == nullptr || !version) {
        return cell;
    }
    // A block that has no item turns as a piston does, or else as a furnace does.
    const ItemKind piston{numberOf(BlockId::Piston)};
    for (const ItemKind item :
         {itemThatPlaces(cell, *version).value_or(piston), ItemKind{numberOf(BlockId::Furnace)}}) {
        for (const Facing face : {clickedFace, Facing::Up, handFor(item, {}, clickedFace, camera).towardsPlayer()}) {
            const BlockState* placed = blocks.stateOf(placedByHand(item, face, camera, *version));
            for (const std::string_view name : {property::rotation.name, property::facing.name}) {
                const Property* own = state->type().findProperty(name);
                if (own != nullptr && placed != nullptr && placed->type().findProperty(name) != nullptr &&
                    own->find(placed->get(name))) {
                    return state->with(name, placed->get(name)).cell();
                }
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
