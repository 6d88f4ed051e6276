#pragma once

#include "core/scenario/scenario.h"

namespace tickscope {

/// What a player needs to build a scenario's start state in the game, and to do its actions.
struct Recipe {
    /// A larger build gets no recipe.
    static constexpr int longestSide = 48;

    struct Material {
        std::string name;
        long long count = 0;
    };

    /// The most needed first. The items in containers and those that actions place are among them.
    std::vector<Material> materials;
    /// For a fixed-width font: each layer from the bottom up, with north at the top, and then a key to the letters.
    std::string plan;
};

/// Empty if the scenario has no blocks, or too many.
std::optional<Recipe> recipeOf(const Scenario& scenario);

/// What the actions place, as stacks for a player's inventory.
std::vector<ItemStack> itemsForActions(const Scenario& scenario);

} // namespace tickscope
