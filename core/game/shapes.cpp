#include "core/game/shapes.h"

namespace tickscope {
namespace {

constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z};

/// Whether the line passes through a face of the box.
bool crossesFace(const Aabb& box, const Vec3& from, const Vec3& to) {
    const Vec3 way = to - from;
    for (const Axis axis : allAxes) {
        if (way[axis] * way[axis] < double{1.0E-7F}) {
            continue;
        }
        for (const double plane : {box.min[axis], box.max[axis]}) {
            const double part = (plane - from[axis]) / way[axis];
            const Vec3 point = from + way * part;
            const auto isWithin = [&](Axis other) {
                return other == axis || (point[other] >= box.min[other] && point[other] <= box.max[other]);
            };
            if (part >= 0 && part <= 1 && std::ranges::all_of(allAxes, isWithin)) {
                return true;
            }
        }
    }
    return false;
}

bool stopsRay(Game& game, BlockPos cell, const Vec3& from, const Vec3& to) {
    const Site pos = game.siteOf(cell);
    const BlockId block = pos.id();
    if (block == BlockId::Air || !game.blocks[block].stopsRays) {
        return false;
    }
    updateOutline(game, pos, block);
    return crossesFace(sharedBoxOf(game, block), from - Vec3::cornerOf(cell), to - Vec3::cornerOf(cell));
}

} // namespace

void updateOutline(Game& game, Site pos, BlockId block) {
    if (const auto hook = game.blocks[block].outline) {
        if (const std::optional<Aabb> box = hook(game, pos, block)) {
            game.world.setSharedBox(block, *box);
        }
    }
}

std::optional<Aabb> noCollision(Game& /*game*/, Site /*pos*/, BlockId /*self*/) {
    return std::nullopt;
}

std::optional<Aabb> outlineCollision(Game& game, Site pos, BlockId self) {
    updateOutline(game, pos, self);
    return sharedBoxOf(game, self).moved(Vec3::cornerOf(pos));
}

void Obstacles::addParts(Site pos, BlockId block, std::initializer_list<Aabb> parts) {
    for (const Aabb& part : parts) {
        add(part.moved(Vec3::cornerOf(pos)));
    }
    m_game.world.setSharedBox(block, *std::rbegin(parts));
}

bool Obstacles::addBlocks() {
    bool mayAct = false;
    BlockBox cells = cellsAround(m_way);
    // A fence below is higher than its cell.
    cells.min.y = std::max(cells.min.y - 1, 0);
    cells.max.y = std::min(cells.max.y, m_game.rules.height - 1);
    for (int x = cells.min.x; x <= cells.max.x && cells.min.y <= cells.max.y; ++x) {
        for (int z = cells.min.z; z <= cells.max.z; ++z) {
            Site pos = m_game.siteOf({x, cells.min.y, z});
            for (int y = cells.min.y; y <= cells.max.y; ++y, pos = pos + Facing::Up) {
                const BlockId block = pos.id();
                if (block == BlockId::Air) {
                    continue;
                }
                const BlockBehaviour& behaviour = m_game.blocks[block];
                mayAct = mayAct || behaviour.onTouch != nullptr || burnsEntities(block);
                if (behaviour.collisionParts != nullptr) {
                    behaviour.collisionParts(m_game, pos, block, *this);
                } else if (behaviour.collisionBox == nullptr) {
                    add(sharedBoxOf(m_game, block).moved(Vec3::cornerOf({x, y, z})));
                } else if (behaviour.collisionBox != noCollision) {
                    if (const std::optional<Aabb> box = behaviour.collisionBox(m_game, pos, block)) {
                        add(*box);
                    }
                }
            }
        }
    }
    return mayAct;
}

bool isRayStopped(Game& game, Vec3 from, const Vec3& to) {
    constexpr int longestRay = 200;
    const auto isNumber = [](const Vec3& point) { return !std::isunordered(point.x, point.y) && !std::isnan(point.z); };
    if (!isNumber(from) || !isNumber(to)) {
        return false;
    }
    const BlockPos last = to.cell();
    BlockPos cell = from.cell();
    if (stopsRay(game, cell, from, to)) {
        return true;
    }
    for (int steps = 0; steps <= longestRay && cell != last && isNumber(from); ++steps) {
        // It goes on to the nearest of the borders that lie ahead.
        const Vec3 way = to - from;
        const auto borderOf = [](int here, int goal) { return here + (goal > here ? 1.0 : 0.0); };
        const Vec3 border{borderOf(cell.x, last.x), borderOf(cell.y, last.y), borderOf(cell.z, last.z)};
        constexpr double never = 999;
        const Vec3 part{cell.x == last.x ? never : (border.x - from.x) / way.x,
                        cell.y == last.y ? never : (border.y - from.y) / way.y,
                        cell.z == last.z ? never : (border.z - from.z) / way.z};
        const auto advance = [&](double Vec3::* along, int BlockPos::* cells) {
            const int ahead = last.*cells - cell.*cells;
            from = from + way * part.*along;
            from.*along = ahead == 0 ? never : border.*along;
            cell = from.cell();
            cell.*cells -= ahead > 0 ? 0 : 1;
        };
        if (part.x < part.y && part.x < part.z) {
            advance(&Vec3::x, &BlockPos::x);
        } else if (part.y < part.z) {
            advance(&Vec3::y, &BlockPos::y);
        } else {
            advance(&Vec3::z, &BlockPos::z);
        }
        if (stopsRay(game, cell, from, to)) {
            return true;
        }
    }
    return false;
}

} // namespace tickscope
