#include "core/game/families/potions.h"

#include <algorithm>
#include <array>

namespace tickscope::families {
namespace potions {
namespace {

constexpr int effectBits = 15;
constexpr int awkwardBit = 1 << 4;
constexpr int strongBit = 1 << 5;
constexpr int longBit = 1 << 6;
constexpr int drinkBit = 1 << 13;
constexpr int splashBit = 1 << 14;

/// Which bits it sets and clears, and then, if it has a base, what it makes of that.
struct Ingredient {
    int item;
    int sets;
    int clears;
    /// It uses this bit up. A potion without it loses all its bits.
    int base = 0;
    int setsLast = 0;
};

constexpr Ingredient givingEffect(int item, int effect) {
    return {item, effect, effectBits & ~effect, awkwardBit, drinkBit};
}

constexpr std::array ingredients{
    Ingredient{372, awkwardBit, 0},                // nether wart
    givingEffect(370, 1),                          // ghast tear
    givingEffect(353, 2),                          // sugar
    givingEffect(378, 3),                          // magma cream
    givingEffect(375, 4),                          // spider eye
    givingEffect(382, 5),                          // glistering melon
    givingEffect(377, 9),                          // blaze powder
    Ingredient{376, 8 | drinkBit, 1 | awkwardBit}, // fermented spider eye
    Ingredient{348, strongBit, longBit | 128},     // glowstone dust
    Ingredient{331, longBit, strongBit | 128},     // redstone
    Ingredient{289, splashBit, 0, drinkBit},       // gunpowder
};

/// The bits that bear on what it does to a player; 0 if it does nothing.
int effectOf(int potion) {
    switch (potion & effectBits) {
    case 5:  // healing
    case 12: // harming
        return potion & (effectBits | strongBit);
    case 1: // regeneration
    case 2: // swiftness
    case 4: // poison
    case 9: // strength
        return potion & (effectBits | strongBit | longBit | splashBit);
    case 3:  // fire resistance
    case 8:  // weakness
    case 10: // slowness
        return potion & (effectBits | longBit | splashBit);
    default:
        return 0;
    }
}

} // namespace
} // namespace potions

std::optional<int> brewedPotion(int potion, int ingredient) {
    using namespace potions;
    const auto recipe = std::ranges::find(ingredients, ingredient, &Ingredient::item);
    if (recipe == ingredients.end()) {
        return std::nullopt;
    }
    int brewed = (potion | recipe->sets) & ~recipe->clears;
    brewed = (((brewed & recipe->base) == recipe->base ? brewed & ~recipe->base : 0) | recipe->setsLast) & 0x7fff;
    const int before = effectOf(potion);
    const int after = effectOf(brewed);
    const bool differs = before == 0 ? potion <= 0 || after != 0 : after != 0 && after != before;
    const bool becomesSplash = !isSplashPotion(potion) && isSplashPotion(brewed);
    return (differs && brewed != potion) || becomesSplash ? std::optional(brewed) : std::nullopt;
}

} // namespace tickscope::families
