#include "core/debugger/search/reach.h"

namespace tickscope {
namespace {

constexpr int armLength = 5;

/// Whether no opaque block lies between the eyes and the middle of one of the cell's faces.
bool isInSight(const World& world, const BlockSet& blocks, BlockPos target, const Vec3& eyes) {
    constexpr int samples = 64;
    return std::ranges::any_of(allFacings, [&](Facing face) {
        const Vec3 way = Vec3::cornerOf(target) + Vec3::all(0.5) + Vec3::cornerOf(offsetOf(face)) * 0.49 - eyes;
        for (int sample = 0; sample < samples; ++sample) {
            if (const BlockPos cell = (eyes + way * (static_cast<double>(sample) / samples)).cell();
                cell != target && blocks.traits(world.cell(cell).id()).opaque) {
                return false;
            }
        }
        return true;
    });
}

} // namespace

Objection whyOutOfReach(const World& world, const BlockSet& blocks, BlockPos target, const Vec3& feet) {
    constexpr double halfWidth = 0.3;
    const Vec3 eyes = feet + Vec3{0, eyeHeight, 0};
    const Vec3 way = Vec3::cornerOf(target) + Vec3::all(0.5) - eyes;
    const auto traitsAt = [&](const Vec3& point) { return blocks.traits(world.cell(point.cell()).id()); };
    if (way.x * way.x + way.y * way.y + way.z * way.z > armLength * armLength) {
        return "the block is out of the player's reach";
    }
    const auto atAnyCorner = [&](double height, bool (*holds)(const BlockTraits&)) {
        const auto has = [&](double x, double z) {
            return holds(traitsAt(feet + Vec3{x * halfWidth, height, z * halfWidth}));
        };
        return has(-1, -1) || has(-1, 1) || has(1, -1) || has(1, 1);
    };
    const auto isOpaque = [](const BlockTraits& block) -> bool { return block.opaque; };
    if (atAnyCorner(0, isOpaque) || atAnyCorner(1, isOpaque)) {
        return "the player would stand inside a block";
    }
    // One corner of the feet is enough to stand on.
    if (!atAnyCorner(-0.01, [](const BlockTraits& block) -> bool { return block.solid; })) {
        return "the player has nothing to stand on";
    }
    return isInSight(world, blocks, target, eyes) ? std::nullopt : Objection("the block is hidden from the player");
}

Objection whyOutOfReach(const World& world, const BlockSet& blocks, BlockPos target) {
    // In the middle of a cell, or sneaking out over the edge of the one beside it.
    constexpr std::array places{0.5, 0.2, 0.8};
    const bool canBeReached = BlockBox::around(target - BlockPos{0, 1, 0}, armLength).anyOf([&](BlockPos cell) {
        return std::ranges::any_of(places, [&](double x) {
            return std::ranges::any_of(places, [&](double z) {
                return !whyOutOfReach(world, blocks, target, Vec3::cornerOf(cell) + Vec3{x, 0, z});
            });
        });
    });
    return canBeReached ? std::nullopt
                        : Objection("there is no place to stand from which a player can see and reach it");
}

} // namespace tickscope
