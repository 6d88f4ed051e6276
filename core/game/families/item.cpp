// Dropped items.
#include "core/game/chance.h"
#include "core/game/entities/movement.h"
#include "core/game/families/families.h"
#include "core/game/families/fluid.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::item {
namespace {

constexpr Reason burning{"if it burns: 1 damage every 20 ticks", "{entity} is burning, and takes 1 damage.",
                         StepKind::HurtEntity};
constexpr Reason lyingInLava{"if it is in lava: 4 damage, catch fire",
                             "{entity} is in lava. It takes 4 damage, and catches fire.", StepKind::HurtEntity};
constexpr Reason fallingOut{"if it is below y -64: die",
                            "{entity} has fallen more than 64 blocks below the world, and dies.", StepKind::KillEntity};
constexpr Reason despawning{"at the age of 6,000 ticks: die", "{entity} is five minutes old, so it despawns.",
                            StepKind::KillEntity};

constexpr int lifetime = 6000;

bool driftInWater(Game& game, Entity& item) {
    const BlockBox cells = cellsAround(item.box);
    if (!game.isAreaLoaded({cells.min, cells.max + BlockPos{1, 1, 1}})) {
        return false;
    }
    bool isWet = false;
    Vec3 current;
    cells.forEach([&](BlockPos cell) {
        if (const Site pos = game.siteOf(cell); game.materialAt(pos) == Material::Water) {
            isWet = true;
            current = current + fluid::currentAt(game, pos);
        }
    });
    if (isWet) {
        item.motion = item.motion + current.normalised() * 0.014;
    }
    return isWet;
}

void feelSurroundings(Game& game, const EntityEdit& item) {
    item->inWater = driftInWater(game, *item);
    item->fire = item->inWater ? 0 : item->fire;
    if (item->fire > 0) {
        if (item->fire % 20 == 0) {
            game.because(burning);
            hurtEntity(game, item, 1);
        }
        --item->fire;
    }
    // The margins are meant for a mob, and turn an item's box inside out.
    const auto isLava = [&](BlockPos cell) { return game.materialAt(game.siteOf(cell)) == Material::Lava; };
    if (cellsAround(item->box.grown({-0.1F, -0.4F, -0.1F})).anyOf(isLava)) {
        game.because(lyingInLava);
        hurtEntity(game, item, 4);
        setOnFire(game, *item, 600, 300);
    }
    if (item->pos.y < voidLevel) {
        game.because(fallingOut);
        killEntity(game, item);
    }
}

/// Inside a full block, it heads for the nearest side that is not one.
void escapeBlock(Game& game, Entity& item) {
    const Vec3 middle{item.pos.x, (item.box.min.y + item.box.max.y) / 2, item.pos.z};
    const Site pos = game.siteOf(middle.cell());
    if (!game.conducts(pos)) {
        return;
    }
    const Vec3 inside = middle - Vec3::cornerOf(pos);
    std::optional<Facing> way;
    double nearest = 2;
    for (const Facing side : {Facing::West, Facing::East, Facing::Down, Facing::Up, Facing::North, Facing::South}) {
        const double distance = ascends(side) ? 1 - inside[axisOf(side)] : inside[axisOf(side)];
        if (distance < nearest && !game.conducts(pos + side)) {
            nearest = distance;
            way = side;
        }
    }
    if (way) {
        const float speed = floatLuckOf(game) * 0.2F + 0.1F;
        item.motion[axisOf(*way)] = ascends(*way) ? speed : -speed;
    }
}

void tick(Game& game, const EntityEdit& item) {
    feelSurroundings(game, item);
    item->motion.y -= gravity;
    if (game.materialAt(game.siteOf(item->pos.cell())) == Material::Lava) {
        item->motion = {0, 0.2F, 0};
    }
    escapeBlock(game, *item);
    moveEntity(game, item, item->motion);
    float grip = 0.98F;
    if (item->onGround) {
        const Site floor = game.siteOf(Vec3{item->pos.x, item->box.min.y, item->pos.z}.cell() + Facing::Down);
        grip *= game.physicsAt(floor).friction;
    }
    item->motion = item->motion * Vec3{grip, airDrag, grip};
    item->motion.y *= item->onGround ? -0.5 : 1;
    if (++std::get_if<ItemData>(&item->data)->age >= lifetime) {
        game.because(despawning);
        killEntity(game, item);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    table.defineTick(EntityType::Item, tick);
}

const Rules rules{
    {{EntityType::Item},
     "tick: item",
     {{"if it is in water: drift with the flow"},
      burning,
      lyingInLava,
      fallingOut,
      {"fall, or jump out of lava or a block"},
      moving,
      touchingBlocks,
      standingInFire,
      {"slow down, more on the ground"},
      despawning},
     "{entity} ticks. Gravity and any current change its motion, which is now {motion}."},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::item
