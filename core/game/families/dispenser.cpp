#include "core/game/families/container.h"
#include "core/game/power.h"

namespace tickscope {
namespace {

constexpr int dispenserDelay = 4;

bool isDispenserPowered(Game& game, Site pos) {
    return isPowered(game, pos) || isPowered(game, pos + Facing::Up);
}

/// Whether it leaves as an entity that flies or lives, and not as a dropped item.
bool isLaunched(const ItemStack& stack, const VersionRules& rules) {
    constexpr int splashBit = 16384;
    switch (stack.id) {
    case 262: // arrow
    case 332: // snowball
    case 344: // egg
        return true;
    case 373: // potion
        return (stack.damage & splashBit) != 0;
    case 383: // spawn egg
    case 384: // experience bottle
    case 385: // fire charge
        return rules.dispensersUseMoreItems;
    default:
        return false;
    }
}

void dispenserUpdated(Game& game, Site pos, Cell self, BlockId cause) {
    if (game.blocks[cause].powerSource && isDispenserPowered(game, pos)) {
        scheduleBlockTick(game, pos, self.id(), dispenserDelay);
    }
}

void dispenserTicked(Game& game, Site pos, BlockId self) {
    if (!isDispenserPowered(game, pos)) {
        return;
    }
    const TeRef te = getBlockTeAs(game, pos, TeType::Dispenser);
    if (!isUsable(game, te, pos)) {
        return;
    }
    DispenserData dispenser = dataOf<DispenserData>(game, te);
    const auto slot = std::ranges::find_if(dispenser.items, &ItemStack::present);
    if (slot == dispenser.items.end()) {
        return;
    }
    if (std::ranges::count_if(dispenser.items, &ItemStack::present) > 1) {
        // The game picks a filled slot at random; we take the first.
        game.unmodelled(Gap::RandomSlot, pos, numberOf(self));
    }
    ItemStack taken = *slot;
    if (slot->count > 1) {
        taken.count = 1;
        --slot->count;
    } else {
        *slot = {};
    }
    isLaunched(taken, game.rules) ? game.unmodelled(Gap::Projectile, pos, taken.id) : dropItem(game, pos, taken);
    game.world.setData(te, std::move(dispenser));
}

} // namespace

void defineDispensers(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Dispenser}, [&](BlockBehaviour& block) {
        makeContainer(block, TeType::Dispenser, rules);
        block.onAdded = facingContainerAdded;
        block.onRemoved = inventoryRemoved;
        block.onUse = inventoryUsed;
        block.onUpdate = dispenserUpdated;
        block.onTick = dispenserTicked;
    });
}

} // namespace tickscope
