#include "core/game/families/furnace.h"

#include "core/blocks/items.h"
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/te_bookkeeping.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::furnace {
namespace {

constexpr Reason swappingBlock;
constexpr Reason restoringFacing;
constexpr Reason repostingTe;

struct Recipe {
    /// 0 if the item cannot be smelted.
    std::int16_t id = 0;
    std::int16_t damage = 0;
    bool isFood = false;
    /// See VersionRules::smeltsAllOres.
    bool isLateOre = false;
};

/// By the id of what goes in.
constexpr auto recipes = [] {
    std::array<Recipe, 366> all{};
    all[4] = {1};                    // cobblestone to stone
    all[12] = {20};                  // sand to glass
    all[14] = {266};                 // gold ore
    all[15] = {265};                 // iron ore
    all[17] = {263, 1};              // log to charcoal
    all[56] = {264};                 // diamond ore
    all[81] = {351, 2};              // cactus to green dye
    all[337] = {336};                // clay to brick
    all[16] = {263, 0, false, true}; // coal ore
    all[21] = {351, 4, false, true}; // lapis ore
    all[73] = {331, 0, false, true}; // redstone ore
    all[319] = {320, 0, true};       // pork
    all[349] = {350, 0, true};       // fish
    all[363] = {364, 0, true};       // beef
    all[365] = {366, 0, true};       // chicken
    return all;
}();

const Recipe& recipeFor(const ItemStack& input) {
    const auto id = static_cast<std::size_t>(input.id);
    return recipes[input.present && id < recipes.size() ? id : 0];
}

int burnTimeOf(const Game& game, int item) {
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
        return item >= 0 && item < 256 && game.blocks[static_cast<BlockId>(item)].physics.material == Material::Wood
                   ? 300
                   : 0;
    }
}

bool canSmelt(const FurnaceData& furnace, const VersionRules& rules) {
    const Recipe& recipe = recipeFor(furnace.items[FurnaceData::Input]);
    if (recipe.id == 0 || (recipe.isLateOre && !rules.smeltsAllOres)) {
        return false;
    }
    const ItemStack& output = furnace.items[FurnaceData::Output];
    return !output.present || (output.id == recipe.id && output.damage == recipe.damage &&
                               output.count < (recipe.isFood && !rules.foodStacks ? 1 : 64));
}

/// Returns how long the new fuel burns.
[[gnu::cold]] int takeFuel(Game& game, TeRef te) {
    FurnaceData furnace = dataOf<FurnaceData>(game, te);
    ItemStack& fuel = furnace.items[FurnaceData::Fuel];
    const int burnTime = fuel.present ? burnTimeOf(game, fuel.id) : 0;
    if (burnTime > 0) {
        // A spilled stack counts down from 0, and so never runs out.
        if (--fuel.count == 0) {
            fuel = {};
        }
        game.world.setData(te, furnace);
    }
    return burnTime;
}

[[gnu::cold]] void smeltOne(Game& game, TeRef te) {
    FurnaceData furnace = dataOf<FurnaceData>(game, te);
    ItemStack& input = furnace.items[FurnaceData::Input];
    ItemStack& output = furnace.items[FurnaceData::Output];
    const Recipe& recipe = recipeFor(input);
    game.tell({.kind = MatterEvent::Kind::Smelt,
               .pos = game.world[te].pos,
               .te = te,
               .item = stackOf(recipe.id, recipe.damage)});
    output = {recipe.id, recipe.damage, static_cast<std::int8_t>(output.count + 1), true};
    if (--input.count <= 0) {
        input = {};
    }
    game.world.setData(te, furnace);
}

/// Lit and unlit furnaces are two blocks. Swapping them removes the TE, so the furnace puts it back: not the TE that
/// is ticking, but whichever a lookup finds.
[[gnu::cold]] void swapFurnaceBlock(Game& game, TeRef ticking, bool lit) {
    const Site pos = siteOf(game, ticking);
    const int meta = pos.meta();
    game.because(swappingBlock);
    const TeRef te = getBlockTe(game, pos);
    game.world.editRegisters([](Registers& registers) { registers.keepFurnaceContents = true; });
    setBlockId(game, pos, lit ? BlockId::LitFurnace : BlockId::Furnace);
    game.world.editRegisters([](Registers& registers) { registers.keepFurnaceContents = false; });
    game.because(restoringFacing);
    setMeta(game, pos, meta);
    game.because(repostingTe);
    if (isUsable(game, te, pos)) {
        setInvalid(game, te, false);
        setBlockTe(game, pos, te);
    }
}

void furnaceRemoved(Game& game, Site pos, BlockId self) {
    game.world.registers().keepFurnaceContents ? containerRemoved(game, pos, self) : inventoryRemoved(game, pos, self);
}

void tick(Game& game, TeRef te) {
    const auto& furnace = dataOf<FurnaceData>(game, te);
    FurnaceData::Clock clock = furnace.clock;
    const bool wasLit = clock.burnTime > 0;
    clock.burnTime -= int{wasLit};
    const bool hasWork = clock.burnTime >= 0 && canSmelt(furnace, game.rules);
    const auto isUnknown = [&](FurnaceData::Slot slot) {
        return furnace.items[slot].present && !game.blocks.hasItem(furnace.items[slot].id);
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
        swapFurnaceBlock(game, te, lit);
    } else if (!lit) {
        game.world.rest(te);
    } else if (!isDone) {
        const int untilDone =
            hasWork && clock.cookTime < ticksToSmelt ? ticksToSmelt - std::max(clock.cookTime, 0) : clock.burnTime;
        game.world.coast(te, std::min(clock.burnTime, untilDone) - 1, FurnaceData::Clock{-1, int{hasWork}});
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.defineTick(TeType::Furnace, tick);
    table.define({BlockId::Furnace, BlockId::LitFurnace}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Furnace, rules);
        block.onAdded = facingContainerAdded;
        block.onRemoved = furnaceRemoved;
        block.onUse = inventoryUsed;
        block.onPlaced = facePlayer;
        block.drop = {numberOf(BlockId::Furnace)};
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag checksNull = &VersionRules::checksForNullTe;

const FurnaceData& furnaceOf(const TileEntity& te) {
    return std::get<FurnaceData>(te.data);
}

bool isBurning(const StepScene& scene) {
    return furnaceOf(scene.te()).clock.burnTime > 0;
}

bool wasBurning(const StepScene& scene) {
    return furnaceOf(scene.teBefore()).clock.burnTime > 0;
}

bool isCooking(const StepScene& scene) {
    return furnaceOf(scene.te()).clock.cookTime > 0;
}

template <FurnaceData::Slot Slot>
bool changesSlot(const StepScene& scene) {
    return furnaceOf(scene.te()).items[Slot] != furnaceOf(scene.teBefore()).items[Slot];
}

bool keepsFurnaceContents(const StepScene& scene) {
    return scene.world.registers().keepFurnaceContents;
}

bool replacesFurnace(const StepScene& scene) {
    return scene.step.oldCell().id() == BlockId::Furnace || scene.step.oldCell().id() == BlockId::LitFurnace;
}

const Rules rules{
    {{TeType::Furnace},
     "tick: furnace TE",
     {{"if burning: count the burn time down",
       {Itself{}, isBurning, isNot<isCooking>, isNot<changesSlot<FurnaceData::Output>>}},
      {"if not burning, and it can smelt:", {Crash::NullPointer, noReason}},
      {"  light one piece of fuel", {Itself{}, changesSlot<FurnaceData::Fuel>}},
      {"if burning, and it can smelt:"},
      {"  count the cook time up", {Itself{}, isCooking}},
      {"  at 200: smelt one item", {Itself{}, changesSlot<FurnaceData::Output>}},
      {"else: cook time = 0", {Itself{}}},
      {"if it has just lit or gone out:"},
      {"  te = get-block-te", {GetBlockTe}},
      {"  swap the block, with updates", {swappingBlock}},
      {"  restore the metadata, with updates", {restoringFacing}},
      {"  if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}},
      {"  if te is null: stop", {}, {checksNull}},
      {"  validate te", {Validate}},
      {"  set-block-te(te)", {SetBlockTe}}}},
    {{OnRemoved, Furnace, LitFurnace},
     "on-removed: {block}",
     {{"unless the furnace is swapping blocks:"},
      {"  te = get-block-te", {GetBlockTe}},
      {"  if te is of another type: crash", {Crash::ClassCast}},
      {"  if te is null: crash", {Crash::NullPointer}, {Without{checksNull}}},
      {"  spill te's items", {spillingContents}},
      removeTe}},
};

const Phrases phrases{
    {{Crash::NullPointer, repostingTe},
     "{crashing} {crash}: the furnace wants to put its TE back, but the lookup found none, and {version} does not "
     "check for that."},
    {{GetBlockTe, swappingBlock},
     "{^te} must swap its block, and that will remove the TE. So it first looks up the TE at {pos}, to put it back "
     "afterwards."},
    {{SetBlockTe, repostingTe},
     "The furnace asks the world to add {te} again, the TE from before the swap, so that the furnace at {pos} keeps "
     "its items."},
    {{Validate, repostingTe},
     "Swapping the block marked {te} invalid. The furnace marks it valid again; its items are still in it."},
    {{TeType::Furnace, isBurning, isNot<wasBurning>},
     "{ticked} has something to smelt, so it lights a piece of its {fuel}, good for {burn time}. Now it needs a lit "
     "furnace block."},
    {{TeType::Furnace, isNot<isBurning>, wasBurning},
     "{ticked} burns out and takes no new fuel. Now it needs an unlit furnace block."},
    {{TeType::Furnace, changesSlot<FurnaceData::Output>},
     "{ticked} reaches a cook time of 200 and finishes one {product}. Its fuel lasts another {burn time}."},
    {{TeType::Furnace, changesSlot<FurnaceData::Fuel>},
     "{ticked} burns out and lights the next piece of {fuel} in the same tick, so its block stays as it is."},
    {{TeType::Furnace, isCooking},
     "{ticked} only counts: cook time {cook time} of 200, with fuel for another {burn time}."},
    {{TeType::Furnace, isBurning},
     "{ticked} has nothing that it can smelt, but burns on, with fuel for another {burn time}."},
    {{TeType::Furnace},
     "{ticked} is ticked, but it needs both fuel and something that it can smelt, so it stays cold."},
    {{SetBlock, swappingBlock, replacesFurnace},
     "Lit and unlit furnaces are two different blocks, so {pos} changes from {old block} to {block}, just as if it "
     "were replaced."},
    {{SetBlock, swappingBlock},
     "{^te} swaps its block without looking at what is there, so {pos} changes from {old block} to {block}."},
    {{SetMeta, restoringFacing},
     "The new block picked its own direction, so the furnace puts back the metadata from before the swap: {old meta} "
     "becomes {meta}."},
    {{OnRemoved, Furnace, LitFurnace, keepsFurnaceContents},
     "The on-removed code of the old {block} runs. During a swap it does not spill the items, but it still removes the "
     "TE."},
};

const Blanks blanks{
    {"burn time", [](const StepScene& s) { return howMany(furnaceOf(s.te()).clock.burnTime, "tick"); }},
    {"cook time", [](const StepScene& s) { return std::to_string(furnaceOf(s.te()).clock.cookTime); }},
    {"product", [](const StepScene& s) { return itemLabel(furnaceOf(s.te()).items[FurnaceData::Output].id); }},
    {"fuel", [](const StepScene& s) { return itemLabel(furnaceOf(s.teBefore()).items[FurnaceData::Fuel].id); }},
};

} // namespace

extern const Family family{define, {rules, phrases, blanks}};

} // namespace tickscope::families::furnace
