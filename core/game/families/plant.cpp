// Flowers, grass, mushrooms, lily pads, reeds and cactus.
#include "core/game/families/plant.h"

#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/entities/entity_interface.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/light_queries.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families {

bool hasPlantLight(const Game& game, Site pos) {
    return hasLight(game, pos, 8) || seesSky(game, pos);
}

bool canFlowerStay(Game& game, Site pos, BlockId /*self*/) {
    return isSoil((pos + Facing::Down).id()) && hasPlantLight(game, pos);
}

bool hasGrowingLight(const Game& game, Site pos) {
    return seemsLit(game, pos + Facing::Up, 9);
}

bool isCrowded(Game& game, Site pos, BlockId block) {
    int room = 5;
    return BlockBox{BlockPos(pos) - BlockPos{4, 1, 4}, BlockPos(pos) + BlockPos{4, 1, 4}}.anyOf(
        [&](BlockPos cell) { return game.siteOf(cell).id() == block && --room == 0; });
}

bool canBePlanted(Game& game, Site pos, BlockId self, Facing /*face*/) {
    const Site floor = pos + Facing::Down;
    switch (self) {
    case BlockId::DeadBush:
        return floor.id() == BlockId::Sand;
    case BlockId::BrownMushroom:
    case BlockId::RedMushroom:
        return game.traitsAt(floor).opaque &&
               (!game.rules.mushroomsArePlacedInDark || game.blocks[self].canStay(game, pos, self));
    case BlockId::Wheat:
    case BlockId::PumpkinStem:
    case BlockId::MelonStem:
        return floor.id() == BlockId::Farmland;
    case BlockId::NetherWart:
        return floor.id() == BlockId::SoulSand;
    case BlockId::LilyPad:
        return floor.id() == BlockId::Water;
    default:
        return isSoil(floor.id());
    }
}

void makePlant(BlockBehaviour& block, bool (*canStay)(Game& game, Site pos, BlockId self), const Aabb& box) {
    needSupport(block, canStay);
    block.onTick = popUnlessItCanStay;
    block.canPlace = canBePlanted;
    block.collisionBox = noCollision;
    block.box = box;
}

namespace plant {
namespace {

constexpr Reason trying{"seldom, and with few others nearby:"};
constexpr Reason spreading{"  spread to a cell where it can stay",
                           "The mushroom spreads to {pos}, which is dark and has a floor."};
constexpr Reason fullGrown{"if covered, or 3 blocks tall: stop",
                           "The {block} at {pos} {is called}, but is covered or 3 blocks tall."};
constexpr Reason ageing{"count its age up, from 15 back to 0",
                        "The age of the {block} at {pos} goes from {old meta} to {meta}.", StepKind::SetMeta};
constexpr Reason growing{"at age 15: grow a block taller",
                         "The plant has reached age 15, so it grows another {block} at {pos}."};
constexpr Reason pricking{"deal 1 damage", "The cactus deals 1 damage to {entity}.", StepKind::HurtEntity};

bool canMushroomStay(Game& game, Site pos, BlockId /*self*/) {
    const Site below = pos + Facing::Down;
    return game.rules.isInsideHeight(pos) &&
           (below.id() == BlockId::Mycelium || (game.traitsAt(below).opaque && !hasLight(game, pos, 13)));
}

Site sporeFrom(Game& game, Site pos) {
    const int x = pick(game, pos, -1, 3, "the spore goes {drawn} along x");
    const int up = pick(game, pos, 0, 2, "the spore rises by {drawn}");
    const int down = pick(game, pos, 0, 2, "the spore sinks by {drawn}");
    return pos + BlockPos{x, up - down, pick(game, pos, -1, 3, "the spore goes {drawn} along z")};
}

void mushroomTicked(Game& game, Site pos, BlockId self) {
    game.because(trying);
    if (!happens(game, pos, 1, game.rules.mushroomOdds, "the mushroom tries to spread", "the mushroom does nothing") ||
        (game.rules.mushroomsWander && isCrowded(game, pos, self))) {
        return;
    }
    game.because(spreading);
    const auto suits = [&](Site cell) { return cell.cell().isAir() && canMushroomStay(game, cell, self); };
    Site spore = sporeFrom(game, pos);
    for (int hops = game.rules.mushroomsWander ? 4 : 0; hops > 0; --hops) {
        pos = suits(spore) ? spore : pos;
        spore = sporeFrom(game, pos);
    }
    if (suits(spore)) {
        setBlockId(game, spore, self);
    }
}

void dropSeeds(Game& game, Site pos, Cell /*self*/, DropCause cause) {
    if (survives(game, pos, cause) &&
        happens(game, pos, 1, 8, "the grass at {pos} gives seeds", "the grass at {pos} gives nothing")) {
        dropItem(game, pos, stackOf(295));
    }
}

bool canBushStay(Game& game, Site pos, BlockId /*self*/) {
    return (pos + Facing::Down).id() == BlockId::Sand && hasPlantLight(game, pos);
}

bool canLilyStay(Game& game, Site pos, BlockId /*self*/) {
    const Site below = pos + Facing::Down;
    return game.materialAt(below) == Material::Water && below.meta() == 0;
}

bool canReedsStay(Game& game, Site pos, BlockId self) {
    const Site below = pos + Facing::Down;
    const BlockId floor = below.id();
    const bool isBank =
        floor == BlockId::Grass || floor == BlockId::Dirt || (floor == BlockId::Sand && game.rules.reedsStandOnSand);
    const auto isWater = [&](Facing side) { return game.materialAt(below + side) == Material::Water; };
    return floor == self || (isBank && std::ranges::any_of(sideOrder, isWater));
}

bool canCactusStay(Game& game, Site pos, BlockId self) {
    const BlockId floor = (pos + Facing::Down).id();
    const auto isSolid = [&](Facing side) { return game.traitsAt(pos + side).solid; };
    return (floor == self || floor == BlockId::Sand) && std::ranges::none_of(sideOrder, isSolid);
}

void growUpwards(Game& game, Site pos, BlockId self) {
    const Site below = pos + Facing::Down;
    if (!(pos + Facing::Up).cell().isAir() || (below.id() == self && (below + Facing::Down).id() == self)) {
        game.decide(fullGrown);
        return;
    }
    const int age = (pos.meta() + 1) % 16;
    if (age == 0) {
        game.because(growing);
        setBlockId(game, pos + Facing::Up, self);
    }
    game.because(ageing);
    setMeta(game, pos, age);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    using enum BlockId;
    table.define({Dandelion, Rose},
                 [](BlockBehaviour& block) { makePlant(block, canFlowerStay, column(0.2F, 0.2F * 3)); });
    table.define({TallGrass}, [&](BlockBehaviour& block) {
        block.placedDamage = rules.tallGrassItemsVary ? 15 : 0;
        makePlant(block, canFlowerStay, column(0.4F, 0.8F));
        block.onDrop = dropSeeds;
    });
    table.define({DeadBush}, [](BlockBehaviour& block) {
        makePlant(block, canBushStay, column(0.4F, 0.8F));
        block.drop = dropsNothing;
    });
    table.define({BrownMushroom, RedMushroom}, [](BlockBehaviour& block) {
        makePlant(block, canMushroomStay, column(0.2F, 0.4F));
        block.onTick = mushroomTicked;
    });
    table.define({LilyPad}, [](BlockBehaviour& block) {
        makePlant(block, canLilyStay, sliceAt(Facing::Down, 0.25));
        block.collisionBox = nullptr;
        block.placedDamage = 15;
    });
    table.define({Reeds}, [](BlockBehaviour& block) {
        makePlant(block, canReedsStay, column(0.375F, 1));
        block.onTick = growUpwards;
        block.drop = {338};
        block.canPlace = isPlacedWhereItCanStay;
    });
    table.define({Cactus}, [](BlockBehaviour& block) {
        needSupport(block, canCactusStay);
        block.canPlace = isPlacedWhereItCanStay;
        block.onTick = growUpwards;
        block.collisionBox = [](Game&, Site pos, BlockId) {
            return std::optional(insetCell(pos, 0.0625F, pos.y() + 0.9375));
        };
        block.onTouch = [](Game& game, Site, BlockId, const EntityEdit& entity) {
            game.because(pricking);
            hurtEntity(game, entity, 1);
        };
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockTick, RandomTick, BrownMushroom, RedMushroom}, "{hook}: mushroom", {trying, spreading}},
    {{BlockTick, RandomTick, Reeds, Cactus}, "{hook}: {block}", {fullGrown, growing, ageing}},
    {{Touch, Cactus}, "touch: cactus", {pricking}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace plant
} // namespace tickscope::families
