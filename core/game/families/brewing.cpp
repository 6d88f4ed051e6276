// The brewing stand. The recipes are in potions.cpp.
#include "core/game/families/container.h"
#include "core/game/families/families.h"
#include "core/game/families/potions.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

namespace tickscope::families::brewing {
namespace {

constexpr Reason counting{"if brewing: count down", "{ticked} brews, with {brew time} to go."};
constexpr Reason finishing{"  at 0: change the potions, use 1 item",
                           "{ticked} has brewed for long enough, so its potions change."};
constexpr Reason givingUp{"  if the ingredient changed: give up",
                          "{ticked} stops brewing, because its ingredient is not the one that it began with, or no "
                          "longer fits. A reload does that too."};
constexpr Reason starting{"else if it can brew: start",
                          "{ticked} has an ingredient that fits a potion, so it starts to brew for {brew time}."};
constexpr Reason showingBottles{"show new bottles in the metadata",
                                "{^te} shows its bottles in the metadata at {pos}: {old meta} becomes {meta}.",
                                StepKind::SetMeta};

/// What one slot would become.
std::optional<int> resultIn(const BrewingData& stand, std::size_t slot) {
    const ItemStack& ingredient = stand.items[BrewingData::ingredientSlot];
    const ItemStack& bottle = stand.items[slot];
    return ingredient.count > 0 && bottle.present && bottle.id == potionItem
               ? brewedPotion(bottle.damage, ingredient.id)
               : std::nullopt;
}

bool canBrew(const BrewingData& stand) {
    return resultIn(stand, 0) || resultIn(stand, 1) || resultIn(stand, 2);
}

void brew(BrewingData& stand) {
    for (std::size_t slot = 0; slot < BrewingData::ingredientSlot; ++slot) {
        stand.items[slot].damage = static_cast<std::int16_t>(resultIn(stand, slot).value_or(stand.items[slot].damage));
    }
    if (ItemStack& ingredient = stand.items[BrewingData::ingredientSlot]; --ingredient.count == 0) {
        ingredient = {};
    }
}

void advance(Game& game, BrewingData& stand) {
    const std::int16_t ingredient = stand.items[BrewingData::ingredientSlot].id;
    if (stand.brewTime <= 0) {
        if (canBrew(stand)) {
            game.decide(starting);
            stand.brewTime = game.rules.brewTime;
            stand.ingredient = ingredient;
        }
    } else if (--stand.brewTime == 0 && canBrew(stand)) {
        game.decide(finishing);
        brew(stand);
    } else if (!canBrew(stand) || ingredient != stand.ingredient) {
        game.decide(givingUp);
        stand.brewTime = 0;
    } else {
        game.decide(counting);
    }
}

void tick(Game& game, TeRef te) {
    const BrewingData before = dataOf<BrewingData>(game, te);
    BrewingData stand = before;
    advance(game, stand);
    stand.shownBottles = 0;
    for (std::size_t slot = 0; slot < BrewingData::ingredientSlot; ++slot) {
        stand.shownBottles |= int{stand.items[slot].present} << slot;
    }
    if (stand == before) {
        game.world.rest(te);
        return;
    }
    game.world.setData(te, stand);
    if (stand.shownBottles != before.shownBottles) {
        game.because(showingBottles);
        setMeta(game, siteOf(game, te), stand.shownBottles);
    }
}

void removed(Game& game, Site pos, BlockId self) {
    game.because(spillingContents);
    // The only inventory that checks its TE's type before the cast.
    if (const TeRef te = getBlockTe(game, pos); te != TeRef::Null && game.world[te].type() == TeType::Brewing) {
        spillContents(game, pos, te);
    }
    containerRemoved(game, pos, self);
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.defineTick(TeType::Brewing, tick);
    table.define({BlockId::BrewingStand}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Brewing, rules);
        block.onRemoved = removed;
        block.onUse = inventoryUsed;
        block.drop = {379};
        block.collisionParts = [](Game&, Site pos, BlockId self, Obstacles& obstacles) {
            obstacles.addParts(pos, self, {pixels(7, 0, 7, 9, 14, 9), sliceAt(Facing::Down, 2)});
        };
    });
}

using enum StepKind;

const Rules rules{
    {{TeType::Brewing},
     "tick: brewing stand TE",
     {counting, finishing, givingUp, starting, {"if its bottles have not changed: stop", {Itself{}}}, showingBottles},
     "{ticked} is ticked: it checks for something to brew, and that its block shows its bottles."},
    {{OnRemoved, BlockId::BrewingStand},
     "on-removed: {block}",
     {lookUp, {"if te is of its type: spill its items", {spillingContents}}, removeTe}},
};

const Blanks blanks{
    {"brew time", [](const StepScene& s) { return howMany(std::get<BrewingData>(s.te().data).brewTime, "tick"); }},
};

} // namespace

extern const Family family{define, {rules, noPhrases, blanks}};

} // namespace tickscope::families::brewing
