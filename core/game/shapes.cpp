#include "core/game/shapes.h"

namespace tickscope {
namespace {

constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z};

/// Asks `accepts` about each face of the block's outline that the line passes through, with the way to that point.
template <typename Accepts>
bool anyFaceCrossed(Game& game, Site pos, const Vec3& start, const Vec3& end, const Accepts& accepts) {
    constexpr std::array<std::array<Facing, 2>, 3> faces{
        {{Facing::West, Facing::East}, {Facing::Down, Facing::Up}, {Facing::North, Facing::South}}};
    const BlockId block = pos.id();
    updateOutline(game, pos, block);
    const Aabb& box = sharedBoxOf(game, block);
    const Vec3 from = start - Vec3::cornerOf(pos);
    const Vec3 way = end - Vec3::cornerOf(pos) - from;
    for (const auto& sides : faces) {
        const Axis axis = axisOf(sides[0]);
        if (way[axis] * way[axis] < double{1.0E-7F}) {
            continue;
        }
        for (const Facing face : sides) {
            const double part = ((ascends(face) ? box.max[axis] : box.min[axis]) - from[axis]) / way[axis];
            const Vec3 point = from + way * part;
            const auto isWithin = [&](Axis other) {
                return other == axis || (point[other] >= box.min[other] && point[other] <= box.max[other]);
            };
            if (part >= 0 && part <= 1 && std::ranges::all_of(allAxes, isWithin) && accepts(face, point - from)) {
                return true;
            }
        }
    }
    return false;
}

/// Asks `stops` about each cell on the way, and tells it where the ray has got to. Returns whether it said yes.
template <typename Stops>
bool walkRay(Vec3 from, const Vec3& to, const Stops& stops) {
    constexpr int longestRay = 200;
    const auto isNumber = [](const Vec3& point) { return !std::isunordered(point.x, point.y) && !std::isnan(point.z); };
    if (!isNumber(from) || !isNumber(to)) {
        return false;
    }
    const BlockPos last = to.cell();
    BlockPos cell = from.cell();
    if (stops(cell, from)) {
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
        if (stops(cell, from)) {
            return true;
        }
    }
    return false;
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
    return walkRay(from, to, [&](BlockPos cell, const Vec3& reached) {
        const Site pos = game.siteOf(cell);
        return pos.id() != BlockId::Air && game.blocks[pos.id()].stopsRays &&
               anyFaceCrossed(game, pos, reached, to, [](Facing, const Vec3&) { return true; });
    });
}

std::optional<RayHit> castRay(Game& game, const Vec3& from, const Vec3& to, RaySees sees) {
    std::optional<RayHit> hit;
    walkRay(from, to, [&](BlockPos cell, const Vec3& reached) {
        const Site pos = game.siteOf(cell);
        const bool isSource =
            (game.materialAt(pos) == Material::Water || game.materialAt(pos) == Material::Lava) && pos.meta() == 0;
        if (pos.id() == BlockId::Air || (sees == RaySees::OnlyObstacles && !collisionBoxOf(game, pos, pos.id())) ||
            (!game.blocks[pos.id()].stopsRays && (!isSource || sees != RaySees::FluidSourcesToo))) {
            return false;
        }
        float nearest = 0;
        anyFaceCrossed(game, pos, reached, to, [&](Facing face, const Vec3& way) {
            if (const auto distance = static_cast<float>(std::sqrt(way.x * way.x + way.y * way.y + way.z * way.z));
                !hit || distance < nearest) {
                hit = {cell, face};
                nearest = distance;
            }
            return false;
        });
        return hit.has_value();
    });
    return hit;
}

} // namespace tickscope
