#pragma once

#include <optional>

// What an ingredient makes of a potion. A potion is the bits of its item's damage.
namespace tickscope::families {

inline constexpr int potionItem = 373;

constexpr bool isSplashPotion(int potion) {
    return (potion & 1 << 14) != 0;
}

/// Nothing if the item is no ingredient, or would make no difference that counts.
std::optional<int> brewedPotion(int potion, int ingredient);

} // namespace tickscope::families
