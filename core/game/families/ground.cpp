// What the land is made of: grass, ice, snow, ores, soul sand and webs.
#include "core/game/block_interface.h"
#include "core/game/chance.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/light_queries.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::ground {
namespace {

constexpr Reason withering{"if covered and dark: become dirt",
                           "The {old block} at {pos} is covered and in the dark, so it turns to dirt."};
constexpr Reason spreading{"if lit: spread to lit dirt nearby",
                           "The dirt at {pos} has light and nothing on it, so it becomes {block}."};
constexpr Reason stayingCold{"if no bright block is near: stop",
                             "The {block} at {pos} {is called}, and has too little light from blocks to melt."};
constexpr Reason melting{"melt", "A block nearby gives enough light to melt the {old block} at {pos}."};
constexpr Reason lightingUp{"become lit ore, with updates",
                            "The click lights the redstone ore at {pos}, which makes it another block."};
constexpr Reason fading{"become unlit ore, with updates", "The lit redstone ore at {pos} goes dark again."};
constexpr Reason dragging{"keep 40% of its sideways motion",
                          "{entity} is in the soul sand at {pos}, which takes most of its sideways motion."};
constexpr Reason catching{"slow its next move",
                          "{entity} is in the web at {pos}, so its next move is tiny, and stops it."};

/// Water and ice are too thick for grass, but leaves are not.
bool letsGrassLive(const Game& game, Site above) {
    return game.traitsAt(above).lightOpacity <= 2;
}

void grassTicked(Game& game, Site pos, BlockId self) {
    const Site above = pos + Facing::Up;
    if (!letsGrassLive(game, above) && !seemsLit(game, above, 4)) {
        game.because(withering);
        if (game.rules.plantsGrowFaster ||
            happens(game, pos, 1, 4, "the covered grass dies", "the covered grass lives on")) {
            setBlockId(game, pos, BlockId::Dirt);
        }
        return;
    }
    game.because(spreading);
    for (int tries = !seemsLit(game, above, 9) ? 0 : game.rules.plantsGrowFaster ? 4 : 1; tries > 0; --tries) {
        const int x = pick(game, pos, -1, 3, "it tries a cell {drawn} along x");
        const int y = pick(game, pos, -3, 5, "it tries a cell {drawn} along y");
        const Site dirt = pos + BlockPos{x, y, pick(game, pos, -1, 3, "it tries a cell {drawn} along z")};
        if (dirt.id() == BlockId::Dirt && letsGrassLive(game, dirt + Facing::Up) &&
            seemsLit(game, dirt + Facing::Up, 4)) {
            setBlockId(game, dirt, self);
        }
    }
}

void meltIfLit(Game& game, Site pos, BlockId self) {
    const bool isIce = self == BlockId::Ice;
    if (!hasBlockLight(game, pos, isIce ? 12 - game.traitsAt(pos).lightOpacity : 12)) {
        game.decide(stayingCold);
        return;
    }
    game.because(melting);
    dropBlock(game, pos, pos.cell());
    setBlockId(game, pos, isIce ? BlockId::Water : BlockId::Air);
}

void iceMined(Game& game, Site pos, Cell /*self*/) {
    const BlockPhysics& floor = game.physicsAt(pos + Facing::Down);
    if (floor.obstructs || floor.material == Material::Water || floor.material == Material::Lava) {
        setBlockId(game, pos, BlockId::FlowingWater);
    }
}

bool canSnowLie(Game& game, Site pos, BlockId /*self*/) {
    const BlockId floor = (pos + Facing::Down).id();
    // The betas' table misses the double slab, but snow asks the block itself.
    return game.blocks[floor].traits.opaque || floor == BlockId::DoubleSlab ||
           (game.rules.snowLiesOnLeaves && floor == BlockId::Leaves);
}

void defineSnowAndIce(BehaviourTable& table) {
    using enum BlockId;
    table.define({Ice, SnowLayer, SnowBlock}, [](BlockBehaviour& block) {
        block.onTick = meltIfLit;
        block.drop = dropsNothing;
    });
    table.define({Ice}, [](BlockBehaviour& block) { block.onMined = iceMined; });
    table.define({SnowBlock}, [](BlockBehaviour& block) { block.drop = {.item = 332, .count = 4}; });
    table.define({SnowLayer}, [](BlockBehaviour& block) {
        needSupport(block, canSnowLie);
        block.canPlace = isPlacedWhereItCanStay;
        block.onMined = [](Game& game, Site pos, Cell) {
            dropItem(game, pos, stackOf(332));
            setBlockId(game, pos, Air);
        };
        block.outline = [](Game&, Site pos, BlockId) {
            return std::optional(sliceAt(Facing::Down, (pos.meta() & 7) * 2 + 2));
        };
        block.collisionBox = [](Game&, Site pos, BlockId) {
            return (pos.meta() & 7) < 3 ? std::nullopt
                                        : std::optional(sliceAt(Facing::Down, 8).moved(Vec3::cornerOf(pos)));
        };
    });
}

void defineDrops(BehaviourTable& table) {
    using enum BlockId;
    constexpr auto drops = std::to_array<std::pair<BlockId, BlockDrop>>({
        {Stone, {numberOf(Cobblestone)}},
        {Grass, {numberOf(Dirt)}},
        {Mycelium, {numberOf(Dirt)}},
        {CoalOre, {263}},
        {DiamondOre, {264}},
        {LapisOre, {.item = 351, .count = 4, .most = 8, .damage = 4}},
        {RedstoneOre, {.item = 331, .count = 4, .most = 5}},
        {LitRedstoneOre, {.item = 331, .count = 4, .most = 5}},
        {Clay, {.item = 337, .count = 4}},
        {Glowstone, {.item = 348, .count = 2, .most = 4}},
        {Web, {287}},
        {MonsterEgg, dropsNothing},
    });
    for (const auto& row : drops) {
        table.define({row.first}, [&](BlockBehaviour& block) { block.drop = row.second; });
    }
    table.define({HugeBrownMushroom, HugeRedMushroom}, [](BlockBehaviour& block) {
        block.onDrop = [](Game& game, Site pos, Cell self, DropCause cause) {
            const int count =
                pick(game, pos, -7, 10, "the huge mushroom gives {drawn} mushrooms, or none if that is below 0");
            dropEach(game, pos, cause, count,
                     stackOf(numberOf(self.id() == HugeRedMushroom ? RedMushroom : BrownMushroom)));
        };
    });
}

void define(BehaviourTable& table, const VersionRules& /*rules*/) {
    using enum BlockId;
    defineDrops(table);
    defineSnowAndIce(table);
    table.define({MonsterEgg}, [](BlockBehaviour& block) {
        block.onMined = [](Game& game, Site pos, Cell self) { game.unmodelled(Gap::Mob, pos, numberOf(self.id())); };
    });
    table.define({Grass, Mycelium}, [](BlockBehaviour& block) { block.onTick = grassTicked; });
    table.define({RedstoneOre}, [](BlockBehaviour& block) {
        block.onClick = [](Game& game, Site pos, BlockId, const Hand&) {
            game.because(lightingUp);
            setBlockId(game, pos, LitRedstoneOre);
            return false;
        };
    });
    table.define({LitRedstoneOre}, [](BlockBehaviour& block) {
        block.onTick = [](Game& game, Site pos, BlockId) {
            game.because(fading);
            setBlockId(game, pos, RedstoneOre);
        };
    });
    table.define({SoulSand}, [](BlockBehaviour& block) {
        block.collisionBox = [](Game&, Site pos, BlockId) {
            return std::optional(sliceAt(Facing::Down, 14).moved(Vec3::cornerOf(pos)));
        };
        block.onTouch = [](Game& game, Site, BlockId, const EntityEdit& entity) {
            game.decide(dragging);
            entity->motion = entity->motion * Vec3{0.4, 1, 0.4};
        };
    });
    table.define({Web}, [](BlockBehaviour& block) {
        block.collisionBox = noCollision;
        block.onTouch = [](Game& game, Site, BlockId, const EntityEdit& entity) {
            game.decide(catching);
            entity->inWeb = true;
        };
    });
}

using enum StepKind;
using enum BlockId;

const Rules rules{
    {{BlockTick, RandomTick, Grass, Mycelium}, "{hook}: {block}", {withering, spreading}},
    {{BlockTick, RandomTick, Ice, SnowLayer, SnowBlock}, "{hook}: {block}", {stayingCold, melting}},
    {{ActionKind::Use, RedstoneOre}, "use: redstone ore", {lightingUp}},
    {{BlockTick, RandomTick, LitRedstoneOre}, "{hook}: lit redstone ore", {fading}},
    {{Touch, SoulSand}, "touch: soul sand", {dragging}},
    {{Touch, Web}, "touch: web", {catching}},
};

} // namespace

extern const Family family{define, {rules}};

} // namespace tickscope::families::ground
