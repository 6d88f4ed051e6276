// Wheat, stems, nether wart and farmland.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/plant.h"
#include "core/game/light_queries.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::crop {
namespace {

constexpr Reason ripening{"with light, by chance: grow a stage",
                          "The crop at {pos} grows from stage {old meta} to {meta}, of 7.", StepKind::SetMeta};
constexpr Reason fruiting{"or, if ripe and with no fruit: grow one",
                          "The stem is ripe, so a {block} grows beside it, at {pos}."};
constexpr Reason idling{"4 times in 5: stop"};
constexpr Reason moistening{"with water within 4 blocks: get wet",
                            "The farmland at {pos} has water nearby, so its moisture is {meta}.", StepKind::SetMeta};
constexpr Reason drying{"else: get drier",
                        "The farmland at {pos} has no water nearby, so its moisture falls to {meta}.",
                        StepKind::SetMeta};
constexpr Reason lyingFallow{"if dry, with no crop: become dirt",
                             "The farmland at {pos} is dry and has no crop, so it turns to dirt."};
constexpr Reason beingCovered{"if a solid block is above: become dirt",
                              "The farmland at {pos} has a solid block on it, so it turns to dirt."};

constexpr int ripe = 7;

bool canCropStay(Game& game, Site pos, BlockId /*self*/) {
    return (pos + Facing::Down).id() == BlockId::Farmland && hasPlantLight(game, pos);
}

bool canWartStay(Game& game, Site pos, BlockId /*self*/) {
    return (pos + Facing::Down).id() == BlockId::SoulSand && (!game.rules.wartNeedsLight || hasPlantLight(game, pos));
}

/// More for wet farmland around it, and half unless its kind stands in plain rows.
float growthRate(Site pos, BlockId self) {
    float rate = 1;
    BlockBox{{-1, -1, -1}, {1, -1, 1}}.forEach([&](BlockPos offset) {
        if (const Site soil = pos + offset; soil.id() == BlockId::Farmland) {
            rate += (soil.meta() > 0 ? 3.0F : 1.0F) / (offset.x == 0 && offset.z == 0 ? 1.0F : 4.0F);
        }
    });
    const auto isOnLine = [&](BlockPos way) { return (pos + way).id() == self || (pos + way * -1).id() == self; };
    const bool isCrowded = isOnLine({1, 0, 1}) || isOnLine({1, 0, -1}) || (isOnLine({1, 0, 0}) && isOnLine({0, 0, 1}));
    return isCrowded ? rate / 2 : rate;
}

void growFruit(Game& game, Site pos, BlockId fruit) {
    if (std::ranges::any_of(sideOrder, [&](Facing side) { return (pos + side).id() == fruit; })) {
        return;
    }
    game.because(fruiting);
    const int side = pick(game, pos, 0, 4, "the stem tries side {drawn}, counting west, east, north and south from 0");
    const Site place = pos + sideOrder[static_cast<std::size_t>(side)];
    const BlockId floor = (place + Facing::Down).id();
    if (place.cell().isAir() && (game.rules.fruitGrowsOnDirt ? isSoil(floor) : floor == BlockId::Farmland)) {
        setBlockId(game, place, fruit);
    }
}

/// Even one that has just popped off goes on to grow, which sets the metadata of the air.
void cropTicked(Game& game, Site pos, BlockId self) {
    popUnlessItCanStay(game, pos, self);
    if (!hasGrowingLight(game, pos) || (self == BlockId::Wheat && pos.meta() >= ripe)) {
        return;
    }
    const float rate = growthRate(pos, self);
    const int odds = game.rules.plantsGrowFaster ? static_cast<int>(25 / rate) + 1 : static_cast<int>(100 / rate);
    game.because(ripening);
    if (!happens(game, pos, 1, odds, "the crop at {pos} grows", "the crop at {pos} does not grow")) {
        return;
    }
    if (pos.meta() < ripe) {
        setMeta(game, pos, pos.meta() + 1);
    } else {
        growFruit(game, pos, self == BlockId::PumpkinStem ? BlockId::Pumpkin : BlockId::Melon);
    }
}

void dropCrop(Game& game, Site pos, Cell self, DropCause cause) {
    dropEach(game, pos, cause, int{self == Cell{BlockId::Wheat, ripe}}, stackOf(296));
    const int seed = self.id() == BlockId::Wheat ? 295 : self.id() == BlockId::PumpkinStem ? 361 : 362;
    for (int tries = 0; tries < 3; ++tries) {
        if (happens(game, pos, self.meta() + 1, 15, "the crop at {pos} gives a seed",
                    "the crop at {pos} gives no seed this time")) {
            dropItemAt(game, floatPointIn(pos, floatLuckOf(game) * 0.7F + (1 - 0.7F) * 0.5F), stackOf(seed));
        }
    }
}

/// An explosion destroys none of it.
void dropWart(Game& game, Site pos, Cell self, DropCause /*cause*/) {
    const int count = self.meta() < 3 ? 1 : pick(game, pos, 2, 3, "the nether wart at {pos} gives {drawn} items");
    dropEach(game, pos, DropCause::Broken, count, stackOf(372));
}

void farmlandTicked(Game& game, Site pos, BlockId /*self*/) {
    game.because(idling);
    if (!game.rules.plantsGrowFaster &&
        !happens(game, pos, 1, 5, "the farmland looks for water", "the farmland does nothing")) {
        return;
    }
    const BlockId crop = (pos + Facing::Up).id();
    if (BlockBox{{-4, 0, -4}, {4, 1, 4}}.anyOf(
            [&](BlockPos offset) { return game.materialAt(pos + offset) == Material::Water; })) {
        game.because(moistening);
        setMeta(game, pos, 7);
    } else if (pos.meta() > 0) {
        game.because(drying);
        setMeta(game, pos, pos.meta() - 1);
    } else if (crop != BlockId::Wheat && crop != BlockId::PumpkinStem && crop != BlockId::MelonStem) {
        game.because(lyingFallow);
        setBlockId(game, pos, BlockId::Dirt);
    }
}

void farmlandUpdated(Game& game, Site pos, Cell /*self*/, BlockId /*cause*/) {
    if (game.traitsAt(pos + Facing::Up).solid) {
        game.because(beingCovered);
        setBlockId(game, pos, BlockId::Dirt);
    }
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    using enum BlockId;
    table.define({Wheat, PumpkinStem, MelonStem}, [](BlockBehaviour& block) {
        makePlant(block, canCropStay, sliceAt(Facing::Down, 4));
        block.onTick = cropTicked;
        block.onDrop = dropCrop;
    });
    table.define({PumpkinStem, MelonStem}, [](BlockBehaviour& block) {
        block.outline = [](Game&, Site pos, BlockId) {
            return std::optional(pixels(6, 0, 6, 10, pos.meta() * 2 + 2, 10));
        };
    });
    // It grows only in the Nether.
    table.define({NetherWart}, [](BlockBehaviour& block) {
        makePlant(block, canWartStay, sliceAt(Facing::Down, 4));
        block.onDrop = dropWart;
    });
    table.define({Melon}, [](BlockBehaviour& block) { block.drop = {.item = 360, .count = 3, .most = 7}; });
    table.define({Farmland}, [](BlockBehaviour& block) {
        block.onUpdate = farmlandUpdated;
        block.onTick = farmlandTicked;
        block.drop = {numberOf(Dirt)};
        block.box = sliceAt(Facing::Down, 15);
        block.collisionBox = [](Game&, Site pos, BlockId) {
            return std::optional(wholeCell.moved(Vec3::cornerOf(pos)));
        };
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockTick, RandomTick, Wheat, PumpkinStem, MelonStem},
     "{hook}: {block}",
     {{"without farmland or light: pop off", {poppingOff}}, ripening, {fruiting, {PumpkinStem, MelonStem}}}},
    {{BlockTick, RandomTick, Farmland},
     "{hook}: farmland",
     {{idling, {Without{&VersionRules::plantsGrowFaster}}}, moistening, drying, lyingFallow}},
    {{BlockUpdate, Farmland}, "block-update: farmland", {beingCovered}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::crop
