#pragma once

#include "core/game/game.h"

// What entities and rays meet. Each block id has one box that all its cells share: the game sets it for some questions,
// and reads what was left for others.
namespace tickscope {

/// In sixteenths of a cell.
constexpr Aabb pixels(double x0, double y0, double z0, double x1, double y1, double z1) {
    return {Vec3{x0, y0, z0} / 16, Vec3{x1, y1, z1} / 16};
}

/// The part of `box` that lies within so many sixteenths of one side of the cell.
constexpr Aabb sliceAt(Facing side, double thickness, Aabb box = wholeCell) {
    if (ascends(side)) {
        box.min[axisOf(side)] = 1 - thickness / 16;
    } else {
        box.max[axisOf(side)] = thickness / 16;
    }
    return box;
}

/// On the floor, in the middle of the cell. The game works these out in floats.
constexpr Aabb column(float radius, float height) {
    return {{0.5F - radius, 0, 0.5F - radius}, {0.5F + radius, height, 0.5F + radius}};
}

/// A coordinate that the game adds up in floats, which shows far from the origin.
constexpr double floatSum(int whole, float part) {
    return static_cast<float>(whole) + part;
}

/// So far from the cell's corner along each axis.
constexpr Vec3 floatPointIn(BlockPos pos, float offset) {
    return {floatSum(pos.x, offset), floatSum(pos.y, offset), floatSum(pos.z, offset)};
}

/// A box of the cell in the world's coordinates, one and a half blocks high. The game adds up some axes in floats.
constexpr Aabb fenceHigh(BlockPos pos, const Aabb& box, bool xInFloats, bool zInFloats) {
    const auto sum = [](int whole, double part, bool inFloats) {
        return inFloats ? floatSum(whole, static_cast<float>(part)) : whole + part;
    };
    return {{sum(pos.x, box.min.x, xInFloats), static_cast<double>(pos.y), sum(pos.z, box.min.z, zInFloats)},
            {sum(pos.x, box.max.x, xInFloats), pos.y + 1.5, sum(pos.z, box.max.z, zInFloats)}};
}

/// The cell without a margin at its four sides, added up in floats, from its floor to `top`.
constexpr Aabb insetCell(BlockPos pos, float margin, double top) {
    return {{floatSum(pos.x, margin), static_cast<double>(pos.y), floatSum(pos.z, margin)},
            {floatSum(pos.x + 1, -margin), top, floatSum(pos.z + 1, -margin)}};
}

/// Relative to the cell.
inline const Aabb& sharedBoxOf(const Game& game, BlockId block) {
    const Aabb* left = game.world.sharedBox(block);
    return left != nullptr ? *left : game.blocks[block].box;
}

/// Sets the shared box to the outline of the block at `pos`, if it has a rule for that.
void updateOutline(Game& game, Site pos, BlockId block);

// Hooks for BlockBehaviour::collisionBox.
std::optional<Aabb> noCollision(Game& game, Site pos, BlockId self);
std::optional<Aabb> outlineCollision(Game& game, Site pos, BlockId self);

/// The block's one box for collisions, in the world's coordinates.
inline std::optional<Aabb> collisionBoxOf(Game& game, Site pos, BlockId block) {
    const auto hook = game.blocks[block].collisionBox;
    return hook != nullptr ? hook(game, pos, block) : sharedBoxOf(game, block).moved(Vec3::cornerOf(pos));
}

constexpr bool burnsEntities(BlockId block) {
    return block == BlockId::Fire || block == BlockId::FlowingLava || block == BlockId::Lava;
}

/// Gathers the boxes that lie in an entity's way.
class Obstacles {
public:
    Obstacles(Game& game, const Aabb& way) : m_game(game), m_way(way) { game.obstacles.clear(); }

    const Aabb& way() const { return m_way; }
    std::span<const Aabb> boxes() const { return m_game.obstacles; }

    void add(const Aabb& box) {
        if (m_way.overlaps(box)) {
            m_game.obstacles.push_back(box);
        }
    }
    /// Adds the parts of a block of several boxes. Like the game, it leaves the last one as the shared box.
    void addParts(Site pos, BlockId block, std::initializer_list<Aabb> parts);
    /// Adds those of all the blocks around the way. Returns whether one of the blocks may act on an entity inside it.
    bool addBlocks();

private:
    Game& m_game;
    Aabb m_way;
};

/// Whether a block stops a ray between two points. Fluids and fire do not.
bool isRayStopped(Game& game, Vec3 from, const Vec3& to);

enum class RaySees : std::uint8_t { Blocks, FluidSourcesToo, OnlyObstacles };

struct RayHit {
    BlockPos pos;
    Facing face = Facing::Up;
};

/// Where the ray is stopped first.
std::optional<RayHit> castRay(Game& game, const Vec3& from, const Vec3& to, RaySees sees);

/// The cells that a box touches, also with its far faces.
constexpr BlockBox cellsAround(const Aabb& box) {
    return {box.min.cell(), (box.max + Vec3::all(1)).cell() - BlockPos{1, 1, 1}};
}

} // namespace tickscope
