#include "core/scenario/recipe.h"

#include "core/blocks/block_text.h"
#include "core/game/families/door.h"
#include "core/game/families/piston.h"
#include "core/scenario/start_state.h"
#include "core/world/world_cells.h"

#include <fmt/core.h>

#include <map>

namespace tickscope {
namespace {

constexpr std::string_view planLetters = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz23456789";

/// By id and damage.
using ItemCounts = std::map<std::pair<std::int16_t, std::int16_t>, long long>;

/// One item makes both halves of a door or a bed.
bool isSecondHalf(Cell cell) {
    return (cell.id() == BlockId::WoodenDoor || cell.id() == BlockId::IronDoor || cell.id() == BlockId::Bed) &&
           families::door::isSecondHalf(cell);
}

void countBlock(ItemCounts& counts, Cell cell, GameVersion version) {
    if (const std::optional<ItemKind> item = itemThatPlaces(cell, version); item && !isSecondHalf(cell)) {
        ++counts[{item->id, item->damage}];
    }
}

ItemCounts placedByActions(const Scenario& scenario) {
    ItemCounts counts;
    for (const TimedAction& timed : scenario.actions) {
        ItemCounts once;
        const Action& action = timed.action;
        if (action.kind == ActionKind::Place) {
            once[{action.hand.item.id, action.hand.item.damage}] = 1;
        } else if (action.kind == ActionKind::SetBlock || action.kind == ActionKind::SetBlockRaw) {
            countBlock(once, action.block, scenario.settings.version);
        } else if (action.kind == ActionKind::SetSlot && action.item.count > 0) {
            once[{action.item.id, action.item.damage}] += action.item.count;
        }
        const int times = timed.tick > scenario.ticks ? 0
                          : timed.every == 0          ? 1
                                                      : (scenario.ticks - timed.tick) / timed.every + 1;
        for (const auto& [item, count] : times != 0 ? once : ItemCounts{}) {
            counts[item] += count * times;
        }
    }
    return counts;
}

/// Empty as soon as they lie too far apart.
std::optional<BlockBox> boxOfBlocks(const World& world) {
    std::optional<BlockBox> box;
    const bool fits = forEachBlock(world, {}, [&](BlockPos pos, Cell /*cell*/) {
        const BlockBox grown =
            box ? BlockBox{BlockBox::spanning(box->min, pos).min, BlockBox::spanning(box->max, pos).max}
                : BlockBox{pos, pos};
        const BlockPos size = grown.max - grown.min;
        box = grown;
        return std::max({size.x, size.y, size.z}) < Recipe::longestSide;
    });
    return fits ? box : std::nullopt;
}

std::string planOf(const World& world, const BlockBox& box, const BlockSet& blocks) {
    std::vector<Cell> key;
    std::string plan;
    for (int y = box.min.y; y <= box.max.y; ++y) {
        std::string layer;
        for (int z = box.min.z; z <= box.max.z; ++z) {
            for (int x = box.min.x; x <= box.max.x; ++x) {
                const Cell cell = world.cell({x, y, z});
                const auto index = static_cast<std::size_t>(std::ranges::find(key, cell) - key.begin());
                if (index == key.size() && !cell.isAir()) {
                    key.push_back(cell);
                }
                layer += cell.isAir() ? '.' : index < planLetters.size() ? planLetters[index] : '?';
                layer += x == box.max.x ? '\n' : ' ';
            }
        }
        if (layer.find_first_not_of(". \n") != std::string::npos) {
            plan += fmt::format("y = {}, from x = {} and z = {} at the top left\n{}\n", y, box.min.x, box.min.z, layer);
        }
    }
    for (std::size_t index = 0; index < std::min(key.size(), planLetters.size()); ++index) {
        plan += fmt::format("{}  {}\n", planLetters[index], blockText(key[index], blocks));
    }
    return key.size() > planLetters.size() ? plan + "?  another block; see the scenario\n" : plan;
}

} // namespace

std::optional<Recipe> recipeOf(const Scenario& scenario) {
    const World world = startStateOf(scenario);
    const std::optional<BlockBox> box = boxOfBlocks(world);
    if (!box) {
        return std::nullopt;
    }
    ItemCounts counts = placedByActions(scenario);
    box->forEach([&](BlockPos pos) {
        countBlock(counts, world.cell(pos), scenario.settings.version);
        for (const ItemStack& stack : slotsOf(world[world.mappedTe(pos)].data)) {
            if (stack.count > 0) {
                counts[{stack.id, stack.damage}] += stack.count;
            }
        }
    });
    Recipe recipe{.plan = planOf(world, *box, scenario.settings.blockSet())};
    for (const auto& [item, count] : counts) {
        recipe.materials.push_back(
            {itemLabel(item.first) + (item.second == 0 ? "" : fmt::format(" ({}:{})", item.first, item.second)),
             count});
    }
    std::ranges::stable_sort(recipe.materials, std::greater{}, &Recipe::Material::count);
    return recipe;
}

std::vector<ItemStack> itemsForActions(const Scenario& scenario) {
    constexpr std::size_t inventorySize = 36;
    constexpr long long fullStack = 64;
    std::vector<ItemStack> stacks;
    for (const auto& [item, count] : placedByActions(scenario)) {
        if (stacks.size() < inventorySize && itemExists(item.first, scenario.settings.version)) {
            stacks.push_back({item.first, item.second, static_cast<std::int8_t>(std::min(count, fullStack)), true});
        }
    }
    return stacks;
}

} // namespace tickscope
