#include "core/game/families/explosion.h"

#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/entities/movement.h"
#include "core/game/families/families.h"
#include "core/game/families/moving_block.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::explosion {
namespace {

constexpr Reason castingRays{"cast 1,352 rays, weakened by blocks"};
constexpr Reason findingCover{"  cast rays to it, to see its cover"};
constexpr Reason hurting{"  hurt it",
                         "The explosion deals {amount} damage to {entity}: more if it is near and has no cover.",
                         StepKind::HurtEntity};
constexpr Reason throwing{"  throw it away from the centre",
                          "The explosion throws {entity} away. Its motion is now {motion}.", StepKind::ShoveEntity};
constexpr Reason dropping{"  drop each item, 3 times in 10"};
constexpr Reason clearing{"  set it to air, with updates", "The explosion destroys the {old block} at {pos}."};
constexpr Reason settingOff{"  if it was TNT: prime it",
                            "The destroyed TNT becomes {entity}, with a short fuse of {fuse}.", StepKind::Spawn};

constexpr float stride = 0.3F;
constexpr float fading = stride * 0.75F;

/// One stride towards each point of a grid of 16 by 16 on every face of a cube.
const std::vector<Vec3>& rayStrides() {
    static const std::vector<Vec3> strides = [] {
        constexpr int last = 15;
        const auto along = [](int index) { return double{static_cast<float>(index) / last * 2 - 1}; };
        std::vector<Vec3> all;
        BlockBox{{}, {last, last, last}}.forEach([&](BlockPos point) {
            if (!BlockBox{{1, 1, 1}, {last - 1, last - 1, last - 1}}.contains(point)) {
                const Vec3 way{along(point.x), along(point.y), along(point.z)};
                all.push_back(way / std::sqrt(way.lengthSquared()) * stride);
            }
        });
        return all;
    }();
    return strides;
}

/// What the rays have found out about the cells around the centre. Each is crossed by many.
class Surroundings {
public:
    Surroundings(Game& game, BlockPos centre, int radius)
        : reached(game.world.java()), m_game(game), m_corner(BlockBox::around(centre, radius).min),
          m_side(2 * radius + 1), m_cells(static_cast<std::size_t>(m_side * m_side * m_side)) {}

    /// What is left of a ray after a stride in that cell.
    [[gnu::always_inline]] float cross(BlockPos cell, float left) {
        const BlockPos offset = cell - m_corner;
        const int index = (offset.x * m_side + offset.y) * m_side + offset.z;
        Known& known = m_cells[static_cast<std::size_t>(index)];
        if (left > known.withstands) [[unlikely]] {
            discover(known, cell, left);
        }
        return left - known.loss;
    }

    JavaPosSet reached;

private:
    struct Known {
        /// What a stride in it takes from a ray.
        float loss = 0;
        /// A ray that is no stronger than this tells nothing new.
        float withstands = 0;
    };

    [[gnu::cold, gnu::noinline]] void discover(Known& known, BlockPos cell, float left) {
        const Site pos = m_game.siteOf(cell);
        known.withstands = known.loss =
            pos.cell().isAir() ? 0 : (m_game.physicsAt(pos).blastResistance + 0.3F) * stride;
        if (left > known.loss) {
            known.withstands = std::numeric_limits<float>::max();
            reached.insert(cell);
        }
    }

    Game& m_game;
    BlockPos m_corner;
    int m_side;
    std::vector<Known> m_cells;
};

[[gnu::noinline]] void castRay(Surroundings& around, Vec3 point, Vec3 step, float strength) {
    for (float left = strength; left > 0; left -= fading, point = point + step) {
        left = around.cross({flooredInRange(point.x), flooredInRange(point.y), flooredInRange(point.z)}, left);
    }
}

/// In the order in which they are cleared: backwards through a hash set.
std::vector<BlockPos> cellsReached(Game& game, const Vec3& centre, float power) {
    const double luck = takeLuck(game);
    noteDraw(game, centre.cell(), {.outOf = 6, .first = 7, .yes = "the rays have about {drawn}0% power"},
             7 + static_cast<int>(luck * 6));
    const float strength = power * (0.7F + static_cast<float>(luck) * 0.6F);
    Surroundings around(game, centre.cell(), static_cast<int>(strength / fading * stride) + 2);
    // Along an axis on which the centre is no number, or absurdly far out, a ray never leaves its cell.
    Vec3 start = centre;
    Vec3 freedom = Vec3::all(1);
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        if (!(std::abs(centre[axis]) < farthestCell)) {
            start[axis] = floored(centre[axis]);
            freedom[axis] = 0;
        }
    }
    for (const Vec3& way : rayStrides()) {
        castRay(around, start, way * freedom, strength);
    }
    std::vector<BlockPos> cells;
    around.reached.drainInto(cells);
    std::ranges::reverse(cells);
    return cells;
}

/// The share of a grid of points in the box from which the centre can be seen.
float exposureOf(Game& game, const Aabb& box, const Vec3& centre) {
    const Vec3 size = box.max - box.min;
    const auto next = [&](float part, Axis axis) { return static_cast<float>(part + 1 / (size[axis] * 2 + 1)); };
    int open = 0;
    int all = 0;
    for (float x = 0; x <= 1; x = next(x, Axis::X)) {
        for (float y = 0; y <= 1; y = next(y, Axis::Y)) {
            for (float z = 0; z <= 1; z = next(z, Axis::Z), ++all) {
                open += isRayStopped(game, box.min + size * Vec3{x, y, z}, centre) ? 0 : 1;
            }
        }
    }
    return static_cast<float>(open) / static_cast<float>(all);
}

void hitEntities(Game& game, const Vec3& centre, double reach) {
    const Aabb around{Vec3::cornerOf((centre - Vec3::all(reach) - Vec3::all(1)).cell()),
                      Vec3::cornerOf((centre + Vec3::all(reach) + Vec3::all(1)).cell())};
    const std::vector<EntityRef> entities = entitiesIn(game, around);
    if (entities.size() > maxEntitiesInBlast) {
        throw LimitReached{RunLimit::EntitiesInBlast};
    }
    for (const EntityRef ref : entities) {
        const EntityEdit entity(game.world, ref);
        const Vec3 away = entity->pos - centre;
        const double distance = coarseRoot(away.lengthSquared());
        if (distance / reach <= 1) {
            game.because(findingCover);
            const double force = (1 - distance / reach) * exposureOf(game, entity->box, centre);
            game.because(hurting);
            hurtEntity(game, entity, truncated((force * force + force) / 2 * 8 * reach + 1));
            // The TNT that explodes is among them. It is dead, and no direction leads away from the centre.
            if (!entity->dead || distance != 0) {
                game.because(throwing);
                shoveEntity(game, entity, entity->motion + away / distance * force);
            }
        }
    }
}

void clearCell(Game& game, Site pos) {
    if (const Cell cell = pos.cell(); !cell.isAir()) {
        game.because(dropping);
        dropBlock(game, pos, cell, DropCause::Exploded);
        game.because(clearing);
        setBlockId(game, pos, BlockId::Air);
        if (const auto hook = game.blocks[cell.id()].onExploded) {
            game.because(settingOff);
            hook(game, pos, cell.id());
        }
    }
}

const Rules rules{
    {{StepKind::Explode},
     "explode",
     {castingRays,
      {"for each entity within 8 blocks:"},
      findingCover,
      hurting,
      throwing,
      {"for each block that a ray reached:"},
      dropping,
      moving_block::droppingCarried,
      clearing,
      settingOff},
     "The TNT explodes at {centre}. It deals with the entities nearby first, and then with the blocks, in hash order."},
};

} // namespace

extern const Family family{nullptr, {rules}};

} // namespace tickscope::families::explosion

void tickscope::explode(Game& game, const Vec3& centre, float power) {
    using namespace families::explosion;
    game.recorder.editPoint();
    const WriteLog::Attached<Blast> blast{game.recorder.attach(Blast{centre, power})};
    const Call call(game.recorder, {StepKind::Explode, centre.cell(), blast.index});
    game.because(castingRays);
    const std::vector<BlockPos> cells = cellsReached(game, centre, power);
    if (Journal* journal = game.recorder.journal()) {
        journal->writes[blast].cells = cells;
    }
    hitEntities(game, centre, power * 2);
    for (const BlockPos cell : cells) {
        clearCell(game, game.siteOf(cell));
    }
}
