#include "core/game/families/furnace.h"

#include "core/blocks/items.h"
#include "core/game/families/container.h"
#include "core/game/materials.h"
#include "core/game/te_bookkeeping.h"

namespace tickscope {
namespace {

struct Recipe {
    std::int16_t id = 0;
    std::int16_t damage = 0;
    std::int8_t stackSize = 64;
};

/// Its id is 0 if the item cannot be smelted.
Recipe recipeFor(int item, const VersionRules& rules) {
    const std::int8_t foodStack = rules.foodStacks ? 64 : 1;
    const auto ore = [&](Recipe recipe) { return rules.smeltsAllOres ? recipe : Recipe{}; };
    switch (item) {
    case 4: // cobblestone to stone
        return {1};
    case 12: // sand to glass
        return {20};
    case 14: // gold ore
        return {266};
    case 15: // iron ore
        return {265};
    case 16: // coal ore
        return ore({263});
    case 17: // log to charcoal
        return {263, 1};
    case 21: // lapis ore
        return ore({351, 4});
    case 56: // diamond ore
        return {264};
    case 73: // redstone ore
        return ore({331});
    case 81: // cactus to green dye
        return {351, 2};
    case 337: // clay to brick
        return {336};
    case 319: // pork, fish, beef and chicken
    case 349:
    case 363:
    case 365:
        return {static_cast<std::int16_t>(item + 1), 0, foodStack};
    default:
        return {};
    }
}

int burnTimeOf(int item, const VersionRules& rules) {
    switch (item) {
    case 6:   // sapling
    case 280: // stick
        return 100;
    case 263: // coal
        return 1600;
    case 327: // lava bucket
        return 20000;
    case 369: // blaze rod
        return 2400;
    default:
        return item < 256 && materialOf(static_cast<BlockId>(item), rules) == Material::Wood ? 300 : 0;
    }
}

bool canSmelt(Game& game, TeRef te) {
    const auto& items = dataOf<FurnaceData>(game, te).items;
    if (!items[FurnaceData::Input].present) {
        return false;
    }
    const Recipe recipe = recipeFor(items[FurnaceData::Input].id, game.rules);
    const ItemStack& output = items[FurnaceData::Output];
    return recipe.id != 0 && (!output.present || (output.id == recipe.id && output.damage == recipe.damage &&
                                                  output.count < recipe.stackSize));
}

/// Returns how long the new fuel burns.
int takeFuel(Game& game, TeRef te) {
    FurnaceData furnace = dataOf<FurnaceData>(game, te);
    ItemStack& fuel = furnace.items[FurnaceData::Fuel];
    const int burnTime = fuel.present ? burnTimeOf(fuel.id, game.rules) : 0;
    if (burnTime > 0) {
        // A spilled stack counts down from 0, and so never runs out.
        if (--fuel.count == 0) {
            fuel = {};
        }
        game.world.setData(te, furnace);
    }
    return burnTime;
}

void smeltOne(Game& game, TeRef te) {
    FurnaceData furnace = dataOf<FurnaceData>(game, te);
    ItemStack& input = furnace.items[FurnaceData::Input];
    ItemStack& output = furnace.items[FurnaceData::Output];
    const Recipe recipe = recipeFor(input.id, game.rules);
    output = {recipe.id, recipe.damage, static_cast<std::int8_t>(output.count + 1), true};
    if (--input.count <= 0) {
        input = {};
    }
    game.world.setData(te, furnace);
}

/// Lit and unlit furnaces are two blocks. Swapping them removes the TE, so the furnace puts it back: not the TE that
/// is ticking, but whichever a lookup finds.
void swapFurnaceBlock(Game& game, Site pos, bool lit) {
    const int meta = pos.meta();
    game.because(Reason::SwapFurnaceBlock);
    const TeRef te = getBlockTe(game, pos);
    game.world.editRegisters([](Registers& registers) { registers.keepFurnaceContents = true; });
    setBlockId(game, pos, lit ? BlockId::LitFurnace : BlockId::Furnace);
    game.world.editRegisters([](Registers& registers) { registers.keepFurnaceContents = false; });
    game.because(Reason::RestoreFurnaceFacing);
    setMeta(game, pos, meta);
    game.because(Reason::RepostFurnaceTe);
    if (isUsable(game, te, pos)) {
        setInvalid(game, te, false);
        setBlockTe(game, pos, te);
    }
}

void furnaceRemoved(Game& game, Site pos, BlockId self) {
    game.world.registers().keepFurnaceContents ? containerRemoved(game, pos, self) : inventoryRemoved(game, pos, self);
}

} // namespace

void tickFurnace(Game& game, TeRef te) {
    const auto& furnace = dataOf<FurnaceData>(game, te);
    FurnaceData::Clock clock = furnace.clock;
    const bool wasLit = clock.burnTime > 0;
    clock.burnTime -= int{wasLit};
    const bool hasWork = clock.burnTime >= 0 && canSmelt(game, te);
    const auto isUnknown = [&](FurnaceData::Slot slot) {
        return furnace.items[slot].present && !itemExists(furnace.items[slot].id, game.settings.version);
    };
    if (!game.world[te].hasWorld || (clock.burnTime >= 0 && isUnknown(FurnaceData::Input)) ||
        (clock.burnTime == 0 && hasWork && isUnknown(FurnaceData::Fuel))) {
        game.world.setClock<FurnaceData>(te, clock);
        game.crash(Crash::NullPointer, game.world[te].pos);
    }
    if (clock.burnTime == 0 && hasWork) {
        clock.burnTime = takeFuel(game, te);
    }
    const bool lit = clock.burnTime > 0;
    clock.cookTime = lit && hasWork ? clock.cookTime + 1 : 0;
    const bool isDone = clock.cookTime == ticksToSmelt;
    if (isDone) {
        clock.cookTime = 0;
        smeltOne(game, te);
    }
    game.world.setClock<FurnaceData>(te, clock);
    if (lit != wasLit) {
        swapFurnaceBlock(game, siteOf(game, te), lit);
    } else if (!isDone) {
        game.world.setPace(te, !lit ? TePace::Resting : hasWork ? TePace::Smelting : TePace::Burning);
    }
}

void defineFurnaces(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Furnace, BlockId::LitFurnace}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Furnace, rules);
        block.onAdded = facingContainerAdded;
        block.onRemoved = furnaceRemoved;
        block.onUse = inventoryUsed;
    });
}

} // namespace tickscope
