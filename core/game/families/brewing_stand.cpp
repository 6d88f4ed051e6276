#include "core/game/families/container.h"

namespace tickscope {
namespace {

/// Whether it holds an ingredient and a potion. What that would brew is not modelled.
bool mayBrew(const BrewingData& stand) {
    constexpr std::int16_t potion = 373;
    constexpr std::array ingredients{289, 331, 348, 353, 370, 372, 375, 376, 377, 378, 382};
    const ItemStack& ingredient = stand.items[BrewingData::ingredientSlot];
    return ingredient.count > 0 && std::ranges::binary_search(ingredients, ingredient.id) &&
           std::ranges::count(std::span(stand.items).first(BrewingData::ingredientSlot), potion, &ItemStack::id) > 0;
}

void brewingStandRemoved(Game& game, Site pos, BlockId self) {
    game.because(Reason::SpillContents);
    // The only inventory that checks its TE's type before the cast.
    if (const TeRef te = getBlockTe(game, pos); te != TeRef::Null && game.world[te].type() == TeType::Brewing) {
        spillContents(game, pos, te);
    }
    containerRemoved(game, pos, self);
}

} // namespace

void tickBrewingStand(Game& game, TeRef te) {
    const BrewingData before = dataOf<BrewingData>(game, te);
    BrewingData stand = before;
    stand.brewTime = std::min(stand.brewTime, 0);
    stand.wouldBrew = mayBrew(stand);
    stand.shownBottles = 0;
    for (std::size_t slot = 0; slot < BrewingData::ingredientSlot; ++slot) {
        stand.shownBottles |= int{stand.items[slot].present} << slot;
    }
    if (stand == before) {
        game.world.setPace(te, TePace::Resting);
        return;
    }
    game.world.setData(te, stand);
    if (stand.wouldBrew && !before.wouldBrew) {
        game.unmodelled(Gap::Brewing, game.world[te].pos, numberOf(BlockId::BrewingStand));
    }
    if (stand.shownBottles != before.shownBottles) {
        setMeta(game, siteOf(game, te), stand.shownBottles);
    }
}

void defineBrewingStands(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::BrewingStand}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Brewing, rules);
        block.onRemoved = brewingStandRemoved;
        block.onUse = inventoryUsed;
    });
}

} // namespace tickscope
